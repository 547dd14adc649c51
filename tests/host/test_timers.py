"""Bots wait for people, and no wait depends on a hidden card."""

import random

import pytest
from host.house import FakeClock
from server.hosting import own_moves

import dozen
from dozen.bots import batches
from dozen.host.table.timers import GRACE_SECONDS, PAUSES, Timers

MOMENT = 0.01


def due(timers, pace="normal", owes=False):
    return timers.bots_may_move_at(pace, debtor=0 if owes else None)


def test_pauses_follow_the_pace_and_lengthen_after_a_round():
    state, bot = dozen.new("twelve", seed=1), dozen.bot("smart", seed=1)
    timers, waits = Timers(state, FakeClock()), []
    while state.table.round == 1:
        state.play(bot.choose(state.view(state.to_move)))
        timers.note(state, 1, pause=True)
        waits.append(due(timers))
        assert due(timers, "instant") == 0 < due(timers, "fast") < waits[-1] < due(timers, "slow")
    assert set(waits[:-1]) == {PAUSES["normal"]}
    assert waits[-1] > 3 * PAUSES["normal"]
    assert due(timers, "instant", owes=True) == GRACE_SECONDS


def test_a_scramble_waits_as_long_whoever_holds_a_red_card():
    states = [dozen.new("stalin", 4, seed=seed) for seed in range(100)]
    assert {bool(state.legal_moves(1)) for state in states} == {True, False}
    assert {due(Timers(state, FakeClock()), "instant") for state in states} == {GRACE_SECONDS}


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_a_bots_batch_is_legal_and_holds_all_that_can_go_together(game):
    for players in (game.players[0], game.players[-1]):
        state = dozen.new(game, players, {"max_moves": 60}, seed=players)
        while not state.is_over:
            seat, moves = batches.next_batch(state.clone(), ["smart"] * players, 1)
            staged = [move for move in moves if move != "call"] or moves
            view = state.view(seat).after(staged[:-1]).to_dict()
            ends = {choice["move"]: choice["ends_batch"] for choice in view["choices"]}
            assert ends[staged[-1]]
            state.play_batch(moves, seat)
            assert state.owes_call is None


def play_until_owing(house):
    rng = random.Random(1)
    for _ in range(100):
        (ada,) = house.table("one-left", ["human", "random"], pace="instant")
        while not (view := ada.view())["is_over"]:
            ada.play(rng.choice(own_moves(view)))
            if ada.view()["owes_call"] == 0:
                return ada
    raise AssertionError("no call was ever owed")


def moves_at(sitter):
    return [entry["move"] for entry in sitter.see(since=0)["log"] if entry["kind"] == "move"]


def test_bots_neither_catch_nor_move_while_a_person_may_call(house):
    ada = play_until_owing(house)
    seen = ada.see()["version"]
    house.wait(GRACE_SECONDS - MOMENT)
    assert ada.play("call")["version"] == seen + 1
    assert ada.see()["version"] > seen + 1


def test_a_bot_catches_a_person_who_has_had_time(house):
    ada = play_until_owing(house)
    before = len(moves_at(ada))
    house.wait(GRACE_SECONDS)
    assert moves_at(ada)[before] == "catch"


def test_a_person_gets_into_the_scramble_before_the_bots(house, rig):
    rig(2)
    (ada,) = house.table("stalin", ["smart", "human", "smart", "smart"], pace="instant")
    house.wait(GRACE_SECONDS - MOMENT)
    assert ada.see()["version"] == 1
    house.wait(2 * MOMENT)
    assert ada.see()["version"] > 1


def test_by_default_bots_pause_only_while_someone_watches(house):
    (ada,) = house.table("one-left", ["human", "random"])
    with ada.listen():
        while (view := ada.view())["to_move"] == 0:
            seen = ada.play(view["moves"][0], "call")["version"]
        assert ada.see()["version"] == seen
    assert ada.see()["version"] > seen


def test_when_time_runs_out_a_bot_plays_that_one_turn(house, rig):
    rig(3)  # a deal whose first turn skips nobody
    ada, bob = house.table("zodiac", ["human"] * 2, pace="instant")
    assert ada.see()["seconds_left"] is None
    house.wait(10)
    ada.do("settings", timer=30)
    house.wait(29)
    assert (bob.see()["seconds_left"], bob.see()["version"]) == (1, 1)
    house.wait(1)
    shown = bob.see()
    assert (shown["view"]["to_move"], shown["seconds_left"]) == (1, 30)
    assert (ada.see()["timed_out"], shown["timed_out"]) == (True, False)
    assert not shown["seats"][0]["stand_in"]
    ada.do("settings", pace="fast")
    assert bob.see()["timer"] == 30
    ada.do("settings", timer=None)
    assert bob.see()["seconds_left"] is None


@pytest.mark.parametrize("began_with", ["the deal", "a move", "the setting"])
@pytest.mark.parametrize(("passed", "left"), [(40, 60), (95, 15)])
def test_a_restart_does_not_wind_the_turn_timer_back(house, began_with, passed, left):
    people = house.table("twelve", ["human"] * 2, timer=600 if "setting" in began_with else 100)
    if began_with != "the deal":
        house.wait(50)
        mover = people[people[0].view()["to_move"]]
        mover.play(mover.view()["moves"][0])
    if began_with == "the setting":
        house.wait(50)
        people[0].do("settings", timer=100)
    house.wait(passed)
    house.restart()
    assert people[0].see()["seconds_left"] == left


def test_after_a_restart_bots_carry_on(house):
    (ada,) = house.table("one-left", ["smart", "human"], pace="slow")
    house.restart()
    assert ada.see()["version"] == 1
    house.wait(30)
    assert ada.view()["to_move"] == 1


def test_a_failing_bot_does_not_freeze_its_table(house, monkeypatch, caplog):
    real = batches.next_batch

    def failing(state, bots, *rest):
        if "smart" in bots:
            raise ValueError("holding 7H")
        return real(state, bots, *rest)

    monkeypatch.setattr(batches, "next_batch", failing)
    (ada,) = house.table("one-left", ["smart", "human"])
    assert ada.view()["to_move"] == 1
    assert "ValueError" in caplog.text
    assert "7H" not in caplog.text
