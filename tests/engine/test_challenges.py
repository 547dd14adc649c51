"""Any of several seats may doubt a move before play goes on."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

import dozen
from dozen.bots.driver import Driver

CHEAT = dozen.game(Path(__file__).parents[2] / "examples" / "cheat.py")


def claim(state):
    state.play_batch([state.legal_moves()[0], "done"])


def test_the_first_doubt_closes_a_challenge_whoever_makes_it():
    state = dozen.new(CHEAT, seed=1)
    claim(state)
    assert state.waiting_for == [1, 2, 3] and state.legal_moves(0) == []
    assert state.view(3).to_dict()["race"]
    state.play("doubt", 3)
    assert state.waiting_for == [1] and not state.view(3).to_dict()["race"]
    with pytest.raises(dozen.IllegalMove):
        state.play("doubt", 2)


def test_a_seat_that_lets_it_go_has_had_its_chance_and_the_log_says_nothing():
    state = dozen.new(CHEAT, seed=1)
    claim(state)
    told = state.view(0).log_length
    state.play("let go", 2)
    assert state.waiting_for == [1, 3] and state.legal_moves(2) == []
    state.play("let go", 1)
    state.play("let go", 3)
    assert state.table.stacks[state.rules.heap].size == 1 and state.waiting_for == [1]
    assert not any(entry["text"] for entry in state.view(0).log(told))


def test_cards_that_are_shown_together_take_one_line():
    state = dozen.new(CHEAT, seed=1)
    state.play_batch([*state.legal_moves()[:3], "done"])
    state.play("doubt", 2)
    [line] = [entry["text"] for entry in state.view(1).log() if " showed " in entry["text"]]
    assert line.count(", ") == 2


def test_bots_are_asked_from_the_left_of_whoever_is_doubted():
    class Doubter:
        def choose(self, view):
            return "doubt"

    state = dozen.new(CHEAT, seed=1)
    for claimant in range(4):
        claim(state)
        seat, move = Driver([Doubter()] * 4).next_move(state)
        assert seat == (claimant + 1) % 4
        state.play(move, seat)


@pytest.mark.parametrize("seed", range(5))
def test_answers_in_any_order_settle_each_claim_once(seed):
    state, rng = dozen.new(CHEAT, 3 + seed % 4, {"claims": 2}, seed), random.Random(seed)
    while not state.is_over:
        seat = rng.choice(state.waiting_for)
        state.play(rng.choice(state.legal_moves(seat)[-2:]), seat)
        is_open = state.rules.challenged(state.table) != -1
        assert is_open == bool(state.table.awaited) == ("let go" in state.legal_moves())
    assert [move for _, move in state.record().moves].count("done") == 2 * state.rules.players
    assert dozen.replay(state.record()) == state


def test_a_challenge_that_was_not_declared_says_so():
    class Forgetful(CHEAT.rules):
        def allow_challenges(self):
            pass

    with pytest.raises(dozen.BadSetup, match="allow_challenges"):
        claim(dozen.new(replace(CHEAT, rules=Forgetful), seed=1))
