"""The daily deal."""

import pytest
from host.house import Sitter
from server.hosting import own_moves

from dozen.bots.batches import next_batch
from dozen.host.errors import BadField, Conflict, NotFound
from dozen.host.table import daily

DATES = ["2027-01-01", "2027-01-02", "2027-01-03", "2027-01-04"]


def sit(house, date, **more):
    return Sitter(house, **house.ask("daily", date=date, pace="instant", **more))


def play_as_the_bot(house, player):
    """The host forgets everything after every fifth turn."""
    for turn in range(1000):
        house.wait(5)
        room = house.run(house.lobby.find(player.id))
        state = room.table.journal.state
        if state.is_over:
            return state
        bots, luck = [daily.BOT] * state.players, daily.luck(room.table.plan.seed, state)
        if (batch := next_batch(state, bots, 0, luck)).seat == 0:
            player.play(*batch.moves)
        if turn % 5 == 0:
            house.restart()
    raise AssertionError("The game never ended.")


@pytest.mark.parametrize("date", DATES)
def test_playing_as_the_bot_would_makes_its_very_game(house, date):
    player = sit(house, date)
    with pytest.raises(Conflict):
        player.do("daily")
    state = play_as_the_bot(house, player)
    day = daily.day_of(date)
    bots = daily.played_by_bot(daily.setup_on(day), day.toordinal())
    assert state.record().to_dict() == bots.record().to_dict()
    result = player.do("daily")
    assert result["versus"] == "level" and result["you"] == result["bot"]
    assert result["hints"] == 0


def test_a_date_has_one_deal_and_the_next_has_another(house):
    first, again, later = (sit(house, date).view() for date in (*DATES[:1] * 2, "2027-01-05"))
    assert first == again
    assert later["game"] == first["game"] and later["zones"] != first["zones"]


def test_there_is_no_undo_and_a_rematch_is_an_ordinary_game(house):
    player = sit(house, "2027-01-03")
    house.wait(5)
    player.play(player.view()["moves"][0])
    assert not player.see()["can_take_back"]
    for action in ("take-back", "slip"):
        with pytest.raises(Conflict):
            player.do(action, version=player.see()["version"])
    with pytest.raises(Conflict, match="no second try"):
        player.do("abandon")
    play_as_the_bot(house, player)
    assert not player.do("daily")["bot_moved"]
    with pytest.raises(NotFound, match="not a daily deal"):
        Sitter(house, player.do("next", again=True)["id"], token=player.token).do("daily")


def test_a_repeat_makes_one_table_and_a_bad_date_none(house):
    assert len({sit(house, DATES[0], request_id="r" * 24).id for _ in range(2)}) == 1
    with pytest.raises(BadField, match="Bad date"):
        sit(house, "2027-02-30")


@pytest.mark.parametrize("date", DATES)
def test_no_move_of_a_daily_deal_can_be_taken_back_as_a_slip(house, date):
    player = Sitter(house, **house.ask("daily", date=date, pace="slow"))
    for _ in range(6):
        house.wait(30)
        version = player.play(own_moves(player.view())[0])["version"]
        with pytest.raises(Conflict):
            player.do("slip", version=version)


def test_the_result_says_if_a_bot_moved_for_the_player(house):
    player = sit(house, DATES[0])
    player.do("stand-in", seat=0)
    house.restart()
    assert player.do("daily")["bot_moved"] and player.see()["bot_moved"]


def test_the_result_counts_each_turn_on_which_a_hint_was_taken(house):
    player = sit(house, DATES[2])
    for _ in range(2):
        house.wait(5)
        hint = player.do("hint")
        assert player.do("hint")["version"] == player.see()["version"]
        player.play(*hint["moves"])
    house.restart()
    play_as_the_bot(house, player)
    assert player.do("daily")["hints"] == 2
