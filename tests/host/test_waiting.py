"""Before the deal: codes, and coming and going."""

import pytest

from dozen.api.dispatch import Who
from dozen.host import limits
from dozen.host.errors import (
    BadField,
    BadToken,
    Conflict,
    NotAllowed,
    NotFound,
    TooMany,
)


def waiting(house, game="twelve", seats=3):
    (ada,) = house.table(game, ["human"] * seats, ["Ada"], join=False)
    return ada, ada.invite("Bo")


def names(sitter):
    return [seat["name"] for seat in sitter.see()["seats"]]


def test_a_code_finds_its_table_however_it_is_typed_while_the_party_is_in_use(house):
    ada, _ = waiting(house)
    code = ada.see()["code"]
    for typed in (code, f" {code.lower()} ", " ".join(code), f"http://a.example/t/{ada.id}#x"):
        assert house.ask("find", code=typed) == {"id": ada.id}
    for typed in ("", code[:4], code + "A", "OOOO-1111"):
        with pytest.raises(BadField, match="8 letters"):
            house.ask("find", code=typed)
    ada.invite()
    following = ada.do("abandon")
    assert (house.ask("find", code=code), ada.see()["code"]) == (following, code)
    house.wait(limits.IDLE_SECONDS + 1)
    with pytest.raises(NotFound):
        house.ask("find", code=code)


def test_guessing_codes_is_limited_for_each_address_and_for_all(house):
    def tries_allowed(addresses):
        for count, address in enumerate(addresses):
            with pytest.raises((NotFound, TooMany)) as refusal:
                house.run(house.api.dispatch("find", Who(address), {"code": "AAAA-AAAA"}))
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

    room = house.lobby.open[ada.id]
    with bo.listen() as line:
        line.messages()
        house.run(room.lock.acquire())
        ada.send("remove", seat=1)
        look = bo.send("")
        room.lock.release()
        ada.invite(), ada.invite()
        assert look.exception().code == "removed"
        assert line.messages() == [{"type": "hung up"}]


def test_a_removal_is_undone_and_a_name_that_was_left_is_free_again(house):
    ada, bo = waiting(house, seats=4)
    ada.do("remove", seat=1)
    ada.invite("Bo").do("leave")
    ada.invite("Bo")
    ada.do("night/status", status="in", member=1)
    assert (names(bo), bo.see()["seat"]) == (["Ada", "Bo", "Bo 2", None], 2)


def test_seats_are_swapped_before_the_deal(house):
    (ada,) = house.table("twelve", ["human", "smart", "human", "human"], ["Ada"], join=False)
    bo = ada.invite("Bo")
    bo.do("seat", seat=1), bo.do("seat", seat=1)
    with pytest.raises(NotAllowed):
        bo.do("seat", seat=3, member=0)
    ada.do("seat", seat=3)
    assert ada.invite("Cy").seat == 0
    assert (names(ada), ada.see()["status"]) == (["Cy", "Bo", "Dove", "Ada"], "playing")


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
