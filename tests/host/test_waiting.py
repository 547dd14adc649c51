"""Before the deal: codes, and coming and going."""

import asyncio

import pytest
from host.house import BY_NAME

from dozen.api.operation import Caller
from dozen.host import limits
from dozen.host.errors import (
    BadField,
    BadToken,
    Conflict,
    NotAllowed,
    NotFound,
    TooMany,
    Unavailable,
)


def waiting(house, game="twelve", seats=3):
    (ada,) = house.table(game, ["human"] * seats, ["Ada"], join=False)
    return ada, ada.invite("Bo")


def names(sitter):
    return [seat["name"] for seat in sitter.see()["seats"]]


def test_a_code_finds_its_table_however_it_is_typed_until_the_deal(house):
    ada, _ = waiting(house)
    code = ada.see()["code"]
    for typed in (code, f" {code.lower()} ", " ".join(code), f"http://a.example/t/{ada.id}#x"):
        assert house.ask("find", code=typed) == {"id": ada.id}
    for typed in ("", code[:4], code + "A", "OOOO-1111"):
        with pytest.raises(BadField, match="8 letters"):
            house.ask("find", code=typed)
    ada.invite()
    assert ada.see()["code"] is None
    with pytest.raises(NotFound):
        house.ask("find", code=code)


def test_guessing_codes_is_limited_for_each_address_and_for_all(house):
    def tries_allowed(addresses):
        for count, address in enumerate(addresses):
            with pytest.raises((NotFound, TooMany)) as refusal:
                house.run(BY_NAME["find"].work(Caller(house.lobby, address), "AAAA-AAAA"))
            if refusal.type is TooMany:
                return count
        return None

    assert tries_allowed(["one"] * 99) == limits.CODES.burst
    assert tries_allowed(map(str, range(999))) == limits.ALL_CODES.burst - limits.CODES.burst


def test_a_name_can_be_changed_but_not_to_anothers_or_to_nothing(house):
    ada, bo = waiting(house)
    for wanted, given in [("BO", "BO"), ("ada", "ada 2"), ("ada", "ada 2")]:
        bo.do("rename", name=wanted)
        assert names(ada) == ["Ada", given, None]
    with pytest.raises(BadField):
        bo.do("rename", name=" \u200b")
    assert names(ada) == ["Ada", "ada 2", None]


def test_a_host_who_leaves_passes_the_table_on_for_good(house):
    ada, bo = waiting(house)
    ada.do("leave")
    with pytest.raises(BadToken):
        ada.see()
    assert bo.invite("Cy").seat == 0
    house.restart()
    assert (bo.see()["host"], names(bo)) == (1, ["Cy", "Bo", None])


def test_the_host_removes_the_person_meant_and_nobody_after_them(house):
    ada, bo = waiting(house)
    with pytest.raises(NotAllowed):
        bo.do("remove", seat=0)
    with pytest.raises(BadField):
        ada.do("remove", seat=-1)
    ada.do("remove", seat=1, name="Bo")
    ada.invite("Cy")
    ada.do("remove", seat=1, name="Bo")
    assert names(ada) == ["Ada", "Cy", None]


def test_a_removed_person_never_sees_their_successors_cards(house):
    ada, bo = waiting(house)

    async def while_they_wait_to_look():
        visit = await Caller(house.lobby).visit(bo.id, bo.token)
        async with visit.room:
            look = asyncio.create_task(BY_NAME["tables/{id}"].work(visit))
            await asyncio.sleep(0)
            visit.room.vacate(bo.seat)
        await look

    with bo.listen() as line:
        line.messages()
        with pytest.raises(Unavailable):
            house.run(while_they_wait_to_look())
        ada.invite(), ada.invite()
        assert [line.outbox.get_nowait(), line.outbox.empty()] == [None, True]


@pytest.mark.parametrize(
    ("action", "fields"), [("leave", {}), ("rename", {"name": "A"}), ("remove", {"seat": 1})]
)
def test_seats_are_fixed_by_the_deal(house, action, fields):
    ada, _ = waiting(house, seats=2)
    with pytest.raises(Conflict, match="started"):
        ada.do(action, **fields)


@pytest.mark.parametrize(
    ("options", "dealt"), [(None, False), ({}, True), ({"etiquette": False}, False)]
)
def test_starting_with_bots_can_keep_the_options_on_show(house, options, dealt):
    ada, _ = waiting(house, "rose-mau")
    assert ada.see()["options"]["etiquette"]
    ada.do("start", options=options)
    assert ada.see()["options"]["etiquette"] is dealt
