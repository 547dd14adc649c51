"""The WebSocket, chat and previews."""

import pytest
from server.hosting import Guest, own_moves, refused
from websockets.exceptions import ConnectionClosed, InvalidStatus

from dozen.host import limits
from dozen.host.party.presence import Listener

SCRIPT = "<script>alert(1)</script>"


def close_code(line):
    with pytest.raises(ConnectionClosed) as closing:
        line.next("nothing")
    return closing.value.rcvd.code


def test_pushes_add_up_to_the_whole_log(host):
    (ada,) = host.table("twelve", ["human"] * 2, join=False)
    with ada.listen() as line:
        first = line.next()
        assert (first["status"], first["fresh"], first["seats"][0]["online"]) == ("waiting", 1, 1)
        guests = [ada, ada.invite()]
        pushes = [line.next()]
        for _ in range(6):
            mover = guests[pushes[-1]["view"]["to_move"]]
            mover.play(own_moves(mover.view())[0])
            pushes.append(line.next())
        whole = ada.see(since=0)
    assert [push["version"] for push in pushes] == list(range(1, 8))
    assert [entry for push in pushes for entry in push["log"]] == whole["log"]
    assert all(push["log"] and not push["fresh"] for push in pushes)
    assert pushes[-1]["view"] == whole["view"]
    assert pushes[-1].keys() - {"type", "fresh"} == whole.keys() - {"chat"}


def test_comings_and_goings_are_pushed(host):
    ada, bob = host.table("one-left", ["human"] * 2)
    with ada.listen() as line:
        assert not line.next()["seats"][1]["online"]
        with bob.listen(), ada.spectator.listen() as watching:
            assert watching.next()["view"]["hand"] == []
            line.next(where=lambda m: m["seats"][1]["online"] and m["spectators"] == 1)
        line.next(where=lambda m: not m["seats"][1]["online"] and m["spectators"] == 0)


def test_a_second_device_has_the_same_seat(host):
    ada, _ = host.table("one-left", ["human"] * 2)
    with ada.listen() as phone, ada.listen() as laptop:
        assert phone.next()["view"] == laptop.next()["view"]
        ada.play(ada.view()["moves"][0])
        assert phone.next() == laptop.next()


def test_dead_connections_never_lock_a_seat(host, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_A_SEAT", 1)
    ada, _ = host.table("one-left", ["human"] * 2)
    with ada.listen() as old:
        old.next()
        with ada.listen() as new:
            assert new.next()["seat"] == 0
            assert close_code(old) == 1012


def test_a_socket_is_refused_with_a_code(host, monkeypatch):
    ada, _ = host.table("one-left", ["human"] * 2)
    for guest, code in [(Guest(host, ada.id, token="x"), 4401), (Guest(host, "a" * 14), 4404)]:
        with guest.listen() as line:
            assert close_code(line) == code
    for more, code in [("{}", 4422), ("x" * 2000, 4422), ("x" * 70_000, 1009)]:
        with ada.listen() as line:
            line.next()
            line.socket.send(more)
            assert close_code(line) == code
    monkeypatch.setattr(limits, "SPECTATORS", 0)
    with ada.spectator.listen() as line:
        assert close_code(line) == 4429


def test_another_sites_page_gets_no_socket(host):
    ada, _ = host.table("one-left", ["human"] * 2)
    for origin in ("https://elsewhere.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"), ada.listen(origin=origin):
            pass
    with ada.listen(origin=f"http://127.0.0.1:{host.port}") as line:
        assert line.next()["seat"] == 0


def test_a_reader_that_stalls_is_let_go():
    listener = Listener(None, "a table")
    for _ in range(2 * limits.UNSENT_MESSAGES):
        listener.send("news")
    queued = [listener.outbox.get_nowait() for _ in range(listener.outbox.qsize())]
    assert queued == ["news"] * limits.UNSENT_MESSAGES + [None]


def test_names_and_chat_stay_text(host):
    ada, bob = host.table("one-left", ["human"] * 2, names=[SCRIPT, " Zoe\u0308\n\x1b\u202e' -- "])
    with bob.listen() as line:
        assert [seat["name"] for seat in line.next()["seats"]] == [SCRIPT, "Zoë ' --"]
        assert line.next("chat")["lines"] == []
        ada.do("/chat", text=SCRIPT)
        said = [{"n": 1, "member": 0, "seat": 0, "name": SCRIPT, "text": SCRIPT}]
        assert line.next("chat")["lines"] == said
    answer = ada.spectator.get()
    assert answer.json()["chat"] == said
    assert answer.headers["content-type"] == "application/json"
    assert SCRIPT not in host.http.get(f"/t/{ada.id}").text


def test_names_are_never_blank_or_shared(host):
    guests = host.table("zodiac", ["human"] * 3 + ["smart"], names=["Goose", "goose", "\u200b "])
    names = [seat["name"] for seat in guests[0].see()["seats"]]
    assert names == ["Goose", "goose 3", "Player 3", "Goose 2"]


def test_chat_has_limits(host, monkeypatch):
    ada, bob = host.table("one-left", ["human"] * 2)
    slow = limits.Throttle(limits.CHAT._replace(burst=2, seconds=3600), host.lobby.around.clock)
    monkeypatch.setattr(host.lobby, "chat", slow)
    refused(ada.spectator.post("/chat", text="hello"), 401)
    refused(ada.post("/chat", text=" \n"), 422)
    assert "limit is 500" in refused(ada.post("/chat", text="x" * 501), 422)
    assert [ada.post("/chat", text="hi").status_code for _ in range(3)] == [200, 200, 429]
    bob.do("/chat", text="hush")


def test_talking_costs_a_card_where_the_rules_forbid_it(host):
    ada, dealer = host.table("rose-mau", ["human"] * 2)
    ada.do("/chat", text="Nothing is dealt yet")
    dealer.play("strike none")
    dealer.play("rule free")
    sizes = []
    for speaker, text in [(ada, " mau! "), (dealer, "Quiet"), (ada, "Why?")]:
        speaker.do("/chat", text=text)
        sizes.append([len(guest.view()["hand"]) for guest in (ada, dealer)])
    assert sizes == [[7, 9], [7, 9], [8, 9]]
    assert len(ada.see()["chat"]) == 4


def test_a_preview_shows_the_staged_moves_and_changes_nothing(host, rig):
    rig(3)
    ada, _ = host.table("zodiac", ["human"] * 2)
    before = ada.see()
    card = next(c["move"] for c in before["view"]["choices"] if not c["ends_batch"])
    preview = ada.do("/preview", moves=[card])
    assert ada.see() == before
    ada.play(card)
    after = ada.see(since=before["log_length"])
    assert (preview["view"], preview["log"]) == (after["view"], after["log"])
