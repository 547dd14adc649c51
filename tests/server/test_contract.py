"""The five routes that a program needs."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from server.hosting import Guest, own_moves, refused, until

import dozen


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_a_script_plays_against_bots_to_a_record_that_replays(host, grace, game):
    grace(0)
    seats = ["smart", "human"] + ["random"] * (game.default_players - 2)
    (ada,) = host.table(game.id, seats, options={"max_moves": 30})
    assert ada.seat == 1
    ada.play_out()
    state = dozen.replay(ada.spectator.get("/record").json())
    assert state.is_over
    assert state.view(1).to_dict() == ada.view()


def test_play_starts_when_the_last_human_seat_is_taken(host):
    (ada,) = host.table("zodiac", ["human", "smart", "human", "human"], join=False)
    assert "not started" in refused(ada.post("/moves", moves=["draw"]), 409)
    assert ada.invite().seat == 2
    assert (ada.see()["status"], ada.view()) == ("waiting", None)
    assert ada.invite().seat == 3
    assert ada.view()["hand"]
    assert ada.spectator.view()["hand"] == []
    assert "taken" in refused(ada.post("/join"), 409)


def test_two_people_race_for_the_last_seat(host):
    (ada,) = host.table("one-left", ["human", "human"], join=False)
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda _: ada.spectator.post("/join").status_code, range(4))
    assert sorted(answers) == [200, 409, 409, 409]


def test_the_record_waits_for_the_end(host):
    (ada,) = host.table("one-left", ["human", "human"], join=False)
    refused(ada.get("/record"), 403)
    ada.invite()
    for path in ("/record", "/replay", "/review"):
        refused(ada.get(path), 403)


def test_a_token_is_for_one_seat_at_one_table(host):
    ada, bob = host.table("one-left", ["human", "human"])
    other, _ = host.table("one-left", ["human", "human"])
    move = ada.view()["moves"][0]
    refused(ada.spectator.post("/moves", moves=[move]), 401)
    refused(Guest(host, ada.id, token=other.token).post("/moves", moves=[move]), 401)
    refused(Guest(host, ada.id, token="guess").get(), 401)
    refused(bob.post("/moves", moves=[move]), 422)
    for unknown in ("a" * 14, "%00", "é"):
        refused(Guest(host, unknown).get(), 404)
    assert ada.see()["version"] == 1


def test_a_batch_happens_whole_or_not_at_all(host, rig):
    rig(3)
    ada, _ = host.table("zodiac", ["human", "human"])
    before = ada.see()
    card = next(c["move"] for c in before["view"]["choices"] if not c["ends_batch"])
    assert "'junk'" in refused(ada.post("/moves", moves=[card, "junk"]), 422)
    refused(ada.post("/moves", moves=[]), 422)
    assert ada.see() == before
    assert ada.play(f" {card.lower()} ") == {"version": 2, "moves": [card]}


@pytest.mark.parametrize("request_id", ["", "1", "é\0" * 5000])
def test_a_repeated_request_acts_once(host, request_id):
    guests = host.table("stalin", ["human"] * 4)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: guests[0].play("pass", request_id=request_id), range(4)))
    assert answers == [{"version": 2, "moves": ["pass"]}] * 4
    assert guests[1].play("pass", request_id=request_id)["version"] == 3
    assert guests[0].play("pass", request_id=request_id, version=1) == answers[0]


def test_an_outdated_click_is_refused_even_if_it_is_legal_now(host):
    ada, bob = host.table("rose-mau", ["human", "human"], options={"out_of_turn": False})
    bob.play("strike none")
    bob.play(bob.view()["moves"][0])
    seen = ada.see()["version"]
    ada.play("draw", version=seen)
    bob.play("draw")
    assert "changed" in refused(ada.post("/moves", moves=["draw"], version=seen), 409)
    refused(ada.post("/moves", moves=["draw"], version=seen + 99), 409)
    ada.play("draw", version=seen + 2)


def test_a_double_click_under_two_ids_acts_once(host):
    ada, bob = host.table("rose-mau", ["human", "human"])
    bob.play("strike none")
    seen = bob.play(bob.view()["moves"][0])["version"]
    bob.play("penalize 0", version=seen, request_id="a")
    refused(bob.post("/moves", moves=["penalize 0"], version=seen, request_id="b"), 409)
    ada.play("draw", version=seen)  # but another seat's penalty drops nobody's move


def test_a_call_and_a_move_made_at_once_both_happen(host, rig):
    rig(1)
    guests, rng = host.table("one-left", ["human", "human"]), random.Random(1)
    while (view := guests[0].view())["owes_call"] is None:
        mover = guests[view["to_move"]]
        mover.play(rng.choice(own_moves(mover.view())))
    debtor, rival = guests[view["owes_call"]], guests[view["to_move"]]
    seen = rival.see()
    debtor.play("call", version=seen["version"] - 1)
    assert "Too late" in refused(
        rival.post("/moves", moves=["catch"], version=seen["version"]), 409
    )
    rival.play(own_moves(seen["view"])[0], version=seen["version"])


def test_in_a_scramble_one_card_lands_and_the_others_get_a_reason(host, rig):
    rig(2)
    guests = host.table("stalin", ["human"] * 4)
    reds = {g: [m for m in g.view()["moves"] if m.startswith("rogue")][:1] for g in guests}
    racers = [guest for guest in guests if reds[guest]]
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda g: g.post("/moves", moves=reds[g], version=1), racers))
    assert len(racers) > 1
    assert sorted(each.status_code for each in answers) == [200] + [409] * (len(racers) - 1)


def test_a_search_bot_takes_its_turn(host, caplog):
    (ada,) = host.table("one-left", ["search:20", "human"])
    until(lambda: ada.see()["version"] > 1)
    assert "A bot failed" not in caplog.text
    assert any(entry.get("seat") == 0 for entry in ada.see(since=0)["log"])


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({}, "either a game or a definition"),
        ({"game": "twelv"}, "Did you mean 'twelve'"),
        ({"game": "examples/mau-mau.toml"}, "no game"),
        ({"game": 12}, "Bad game"),
        ({"game": "one-left", "seats": ["human"] * 3}, "for 2 players"),
        ({"game": "one-left", "seats": []}, "for 2 players"),
        ({"game": "one-left", "seats": ["smart", "smart"]}, "human"),
        ({"game": "one-left", "seats": ["human", "os:getcwd"]}, "no bot"),
        ({"game": "one-left", "seats": ["human", 1]}, "seats[1]"),
        ({"game": "twelve", "options": {"round": 1}}, "Did you mean 'rounds'"),
        ({"game": "twelve", "options": {"rounds": 0}}, "rounds"),
        ({"game": "twelve", "name": "x" * 41}, "limit is 40"),
        ({"game": "twelve", "timer": 1}, "timer"),
        ({"game": "twelve", "pace": "warp"}, "pace"),
        ({"definition": {"nonsense": 1}}, "nonsense"),
        ([], "JSON object"),
    ],
)
def test_a_bad_table_gets_its_reason(host, body, reason):
    assert reason in refused(host.http.post("/api/tables", json=body), 422)
