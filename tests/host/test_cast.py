"""Who of the cast is seated, and how long a person alone waits for them."""

import pytest
from host.house import FakeClock

import dozen
from dozen.bots.cast import BY_ID
from dozen.host.party.party import Party
from dozen.host.table.timers import PAUSES, Timers


def test_a_level_gives_each_of_its_characters_once_and_then_extras():
    party = Party(table="t", has_cast=True)
    seated = [party.character_of(party.add_bot("level:2", seat)) for seat in range(5)]
    assert (sorted(seated[:3]), seated[3:]) == (["dove", "goose", "hen"], [None, None])
    assert [it.name.lower() in BY_ID for it in party.members] == [True] * 3 + [False] * 2


def test_there_is_no_cast_unless_it_is_asked_for():
    party = Party(table="t")
    assert party.character_of(party.add_bot("level:2", 1)) is None


def test_a_tap_hurries_the_bots_until_your_turn_but_only_if_you_are_alone():
    state, bot = dozen.new("twelve", seed=1), dozen.bot("smart", seed=1)
    alone, among = (Timers(state, FakeClock(), is_alone=it) for it in (True, False))

    def play():
        state.play(bot.choose(state.view(state.to_move)))
        for timers in (alone, among):
            timers.note(state, 1, pause=True)
        assert among.bots_may_move_at("normal") == PAUSES["normal"]
        return alone.bots_may_move_at("normal")

    while state.to_move != 1:
        play()
    usual = play()
    assert usual < 0.6 * PAUSES["normal"]
    alone.hurry(0), among.hurry(0)
    waits = [alone.bots_may_move_at("normal")]
    while state.to_move != 0:
        waits.append(play())
    assert max(waits[:-1]) < usual / 4 and waits[-1] == pytest.approx(usual) == play()


def test_there_is_always_time_to_catch_a_missed_call():
    state, bot = dozen.new("one-left", seed=1), dozen.bot("smart", seed=1)
    timers = Timers(state, FakeClock(), is_alone=True)
    while state.owes_call is None:
        state.play(bot.choose(state.view(state.to_move)))
    timers.note(state, 1, pause=True)
    timers.hurry(1 - state.owes_call)
    assert timers.bots_may_move_at("normal") == PAUSES["normal"]
