"""What time alone changes: who is host, who may be replaced, and which tables stay in memory."""

import pytest

from dozen.host import limits
from dozen.host.errors import NotAllowed, TooMany
from dozen.host.party.presence import AWAY_SECONDS
from dozen.host.table.timers import STALL_SECONDS


def test_while_the_host_is_away_the_next_person_acts_for_them(house):
    (ada,) = house.table("zodiac", ["human"] * 3, join=False)
    bob = ada.invite()
    with bob.listen() as line:
        house.wait(AWAY_SECONDS)
        assert line.latest()["host"] == 0
        house.wait(1)
        assert line.latest()["host"] == 1
        bob.do("start")
        with ada.listen(), pytest.raises(NotAllowed):
            bob.do("settings", timer=30)


def test_not_even_a_connected_host_can_freeze_a_table(house):
    ada, bob = house.table("one-left", ["human"] * 2, pace="instant")
    with ada.listen(), bob.listen() as line:
        house.wait(STALL_SECONDS)
        assert line.latest()["can_replace"] == [1]
        house.wait(1)
        assert line.latest()["can_replace"] == [0, 1]
        bob.do("stand-in", seat=0)
        assert line.latest()["view"]["to_move"] == 1


def test_with_blind_turns_a_stalled_table_does_not_name_the_slow_seat(house):
    people = house.table("rose-mau", ["human"] * 4, options={"blind": True})
    people[3].play("strike none")
    people[3].play("rule free")
    house.wait(STALL_SECONDS + 1)
    assert people[2].see()["can_replace"] == [0, 1, 2, 3]


def test_a_move_takes_a_seat_back(house):
    ada, _ = house.table("one-left", ["human"] * 2, pace="slow")
    ada.do("stand-in", seat=0)
    assert ada.see()["seats"][0]["stand_in"]
    ada.play(ada.view()["moves"][0])
    assert not ada.see()["seats"][0]["stand_in"]


def test_idle_tables_leave_memory_and_load_again(house):
    (idle, _), (watched, _) = (house.table("twelve", ["human"] * 2) for _ in range(2))
    before = idle.view()
    with watched.listen():
        house.wait(limits.IDLE_SECONDS + 1)
        assert list(house.lobby.open) == [watched.id]
    assert idle.view() == before


def test_chat_allows_a_burst_and_then_its_rate(house):
    ada, bob = house.table("one-left", ["human"] * 2)
    for _ in range(limits.CHAT.burst):
        ada.do("chat", text="hi")
    with pytest.raises(TooMany, match="Try again in 1 s"):
        ada.do("chat", text="hi")
    bob.do("chat", text="hush")
    house.wait(1)
    ada.do("chat", text="sorry")
