"""A seat is sent nothing that depends on what it can't see."""

import base64
import json
import random
import re
import zlib
from contextlib import ExitStack

import pytest
from server.hosting import own_moves, refused, sql

import dozen
from dozen.engine.errors import DozenError
from dozen.host import keys
from dozen.server.db import schema

MOVES = 12


def twin_records(game, players, options=None):
    """Two games that seat 0 can't tell apart, though hidden cards differ."""
    rng = random.Random(game.id)
    state = dozen.new(game, players, options, seed=5)
    while state.moves_made < MOVES and not state.is_over:
        state.play(rng.choice(own_moves(state.view(state.to_move).to_dict())))
    record = state.record().to_dict()
    for _ in range(2000):
        twin = json.loads(json.dumps(record))
        order = twin["shuffles"][0]
        a, b = rng.sample(range(len(order)), 2)
        order[a], order[b] = order[b], order[a]
        try:
            other = dozen.replay(twin)
        except DozenError:
            continue
        hands_differ = any(other.view(s).hand != state.view(s).hand for s in range(1, players))
        only_stock_is_hidden = not state.view(1).hand and order[a] != order[b]
        if (hands_differ or only_stock_is_hidden) and other.view(0) == state.view(0):
            return record, twin
    raise AssertionError("no twin was found")


def without_ids(guest, text):
    if text.startswith('{"type":"packed"'):  # whose bytes follow from these, and from the ids
        text = zlib.decompress(base64.b64decode(json.loads(text)["data"])).decode()
    return text.replace(guest.id, "").replace(keys.code(guest.id), "")


def everything_sent(host, rig, record, watching):
    """Each byte that seat 0 and a spectator get while the record is played, without ids."""
    rig(0, record["shuffles"])
    guests = host.table(record["game"], ["human"] * record["players"], options=record["options"])
    ada, sent = guests[0], []
    with watching(ada).listen() as line, ExitStack() as later:
        sent += [line.text(), line.text()]
        lean = later.enter_context(watching(ada).listen(hello={"lean": True, "lang": "en-XA"}))
        sent += [lean.text(), lean.text()]
        if watching(ada).token is None:
            sent.append(line.text())  # one more spectator
        for seat, move in record["moves"]:
            answer = guests[seat].post("/moves", moves=[move])
            sent += [answer.text, line.text(), lean.text(), watching(ada).get(since=0).text]
            sent.append(ada.post("/preview", moves=["draw"]).text)
    mine = {"tables": [{"id": ada.id, "token": ada.token}]}
    sent.append(re.sub(r'"updated":[\d.]+', "", host.http.post("/api/my-tables", json=mine).text))
    return [without_ids(ada, text) for text in sent]


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_games_that_differ_only_in_hidden_cards_send_the_same_bytes(host, rig, game):
    records = twin_records(game, game.default_players)
    for watching in (lambda ada: ada, lambda ada: ada.spectator):
        first, second = (everything_sent(host, rig, record, watching) for record in records)
        assert first == second


def test_the_comparison_notices_a_card_that_the_seat_does_see(host, rig):
    records = [dozen.new("twelve", seed=seed).record().to_dict() for seed in (1, 2)]
    first, second = (everything_sent(host, rig, record, lambda ada: ada) for record in records)
    assert first != second


def mau(host, rule, words=None, **more):
    guests = host.table("rose-mau", ["human"] * 4, **more)
    guests[3].play("strike none")
    guests[3].play(rule, words=words)
    return guests


def test_no_batch_or_preview_probes_the_stock(host):
    ada, *others = host.table("stalin", ["human"] * 4, hints=True)
    for guest in (ada, *others):
        guest.play("pass")
    before = ada.see()
    assert "hidden" in refused(ada.post("/preview", moves=["draw"]), 422)
    for route in ("/moves", "/preview"):
        for card in ("2C", "7H", "KS"):
            assert "ends a batch" in refused(ada.post(route, moves=["draw", card]), 422)
    refused(ada.get("/hint", staged="draw"), 422)
    assert ada.see() == before


def test_no_batch_or_preview_probes_a_secret_rule(host, rig):
    rig(4)
    _, dealer = host.table("rose-mau", ["human"] * 2)
    dealer.play("strike none")
    answers = []
    for rule in dealer.view()["moves"][::40]:
        ada = mau(host, rule)[0]
        before = ada.get().text
        tries = [
            ada.post(route, moves=moves)
            for card in ada.view()["hand"][:3]
            for route, moves in [("/preview", [card]), ("/moves", [card, "draw"])]
        ]
        assert ada.get().text == before
        answers.append([without_ids(ada, before), *(refused(each, 422) for each in tries)])
    assert len(answers) > 2
    assert all(each == answers[0] for each in answers)


def test_a_free_rules_words_are_the_dealers_alone(host):
    guests = mau(host, "rule free", "Knock <b>twice</b> for a {0}")
    shown = guests[3].see()
    (row,) = shown["view"]["sheet"]["rows"]
    assert shown["words"] == {str(row["words_of"]): "Knock <b>twice</b> for a {0}"}
    for other in (*guests[:3], guests[0].spectator):
        assert "Knock" not in other.get(since=0).text


def test_blind_turns_give_no_cue(host, rig):
    rig(4)
    guests = mau(host, "rule free", options={"blind": True}, timer=600)
    tickets = [{"id": guest.id, "token": guest.token} for guest in guests[:3]]
    for _ in range(2):
        for guest, key in zip(guests, tickets, strict=False):
            shown = guest.see()
            assert (shown["view"]["to_move"], shown["seconds_left"]) == (None, None)
            assert shown["view"]["prompt"] == guests[0].view()["prompt"]
            (listed,) = host.http.post("/api/my-tables", json={"tables": [key]}).json()["tables"]
            assert not listed["your_turn"]
        guests[0].play("draw")
    assert guests[3].see()["seconds_left"] > 0


def test_with_blind_turns_a_draw_outdates_a_click_whether_or_not_it_was_in_turn(host):
    for drawer in (0, 1):
        guests = mau(host, "rule free", options={"blind": True})
        seen = guests[2].see()["version"]
        guests[drawer].play("draw")
        refused(guests[2].post("/moves", moves=["draw"], version=seen), 409)


def test_tokens_are_stored_only_as_hashes(host):
    guests = host.table("one-left", ["human"] * 2)
    stored = str([sql(host, f"SELECT * FROM {name}") for name in schema.metadata.tables])
    assert guests[0].id in stored
    assert all(len(guest.token) >= 43 and guest.token not in stored for guest in guests)


def test_live_deals_differ(host):
    hands = {tuple(host.table("one-left", ["human"] * 2)[0].view()["hand"]) for _ in range(5)}
    assert len(hands) == 5
