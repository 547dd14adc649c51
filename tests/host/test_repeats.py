"""A request that is sent twice acts once."""

import asyncio

import pytest
from host.house import Sitter
from server.hosting import own_moves

from dozen.host.errors import BadField, Conflict

SECRET = "a request id that is long enough"


def make(house, request_id=SECRET):
    return house.ask("tables", game="twelve", seats=["human"] * 3, request_id=request_id)


def test_a_repeat_gets_the_same_table_and_seat_also_after_a_restart(house):
    made = make(house)
    door = Sitter(house, made["id"])
    joined = door.do("join", request_id=SECRET + "2")
    door.invite()
    house.restart()
    assert make(house) == made != make(house, SECRET + "3")
    assert door.do("join", request_id=SECRET + "2") == joined
    assert Sitter(house, **joined).see()["seat"] == 1
    stored = repr(vars(house.store))
    assert not any(secret in stored for secret in (SECRET, made["token"], joined["token"]))


def test_requests_that_come_together_make_one_table(house):
    async def twice():
        asked = (house.answer("tables", game="twelve", request_id=SECRET) for _ in range(3))
        return await asyncio.gather(*asked)

    first, *others = house.run(twice())
    assert others == [first, first]
    (stored,) = house.store.tables.values()
    assert sum("moves" not in change for change in stored.changes) == 1


def test_one_request_id_gives_a_different_token_at_each_table(house):
    doors = [Sitter(house, make(house, None)["id"]) for _ in range(2)]
    assert len({door.do("join", request_id=SECRET)["token"] for door in doors}) == 2


@pytest.mark.parametrize("short", ["", "1", "fifteen letters"])
def test_a_request_id_that_could_be_guessed_is_refused(house, short):
    with pytest.raises(BadField, match="at least 16"):
        make(house, short)
    with pytest.raises(BadField, match="at least 16"):
        Sitter(house, make(house)["id"]).do("join", request_id=short)


def test_a_repeat_does_not_get_back_a_seat_that_was_left(house):
    Sitter(house, **make(house)).do("leave")
    with pytest.raises(Conflict, match="no longer sit"):
        make(house)


def test_an_undo_with_a_version_takes_back_one_turn(house):
    (ada,) = house.table("twelve", ["human", "smart"], pace="instant")
    hands = []
    for _ in range(2):
        hands.append(ada.view()["hand"])
        ada.play(own_moves(ada.view())[0])
    seen = ada.see()["version"]
    for _ in range(2):
        ada.do("take-back", version=seen)
        house.restart()
    assert ada.view()["hand"] == hands[1]
    ada.do("take-back", version=ada.see()["version"])
    assert ada.view()["hand"] == hands[0]


def test_a_line_of_chat_is_said_once_for_each_request_id(house):
    ada, bo = house.table("twelve", ["human", "human"])
    for sitter, request_id in [(ada, "1"), (ada, "1"), (bo, "1"), (ada, "2"), (ada, None)] * 2:
        sitter.do("chat", text="Ha", request_id=request_id)
        house.restart()
    assert [line["seat"] for line in ada.see()["chat"]] == [0, 1, 0, 0, 0]
