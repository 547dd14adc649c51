"""A person has a fair moment to call, against people and against bots."""

import pytest
from server.hosting import own_moves

from dozen.host.errors import Conflict
from dozen.host.table.timers import GRACE_SECONDS, READING_SECONDS, SHOWING_SECONDS

MOMENT = 0.01
LAST_CARD = {"title": "Last", "deal": {"cards": 2}, "call": {"words": "Last!"}}


@pytest.fixture
def owing(house, rig):
    """A table's people, the first of whom has just come to owe a call."""

    def play_until_owing(seats, **more):
        for seed in range(100):
            rig(seed)
            people = house.table(None, seats, definition=LAST_CARD, pace="instant")
            people[0].play(own_moves(people[0].view())[0], **more)
            if people[0].view()["owes_call"] == 0:
                return people
        raise AssertionError("no call was ever owed")

    return play_until_owing


def send(sitter, *moves):
    return sitter.send("moves", moves=list(moves), version=sitter.see()["version"])


def catchers(sitter):
    return [entry["seat"] for entry in sitter.see(since=0)["log"] if entry.get("move") == "catch"]


@pytest.mark.parametrize("catch", ["catch", " CATCH "])
def test_a_quick_catch_fails_if_the_call_comes_in_time(house, owing, catch):
    debtor, rival = owing(["human", "human"])
    attempt = send(rival, catch)
    house.wait(GRACE_SECONDS - MOMENT)
    debtor.play("call")
    assert isinstance(attempt.exception(), Conflict)
    assert catchers(debtor) == []


def test_a_quick_catch_counts_once_the_moment_is_over_and_goes_before_later_moves(house, owing):
    debtor, *rivals = owing(["human"] * 3)
    catcher, mover = sorted(rivals, key=lambda each: each.seat == each.view()["to_move"])
    attempt, move = send(catcher, "catch"), send(mover, own_moves(mover.view())[0])
    assert not move.done()
    house.wait(GRACE_SECONDS)
    assert attempt.result()["version"] + 1 == move.result()["version"]
    assert catchers(debtor) == [catcher.seat]


def test_play_goes_on_at_once_if_nobody_is_catching(owing):
    debtor, rival = owing(["human", "human"])
    assert send(rival, own_moves(rival.view())[0]).done()
    assert catchers(debtor) == []


def test_a_persons_catch_goes_before_a_bots(house, owing):
    debtor, rival = owing(["human", "human", "smart"])
    send(rival, "catch")
    house.wait(GRACE_SECONDS + 1)
    assert catchers(debtor) == [rival.seat]


@pytest.mark.parametrize("showing", [0, 4, None])
def test_bots_count_from_when_the_page_has_shown_the_debt(house, owing, showing):
    (ada,) = owing(["human", "smart"], animates=True)
    version = ada.see()["version"]
    ada.do("shown", version=version - 1)
    house.wait(SHOWING_SECONDS if showing is None else showing)
    if showing is not None:
        ada.do("shown", version=version)
    house.wait(GRACE_SECONDS - MOMENT)
    ada.do("shown", version=version)
    assert ada.see()["version"] == version
    house.wait(2 * MOMENT)
    assert catchers(ada) == [1]


@pytest.mark.parametrize(("seats", "holds"), [(["human"], True), (["human", "human"], False)])
def test_bots_wait_a_while_for_a_lone_person_who_is_reading(house, seats, holds):
    ada, *_ = house.table("zodiac", ["smart", *seats], pace="normal")
    ada.do("shown", version=1, reading=True)
    house.wait(READING_SECONDS - MOMENT)
    assert (ada.see()["version"] == 1) is holds
    ada.do("shown", version=1)
    assert ada.see()["version"] == 2


@pytest.mark.parametrize("seats", [["human", "smart"], ["human", "human", "smart"]])
def test_the_time_to_call_does_not_run_while_a_note_is_open(house, owing, seats):
    ada, *others = owing(seats, animates=True)
    version = ada.see()["version"]
    ada.do("shown", version=version, reading=True)
    attempts = [send(other, "catch") for other in others]
    house.wait(READING_SECONDS - 1)
    ada.do("shown", version=version)
    house.wait(GRACE_SECONDS - MOMENT)
    assert ada.play("call")["version"] == version + 1
    assert all(isinstance(attempt.exception(), Conflict) for attempt in attempts)


def test_among_people_a_note_cannot_be_kept_open_for_ever(house, owing):
    debtor, rival = owing(["human", "human"])
    send(rival, "catch")
    for _ in range(3):
        debtor.do("shown", version=2, reading=True)
        house.wait(READING_SECONDS / 2)
    assert catchers(debtor) == [rival.seat]


@pytest.mark.parametrize(("reading", "late"), [(False, SHOWING_SECONDS - 1), (True, 30)])
def test_bots_do_not_race_until_every_person_has_been_shown_the_race(house, rig, reading, late):
    rig(2)
    ada, bo = house.table("stalin", ["smart", "human", "human", "smart"], pace="fast")
    ada.do("shown", version=1)
    if reading:
        bo.do("shown", version=1, reading=True)
    house.wait(late)
    bo.do("shown", version=1)
    house.wait(GRACE_SECONDS - MOMENT)
    assert ada.see()["version"] == 1
    house.wait(2 * MOMENT)
    assert ada.see()["version"] > 1
