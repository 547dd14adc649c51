"""No visitor can hold on to what the others need."""

import gc
import http.client
import socket
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import pytest
from server.hosting import PATIENCE, STRANGER, own_moves, refused, until

from dozen.host import limits
from dozen.server import bodies, connections

HEAD = b"GET /api/ping HTTP/1.1\r\nHost: localhost\r\n"


@pytest.fixture
def impatient(host_on, monkeypatch):
    monkeypatch.setattr(connections, "STALL_SECONDS", 1.0)
    return host_on("sqlite://")


def sending(host, data):
    connection = socket.create_connection(("127.0.0.1", host.port), PATIENCE)
    connection.sendall(data)
    return connection


def read_to_the_end(connection):
    with suppress(ConnectionError):
        while connection.recv(4096):
            pass


def test_a_head_that_never_ends_is_given_up(impatient):
    with ExitStack() as stack:
        held = [
            stack.enter_context(sending(impatient, data)) for data in (b"", HEAD, HEAD + b"\r\n")
        ]
        assert held[2].recv(4096).startswith(b"HTTP/1.1 200")
        held[2].sendall(HEAD)
        for connection in held:
            read_to_the_end(connection)


def test_an_endless_header_is_refused(host):
    with sending(host, HEAD + b"Padding: " + b"x" * connections.HEAD_BYTES) as connection:
        assert b"too large" in connection.recv(4096)


def test_a_socket_that_stops_reading_is_dropped(impatient):
    ada, bob = impatient.table("one-left", ["human"] * 2)
    plain = socket.create_connection(("127.0.0.1", impatient.port), PATIENCE)
    with ada.listen(sock=plain, max_queue=1, max_size=None, close_timeout=0) as line:
        line.next()
        (listener,) = ada.room.presence.listeners
        for _ in range(100):  # more than the system's own buffers hold
            listener.send("x" * 500_000)
        until(lambda: not bob.see()["seats"][0]["online"])


def test_unfinished_uploads_hold_only_their_own_address_up(new_host, monkeypatch):
    monkeypatch.setattr(bodies, "HELD_AN_ADDRESS", 15_000)
    host = new_host()
    ada, _ = host.table("one-left", ["human"] * 2)
    head = "POST /api/rules HTTP/1.1\r\nHost: localhost\r\nContent-Length: 10001\r\n"
    head += "".join(f"{name}: {value}\r\n\r\n" for name, value in STRANGER.items())

    def upload(**headers):
        return host.http.post("/api/rules", content=b" " * 10_000, headers=headers).status_code

    def is_crowded_out():
        stack.enter_context(sending(host, head.encode() + b" " * 10_000))
        return upload(**STRANGER) == 429

    with ExitStack() as stack:
        until(is_crowded_out)
        assert upload(**{"X-Forwarded-For": "2001:db8::1"}) == 422
        monkeypatch.setattr(bodies, "HELD_IN_ALL", 0)
        refused(host.http.post("/api/rules", content=b" " * 10_000), 503)
        ada.play(own_moves(ada.view())[0])
    monkeypatch.setattr(bodies, "HELD_IN_ALL", 10_000)
    until(lambda: upload(**STRANGER) == 422)


def test_a_long_log_comes_a_page_at_a_time(host, monkeypatch):
    ada, _ = host.table("twelve", ["human"] * 2)
    whole = ada.see(since=0)
    monkeypatch.setattr(limits, "LOG_EVENTS", 7)
    pages = [ada.see(since=0)]
    while pages[-1].get("more_log"):
        pages.append(ada.see(since=pages[-1]["log_length"]))

    def cards(log):
        return [card for entry in log for card in entry.get("cards", ())]

    assert len(pages) == -(-whole["log_length"] // 7) > 1
    assert pages[-1]["log_length"] == whole["log_length"]
    assert cards(entry for page in pages for entry in page["log"]) == cards(whole["log"]) != []


def test_an_upload_is_let_go_with_its_answer_or_refusal(host, monkeypatch):
    def upload(_):
        with closing(http.client.HTTPConnection("127.0.0.1", host.port, timeout=PATIENCE)) as line:
            line.request("POST", "/api/replay", body, STRANGER)
            with line.getresponse() as answer:
                answer.read()
                return answer.status

    body, few = b"x" * 1_000_000, limits.Rate(4, 1, 3600, "Slow down.")
    monkeypatch.setattr(host.lobby, "analyses", limits.Throttle(few, host.lobby.around.clock))
    gc.disable()  # a server collects cycles only rarely
    tracemalloc.start()
    try:
        with ThreadPoolExecutor(3) as pool:
            assert set(pool.map(upload, range(12))) == {422, 429}
        host.http.get("/api/ping")
        held = sum(each.size >= len(body) for each in tracemalloc.take_snapshot().traces)
    finally:
        tracemalloc.stop()
        gc.enable()
    assert held <= 2  # the latest may still be on its way out of a worker's queue
