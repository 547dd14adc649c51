"""Heartbeats, polling, and connecting without taking a seat back."""

import pytest
from server.hosting import own_moves

from dozen.host.errors import BadField
from dozen.host.party.presence import POLL_SECONDS


def test_a_connection_hears_the_heartbeat(house):
    ada, _ = house.table("twelve", ["human", "human"])
    with ada.listen() as line:
        line.messages()
        house.wait(5)
        assert line.messages() == [{"type": "heartbeat"}]


def test_a_connection_leaves_a_seat_with_its_stand_in(house):
    ada, bo = house.table("twelve", ["human", "human"])
    ada.do("stand-in", seat=1)
    with bo.listen() as line:
        assert line.latest()["seats"][1]["stand_in"]


def test_a_seat_that_polls_is_online_until_it_stops(house):
    ada, bo = house.table("twelve", ["human", "human"])
    with ada.listen() as line:
        assert line.latest()["can_replace"] == [0, 1]
        bo.do("updates")
        table = line.latest()
        assert (table["seats"][1]["online"], table["can_replace"]) == (True, [0])
        house.wait(POLL_SECONDS)
        assert not line.latest()["seats"][1]["online"]


def test_a_poll_brings_what_a_connection_does(house):
    (ada,) = house.table("twelve", ["human", "smart"], pace="instant")

    def poll(last):
        return ada.do("updates", version=last["version"], since=last["log_length"], line=1)

    with ada.listen() as line:
        first = ada.do("updates")
        assert first["fresh"] and first["log"] == line.latest()["log"]
        ada.play(own_moves(ada.view())[0])
        news, pushed = poll(first), line.messages()
        assert not news["fresh"]
        assert news["log"] == [entry for message in pushed for entry in message["log"]]
        ada.do("take-back")
        ada.do("chat", text="One"), ada.do("chat", text="Two")
        undone = poll(news)
        assert undone["fresh"] and undone["log"] == line.latest()["log"]
        assert [said["text"] for said in undone["chat"]] == ["Two"]
        assert (poll(undone)["fresh"], poll(undone)["log"]) == (False, [])


def test_a_connection_that_comes_back_is_sent_what_it_missed(house):
    (ada,) = house.table("jailbreak", ["human", "smart"], pace="instant")

    def comes_back(last):
        with ada.listen(version=last["version"], since=last["log_length"]) as line:
            return line.messages()[0]

    first = ada.see()
    ada.play(own_moves(ada.view())[0])
    news = comes_back(first)
    assert not news["fresh"]
    assert news["log"] == ada.see(since=first["log_length"])["log"] != []
    ada.do("take-back")
    undone = comes_back(news)
    assert (undone["fresh"], comes_back(undone)["fresh"]) == (True, False)
    assert comes_back(undone | {"version": 999})["fresh"]
    while ada.see()["version"] <= undone["version"] + 12:
        ada.play("hunt")
    assert comes_back(undone)["fresh"]
    with pytest.raises(BadField, match="since"):
        comes_back(undone | {"log_length": -1})


def test_free_words_are_the_dealers_until_the_game_is_over(house):
    people = house.table("rose-mau", ["human"] * 2, options={"rounds": 1}, pace="instant")
    dealer, other = sorted(people, key=lambda each: each.seat != each.view()["to_move"])
    while not (free := [it for it in dealer.view()["choices"] if it["role"] == "words"]):
        dealer.play(own_moves(dealer.view())[0])
    dealer.play(free[0]["move"], words="Knock twice")
    assert other.do("updates")["words"] == {}
    for sitter in people:
        sitter.do("stand-in", seat=sitter.seat)
    assert list(other.do("updates")["words"].values()) == ["Knock twice"]
