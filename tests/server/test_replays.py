"""The games on offer, hints, replays and reviews."""

import json

import pytest
from server.hosting import refused

import dozen
from dozen.api.operations import replays
from dozen.bots.driver import Driver


def finished(game, moves=30):
    state = dozen.new(game, options={"max_moves": moves}, seed=1)
    return Driver([dozen.bot("random", seed=1)] * state.players, seed=1).run(state)


def test_a_server_offers_only_the_games_named(new_host):
    host = new_host(games=(dozen.game("damn"),))
    assert [game["id"] for game in host.http.get("/api/games").json()["games"]] == ["damn"]
    assert "damn" in refused(host.http.post("/api/tables", json={"game": "twelve"}), 422)


def test_a_family_server_asks_every_page_for_the_mild_titles(new_host):
    listed = new_host(family=True).http.get("/api/games").json()
    mild = {game["title"]: game["mild_title"] for game in listed["games"] if game["mild_title"]}
    assert listed["family"] and mild == {"Damn": "Drat", "Bitch": "Countdown"}


def test_a_hint_can_be_played(host):
    ada, bob = host.table("one-left", ["human"] * 2, hints=True)
    refused(ada.spectator.get("/hint"), 401)
    assert "turn" in refused(bob.get("/hint"), 422)
    hint = ada.get("/hint").json()
    assert ada.play(*hint["moves"], version=hint["version"])["moves"] == hint["moves"]


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_a_replay_opens_every_hand(game):
    state = finished(game)
    data = json.dumps(state.record().to_dict()).encode()
    windows = [
        replays.replay(data, 1, start, 20)["frames"]
        for start in (0, 20)[: 1 + (state.moves_made >= 20)]
    ]
    frames = [frame for window in windows for frame in window]
    assert [frame["n"] for frame in frames] == list(range(state.moves_made + 1))
    moved = [entry["n"] for frame in frames for entry in frame["log"] if entry["kind"] == "move"]
    assert moved == [entry["n"] for entry in state.view(1).log() if entry["kind"] == "move"]
    zones = {zone["id"]: zone["cards"] for zone in frames[-1]["view"]["zones"]}
    assert all(zones.get(f"hand{n}", []) == state.view(n).hand for n in range(state.players))


def test_a_finished_table_is_replayed_and_reviewed(host):
    (ada,) = host.table("one-left", ["human", "smart"], ["Ada"], options={"max_moves": 6})
    ada.play_out()
    record = ada.get("/record").json()
    replay = ada.spectator.get("/replay", start=2, count=3).json()
    assert (replay["names"], replay["moves"]) == (["Ada", "Dove"], record["moves"])
    assert ([frame["n"] for frame in replay["frames"]], replay["rounds"]) == ([2, 3, 4], [0])
    assert "0 to 6" in refused(ada.get("/replay", start=7), 422)
    review = ada.get("/review").json()
    assert review["seat"] == 0
    assert all(record["moves"][each["move"]][0] == 0 for each in review["chances"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_opens_however_it_was_saved(host, encoding):
    record = finished("one-left").record().to_dict() | {"names": ["Zoë\ud800\n", 7], "words": []}
    data = json.dumps(record, indent=1).replace("\n", "\r\n").encode(encoding)
    assert host.http.post("/api/replay", content=data).json()["names"] == ["Zoë?", "Player 2"]


def test_a_bad_record_gets_its_reason(host):
    record = finished("one-left").record().to_dict()
    for route in ("/api/replay", "/api/review"):
        for data, reason in [
            ("", "empty"),
            ('{"format": "dozen-rec', "cut short"),
            ("[" * 100_000, "nested too deep"),
            (json.dumps(record | {"moves": [[0, "fly"]]}), "moves[0]"),
            (json.dumps(record | {"game": "examples/mau-mau.toml"}), "no game"),
        ]:
            assert reason in refused(host.http.post(route, content=data), 422)
        refused(host.http.post(route, params={"seat": 2}, json=record), 422)


@pytest.mark.parametrize("events", [20_000, 50])
def test_a_replay_tells_what_came_before_its_frames(monkeypatch, events):
    monkeypatch.setattr(replays.limits, "EARLIER_EVENTS", events)
    state = finished("twelve", 200)
    data = json.dumps(state.record().to_dict() | {"saved_by": 1}).encode()
    reel = replays.replay(data, 1, state.moves_made - 20, 100)
    told = reel["earlier"] + [entry for frame in reel["frames"] for entry in frame["log"]]
    log = state.view(1).log()
    rounds = [entry for entry in log if entry["kind"] == "round"]
    assert len(rounds) > 1
    assert [entry for entry in told if entry["kind"] == "round"] == rounds
    is_whole = [each for each in told if each["text"]] == [each for each in log if each["text"]]
    assert (is_whole, reel["saved_by"]) == (events > 50, 1)


@pytest.mark.parametrize("saver", [-1, 4, True, 1.0, "1", [1], None])
def test_a_records_saver_is_one_of_its_seats_or_nobody(saver):
    record = finished("one-left", 2).record().to_dict() | {"saved_by": saver}
    assert replays.replay(json.dumps(record).encode(), 0, 0, 1)["saved_by"] is None


def test_a_review_goes_on_from_where_it_stopped(host):
    record = finished("one-left", 12).record().to_dict()
    whole = host.http.post("/api/review", json=record).json()
    last = whole["decisions"] - 1
    rest = host.http.post("/api/review", params={"start": last}, json=record).json()
    assert (rest["examined"], rest["next"]) == (whole["decisions"], None)
    assert 0 < len(rest["chances"]) < len(whole["chances"])
    for start in (-1, last + 2):
        refused(host.http.post("/api/review", params={"start": start}, json=record), 422)
