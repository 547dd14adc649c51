"""Starting, standing in, take-backs and rematches."""

import tomllib
from pathlib import Path

import pytest
from server.hosting import Guest, own_moves, refused, until

import dozen


def test_the_host_starts_with_whoever_came(host):
    (ada,) = host.table("zodiac", ["human"] * 4, join=False)
    bob = ada.invite()
    refused(bob.post("/start"), 403)
    refused(ada.post("/start", bot="deep thought"), 422)
    ada.do("/start", bot="random")
    assert [seat["bot"] for seat in bob.see()["seats"]] == [None, None, "random", "random"]
    assert bob.view()["hand"]
    refused(ada.post("/start"), 409)


@pytest.mark.parametrize(
    ("seats", "asked", "etiquette"),
    [
        (["human"] * 4, {}, True),
        (["human"] * 4, {" Etiquette": "off"}, False),
        (["human"] * 3 + ["smart"], {}, False),
    ],
)
def test_options_follow_who_is_at_the_table(host, seats, asked, etiquette):
    ada, *_ = host.table("stalin", seats, names=["Ada", " emily", "Emily"], options=asked)
    options = ada.see()["options"]
    assert (options["etiquette"], options["emily"]) == (etiquette, 1)


def test_bots_that_fill_in_switch_peoples_options_off(host):
    (ada,) = host.table("stalin", ["human"] * 4, ["Emily"], join=False, options={"emily": None})
    ada.do("/start")
    assert (ada.see()["options"]["etiquette"], ada.see()["options"]["emily"]) == (False, None)


def test_a_bot_stands_in_until_the_player_returns(host):
    ada, bob = host.table("twelve", ["human"] * 2, pace="instant")
    with bob.listen() as line:
        line.next()
        refused(ada.post("/stand-in", seat=1), 403)
    until(lambda: ada.see()["can_replace"] == [0, 1])
    refused(bob.post("/stand-in", seat=0), 403)
    refused(ada.post("/stand-in", seat=-1), 422)
    ada.do("/stand-in", seat=1)
    for _ in range(30):  # a run of captures can keep the turn for a whole round
        if not (view := ada.await_turn())["is_over"]:
            ada.play(own_moves(view)[0])
    assert any(entry.get("seat") == 1 for entry in ada.see(since=0)["log"])
    refused(ada.post("/stand-in", seat=1, on=False), 403)
    with bob.listen() as line:
        assert line.next()["seats"][1]["stand_in"]
        bob.do("/stand-in", seat=1, on=False)
        line.next(where=lambda message: not message["seats"][1]["stand_in"])


def test_alone_with_bots_a_person_takes_back_turn_after_turn(host, rig):
    rig(3)
    (ada,) = host.table("zodiac", ["human", "smart"])
    refused(ada.post("/take-back"), 409)
    views = []
    for _ in range(2):
        views.append(ada.await_turn())
        turns = ada.room.table.journal.state.table.turns
        while ada.room.table.journal.state.table.turns == turns:
            ada.play(own_moves(ada.view())[0])
    ada.await_turn()
    seen = ada.see()["version"]
    with ada.listen() as line:
        for view in reversed(views):
            assert ada.see()["can_take_back"]
            ada.do("/take-back")
            assert line.next(where=lambda m: m["fresh"] and m["version"] > seen)["view"] == view
    assert not ada.see()["can_take_back"]
    refused(ada.post("/moves", moves=own_moves(views[0])[:1], version=seen), 409)


def test_nobody_takes_back_against_a_person_or_after_the_end(host):
    ada, _ = host.table("one-left", ["human"] * 2)
    ada.play(ada.view()["moves"][0])
    refused(ada.post("/take-back"), 403)
    (alone,) = host.table("one-left", ["human", "smart"], options={"max_moves": 1})
    alone.play_out()
    assert "over" in refused(alone.post("/take-back"), 409)


def test_a_rematch_seats_the_same_people_once(host):
    ada, bob = host.table("one-left", ["human"] * 2, ["Ada", "Bob"], options={"max_moves": 1})
    refused(bob.post("/next", again=True), 409)
    ada.play_out()
    refused(ada.spectator.post("/next", again=True), 401)
    with ada.listen() as line:
        following = bob.do("/next", again=True)["id"]
        line.next(where=lambda message: message["rematch"] == following)
    assert ada.do("/next", again=True) == {"id": following}
    Guest(host, following, token=ada.token).do("/night/status", status="in")
    shown = Guest(host, following, token=bob.token).see()
    assert (shown["seat"], shown["status"], shown["rematch"]) == (0, "playing", None)
    assert [seat["name"] for seat in shown["seats"]] == ["Bob", "Ada"]
    assert shown["options"]["max_moves"] == 1


def test_your_games_are_listed_latest_first(host):
    (over,) = host.table("one-left", ["human", "smart"], options={"max_moves": 1})
    over.play_out()
    playing, _ = host.table("twelve", ["human"] * 2)
    (waiting,) = host.table("damn", ["human"] * 4, join=False)
    keys = [{"id": each.id, "token": each.token} for each in (over, playing, waiting)]
    keys += [
        {"id": "gone", "token": ""},
        {"id": host.table("damn", ["human"] * 4)[0].id, "token": ""},
    ]
    listed = host.http.post("/api/my-tables", json={"tables": keys}).json()["tables"]
    assert [(each["game"], each["status"], each["your_turn"]) for each in listed] == [
        ("damn", "waiting", False),
        ("twelve", "playing", playing.view()["to_move"] == 0),
        ("one-left", "over", False),
    ]


def test_a_table_plays_an_invented_game(host, caplog):
    source = Path(__file__).parents[2] / "examples" / "mau-mau.toml"
    definition = tomllib.loads(source.read_text(encoding="utf-8")) | {"title": "<b>Ours</b>"}
    seats, options = ["human", "search:5"], {"max_moves": 4}
    (ada,) = host.table(None, seats, definition=definition, options=options)
    html = ada.get("/rules").json()["html"]
    assert "&lt;b&gt;Ours" in html
    assert "<b>" not in html
    ada.play_out()
    assert dozen.replay(ada.get("/record").json()).game.title == "<b>Ours</b>"
    assert "A bot failed" not in caplog.text
