"""Several people on one device, and slips that friends let each other take back."""

import pytest
from host.house import Sitter

from dozen.host.errors import BadField, BadToken, Conflict, NotAllowed
from dozen.host.table.slips import ASKING_SECONDS


def test_one_token_opens_each_seat_on_a_device_and_covered_opens_none(house):
    ada, cy = house.table("twelve", ["human", "guest", "human"], ["Ada", "Cy"], guests=["Bo"])
    house.restart()
    assert [seat["name"] for seat in ada.see()["seats"]] == ["Ada", "Bo", "Cy"]
    assert [ada.through(guest).see()["seat"] for guest in (0, 1)] == [0, 1]
    for sitter, guest in [(ada, 2), (cy, 1), (ada, "01"), (ada, "1.covered")]:
        with pytest.raises(BadToken):
            sitter.through(guest).see()
    covered = ada.through("covered")
    with covered.listen() as line:
        seen, public = line.latest(), Sitter(house, ada.id).see(since=0)
        assert (seen["view"], seen["log"]) == (public["view"], public["log"])
        house.wait(100)
        assert [seat["online"] for seat in cy.see()["seats"]] == [True, True, False]
        assert cy.see()["host"] == 0
    with pytest.raises(NotAllowed):
        covered.do("hint")
    with pytest.raises(BadField, match="more guests"):
        house.table("twelve", ["human", "smart"], guests=["Bo"])


def test_a_token_for_someone_alone_brings_no_hand_once_the_device_is_shared(house):
    ada, _ = house.table("twelve", ["human"] * 2, ["Ada", "Bo"])
    with ada.through("alone").listen() as line:
        assert line.latest()["view"]["hand"] == ada.view()["hand"] != []
        ada.do("claim/answer", claim=ada.do("claim", member=1)["claim"])
        assert line.latest()["view"]["hand"] == []
    assert ada.through("alone").view()["hand"] == []


def test_guests_take_open_seats_and_leave_with_their_device(house):
    (ada,) = house.table("twelve", ["human"] * 4, ["Ada"], join=False)
    bo = ada.invite("Bo")
    bo.do("guests", guest=1, name="Cy"), bo.do("guests", guest=1, name="Cy")
    assert [seat["name"] for seat in ada.see()["seats"]] == ["Ada", "Bo", "Cy", None]
    bo.do("leave")
    assert [seat["name"] for seat in ada.see()["seats"]] == ["Ada", None, None, None]


def test_a_guest_is_refused_when_no_seat_is_open_but_waits_for_the_next_game(house):
    (ada,) = house.table("twelve", ["human", "smart"], ["Ada"])
    ada.do("guests", guest=1, name="Bo")
    table = ada.through(1).see()
    assert (table["seat"], table["night"]["members"][2]["name"]) == (None, "Bo")


def test_with_a_shared_device_the_scramble_goes_round_in_turn(house):
    seats = ["human", "guest", "smart", "human"]
    ada, di = house.table("stalin", seats, pace="instant")
    house.wait(30)
    assert (ada.see()["version"], ada.view()["race"], di.view()["choices"]) == (1, False, [])
    with pytest.raises(Conflict, match="in turn"):
        di.play("pass")
    ada.play("pass"), ada.through(1).play("pass")
    house.wait(30)
    assert ada.see()["version"] > 3


def slipped(house, seats):
    """Ada has passed in Stalin's scramble, which showed her nothing."""
    people = house.table("stalin", [*seats, "smart"], pace="slow")
    before = people[0].view()
    people[0].play("pass")
    return people, before, people[0].see()["version"]


def test_a_slip_is_taken_back_once_all_have_agreed_and_stays_so(house):
    (ada, bo, cy), before, version = slipped(house, ["human"] * 3)
    assert (ada.see()["slip"]["state"], bo.see()["slip"]) == ("possible", None)
    with pytest.raises(Conflict, match="Nobody is asking"):
        bo.do("slip", version=version)
    ada.do("slip", version=version), bo.do("slip", version=version)
    assert cy.see()["slip"]["waiting"] == [2]
    cy.do("slip", version=version), cy.do("slip", version=version)
    house.restart()
    assert ada.view() == before


@pytest.mark.parametrize("ending", ["no", "silence"])
def test_bots_wait_for_the_answer_and_a_refusal_is_final(house, ending):
    (ada, cy), _, version = slipped(house, ["human", "smart", "human"])
    ada.do("slip", version=version)
    house.wait(ASKING_SECONDS - 1)
    assert ada.see()["version"] == version
    if ending == "no":
        cy.do("slip", version=version, agree=False)
    house.wait(0 if ending == "no" else 1)
    assert ada.see()["version"] > version
    with pytest.raises(Conflict):
        ada.do("slip", version=version)


def test_a_move_that_showed_a_card_is_no_slip(house):
    people = house.table("random-rummy", ["human"] * 2)
    mover = people[people[0].view()["to_move"]]
    while "draw" not in mover.view()["moves"]:  # a wild up-card must be picked up
        people = house.table("random-rummy", ["human"] * 2)
        mover = people[people[0].view()["to_move"]]
    held = len(mover.view()["hand"])
    mover.play("draw")
    if len(mover.view()["hand"]) == held:  # the card comes once the other declines to buy
        mover = people[1 - mover.seat]
        mover.play("pass")
    assert mover.see()["slip"] is None
    with pytest.raises(Conflict, match="something new"):
        mover.do("slip", version=mover.see()["version"])
