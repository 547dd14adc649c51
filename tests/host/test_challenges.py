"""At a hosted table nobody has to answer a challenge, and its length tells nothing."""

from dataclasses import replace
from pathlib import Path

import pytest

import dozen
from dozen.host.table.timers import CHALLENGE_SECONDS, PAUSES, SHOWING_SECONDS

CHEAT = dozen.game(Path(__file__).parents[2] / "examples" / "cheat.py")
WINDOW, MOMENT = CHALLENGE_SECONDS["normal"], 0.01


class Helpless(CHEAT.rules):
    """As if a doubt took a card that nobody holds."""

    def on_turn(self, t, seat, choices):
        if t.awaited:
            choices.add(self.let_go)
        else:
            super().on_turn(t, seat, choices)


def claimed(house, seats, game=CHEAT, pace="normal"):
    house.lobby.games[game.id] = game
    people = house.table(game.id, seats, pace=pace)
    people[0].play(people[0].view()["moves"][0], "done")
    return people


def look(person):
    person.do("shown", version=person.see()["version"])


def waiting(person):
    return person.view().get("waiting_for")


@pytest.mark.parametrize("rules", [CHEAT.rules, Helpless])
def test_silence_lets_it_go_at_the_same_moment_whatever_one_could_do(house, rules):
    ada, bo, cy = claimed(house, ["human"] * 3, replace(CHEAT, rules=rules))
    assert bo.see()["seconds_to_doubt"] == WINDOW and "seconds_to_doubt" not in ada.see()
    house.wait(2)
    look(bo)
    house.wait(1)
    look(cy)
    house.wait(WINDOW - 1 - MOMENT)
    assert waiting(ada) == [1, 2]
    house.wait(2 * MOMENT)
    assert waiting(ada) == [2] and cy.see()["seconds_to_doubt"] == 1
    assert not bo.see()["timed_out"] and not bo.see()["bot_moved"]
    house.wait(1)
    assert waiting(ada) is None and ada.view()["to_move"] == 1


def test_somebody_who_has_gone_holds_nobody_up_even_after_a_restart(house):
    ada, *_ = claimed(house, ["human"] * 3)
    house.restart()
    assert waiting(ada) == [1, 2]
    house.wait(SHOWING_SECONDS + WINDOW + MOMENT)
    assert waiting(ada) is None


def test_a_doubt_is_not_too_late_because_others_let_it_go(house):
    ada, bo, cy, di = claimed(house, ["human"] * 4)
    seen = di.see()["version"]
    bo.play("let go", version=seen)
    cy.play("let go", version=seen)
    di.play("doubt", version=seen)
    assert "{3} called cheat." in [entry["text"] for entry in ada.see(since=0)["log"]]


def test_bots_wait_for_people_and_then_take_a_fixed_time(house):
    ada, bo = claimed(house, ["human", "random", "human"], replace(CHEAT, rules=Helpless))
    house.wait(WINDOW)
    assert waiting(ada) == [1, 2]
    bo.play("let go")
    house.wait(PAUSES["normal"] / 2 - MOMENT)
    assert waiting(ada) == [1]
    house.wait(PAUSES["normal"])
    assert waiting(ada) != [1]


def test_over_days_everyone_is_waited_for_and_may_answer_in_any_order(house):
    ada, bo, cy = claimed(house, ["human"] * 3, pace="whenever")
    house.wait(600)
    assert waiting(ada) == [1, 2] and "seconds_to_doubt" not in bo.see()
    assert not bo.view()["race"]
    cy.play("doubt")
    assert waiting(ada) is None
