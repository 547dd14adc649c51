"""Several servers on PostgreSQL are one service."""

import asyncio
import random
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace

import httpx
import pytest
from server.hosting import PATIENCE, Guest, Host, own_moves, refused, sql, until
from websockets.exceptions import ConnectionClosed

from benchmarks import soak
from benchmarks.servers import ServerProcess
from dozen.engine.errors import DozenError
from dozen.host.table import timers
from dozen.server import app
from dozen.server.cluster.parcels import Unpacker, pack
from dozen.server.db import rows
from dozen.server.db.connection import database_url
from dozen.server.settings import ServerSettings


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    url = postgres.new_database()
    hosts = [Host(tmp_path_factory.mktemp("pair"), db=url) for _ in range(2)]
    yield hosts
    for host in hosts:
        host.stop()


def at(host, guest):
    return Guest(host, guest.id, guest.seat, guest.token)


def move(guests, **more):
    mover = guests[guests[0].view()["to_move"]]
    return mover.play(own_moves(mover.view())[0], **more)


def close_code(line):
    with pytest.raises(ConnectionClosed) as closing:
        line.next("nothing")
    return closing.value.rcvd.code


def test_a_parcel_of_any_size_fits_in_notifications():
    noise = random.Random(1).randbytes(40_000).decode("latin-1")
    for messages in ([["small"]], [[noise], [noise]]):
        pieces, unpacker = pack(messages), Unpacker()
        assert len(set(pieces)) == len(pieces)
        assert all(len(piece.encode()) < 8000 for piece in pieces)
        assert [each for piece in pieces for each in unpacker.add(piece)] == messages


def test_a_lean_socket_at_the_other_server_takes_moves_in_its_own_language(pair):
    here, there = pair
    guests = here.table("twelve", ["human"] * 2)
    with ExitStack() as open_lines:
        hello = {"lean": True, "lang": "en-XA"}
        lines = [open_lines.enter_context(at(there, it).listen(hello=hello)) for it in guests]
        for version in range(2, 10):
            seat = guests[0].view()["to_move"]
            made = lines[seat].move(own_moves(guests[seat].view())[0])
            assert made["body"]["version"] == version
            translated = at(there, guests[seat]).see(lang="en-XA")["view"]
            assert lines[seat].reader.table["view"] == translated != guests[seat].view()


def test_any_request_or_socket_may_come_to_either(pair):
    here, there = pair
    (ada,) = here.table("twelve", ["human"] * 2, join=False)
    code = ada.see()["code"]
    assert there.http.post("/api/find", json={"code": code}).json() == {"id": ada.id}
    with at(there, ada).listen() as line:
        assert line.next()["status"] == "waiting"
        bob = at(there, ada).invite("Zoë 🂡")
        made = move([at(there, ada), bob])
        assert line.next(where=lambda table: table["version"] == 2)["view"] == ada.view()
        assert made["version"] == 2
        bob.do("/chat", text="Hello")
        assert line.next("chat", lambda chat: chat["lines"])["lines"][0]["name"] == "Zoë 🂡"
        assert ada.see()["seats"][0]["online"]
        for route in ("", "/rules", "/record", "/nowhere", "/updates"):
            direct, relayed = at(here, bob).get(route, since=0), bob.get(route, since=0)
            assert (relayed.status_code, relayed.text) == (direct.status_code, direct.text)
            assert relayed.headers.keys() == direct.headers.keys()
        assert bob.get("/invitation").json()["seat_link"].startswith(str(there.http.base_url))
    until(lambda: not ada.see()["seats"][0]["online"])
    assert ada.id not in there.lobby.open
    with Guest(there, ada.id, token="wrong").listen() as line:
        assert close_code(line) == 4401
    refused(Guest(there, "a" * 14).get(), 404)
    assert there.http.post("/api/find", json={"code": code}).json() == {"id": ada.id}
    refused(there.http.post("/api/find", json={"code": "AAAA-AAAA"}), 404)


def test_a_table_that_only_the_other_is_asked_for_moves_there(pair):
    here, there = pair
    (ada,) = here.table("twelve", ["human"] * 2, join=False)
    at(there, ada).see()
    ada.see()
    assert (ada.id in here.lobby.open, ada.id in there.lobby.open) == (False, True)


def test_a_race_for_the_last_seat_has_one_winner(pair):
    (ada,) = pair[0].table("twelve", ["human"] * 2, join=False)
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda host: at(host, ada).post("/join", name="Bob"), pair * 4)
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7


def test_every_table_of_a_party_is_served_where_the_party_is(pair):
    here, there = pair
    ada, bob = here.table("twelve", ["human"] * 2, options={"max_moves": 1})
    with ada.listen() as line:
        move([ada, bob])
        following = Guest(there, ada.do("/next", again=True)["id"], token=bob.token)
        following.do("/night/status", status="in")
        line.next(where=lambda table: table["party"]["current"]["status"] == "playing")
        assert following.see()["status"] == "playing"
        assert (ada.id in here.lobby.open, ada.id in there.lobby.open) == (True, False)


def test_a_repeat_that_reaches_both_at_once_gets_one_answer(pair, monkeypatch, caplog):
    both, write = threading.Barrier(2, timeout=PATIENCE), rows.write

    def together(connection, writes, owner):
        if not writes[0].revision:
            both.wait()
        write(connection, writes, owner)

    monkeypatch.setattr(rows, "write", together)
    body = {"request_id": "the same at both servers"}
    with ThreadPoolExecutor() as pool:
        one, other = pool.map(lambda host: host.http.post("/api/nights", json=body), pair)
    assert (one.status_code, other.status_code, one.json()) == (200, 200, other.json())
    assert "database" not in caplog.text


@pytest.mark.parametrize(
    ("route", "body", "status"),
    [
        ("/chat", {"text": "Hi", "request_id": "1"}, 200),
        ("/chat", {"text": "Hi", "more": {"request_id": "1"}}, 503),
        ("/settings", {"pace": "fast"}, 200),
    ],
)
def test_only_what_may_be_repeated_is_sent_again(pair, monkeypatch, route, body, status):
    ada, _ = pair[0].table("twelve", ["human"] * 2)
    from dozen.server.cluster.calls import LOST, Call

    ada.see()
    place, tries = Call.place, []

    async def lost_at_first(*arguments, **more):
        tries.append(1)
        return LOST if len(tries) == 1 else await place(*arguments, **more)

    monkeypatch.setattr(Call, "place", lost_at_first)
    assert at(pair[1], ada).post(route, **body).status_code == status


def test_a_pooler_that_drops_notifications_is_refused_at_the_start(postgres, monkeypatch):
    async def pass_on(reader, writer, *, is_from_database):
        with closing(writer), suppress(asyncio.IncompleteReadError, ConnectionError):
            while is_from_database:
                head = await reader.readexactly(5)
                message = head + await reader.readexactly(int.from_bytes(head[1:]) - 4)
                writer.write(b"" if head.startswith(b"A") else message)  # A is a notification
            while data := await reader.read(4096):
                writer.write(data)

    async def pool(reader, writer):
        answers, requests = await asyncio.open_connection("127.0.0.1", postgres.port)
        await asyncio.gather(
            pass_on(reader, requests, is_from_database=False),
            pass_on(answers, writer, is_from_database=True),
        )

    async def start():
        async with await asyncio.start_server(pool, "127.0.0.1", 0) as pooler:
            url = database_url(f"{postgres.new_database()}?sslmode=disable&gssencmode=disable")
            await asyncio.to_thread(SharedStore, url.set(port=pooler.sockets[0].getsockname()[1]))

    from dozen.server.cluster.ownership import SharedStore

    monkeypatch.setattr("dozen.server.cluster.membership.SILENCE_SECONDS", 0.2)
    with pytest.raises(DozenError, match="pooler"):
        asyncio.run(start())


def test_postgresql_on_windows_is_refused_at_the_start(monkeypatch):
    monkeypatch.setattr(app, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(DozenError, match="on Windows"):
        app.create_app(ServerSettings(db="postgresql://127.0.0.1:1/none"))


def test_a_night_keeps_its_people_points_and_chat_from_server_to_server(pair):
    here, there = pair
    ada = Guest(here, **here.http.post("/api/nights", json={"name": "Ada"}).json())
    bo = Guest(there, **at(there, ada).spectator.do("/night/join", name="Bo"))
    bo.do("/chat", text="Hello")
    for game in ("twelve", "jailbreak"):
        with bo.listen() as line:
            line.next()
            ada.do("/night/pick", game=game, options={"max_moves": 1})
            ada.do("/night/deal")
            line.next(where=lambda table: table["status"] == "playing")
            move(sorted([ada, bo], key=lambda guest: guest.see()["seat"]))
            line.next(where=lambda table: table["status"] == "over")
        following = bo.do("/next")["id"]
        ada, bo = (
            Guest(bo.host, following, token=ada.token),
            Guest(ada.host, following, token=bo.token),
        )
    for guest in (ada, bo):
        shown = guest.see()
        assert (shown["night"]["games"], shown["chat"][0]["text"]) == (2, "Hello")
        assert sum(member["points"] for member in shown["night"]["members"]) == 6


def test_a_stopping_server_hands_over_and_bots_carry_on_unasked(pair, host_on, monkeypatch):
    leaving = host_on(pair[0].settings.db)
    monkeypatch.setitem(timers.PAUSES, "slow", 1000)
    (ada,) = leaving.table("one-left", ["smart", "human"], pace="slow")
    ada.see()
    with at(pair[0], ada).listen() as line:
        line.next()
        monkeypatch.setitem(timers.PAUSES, "slow", 0)
        leaving.stop()
        assert close_code(line) == 1012
    until(lambda: sql(leaving, f"SELECT 1 FROM changes WHERE table_id = '{ada.id}' OFFSET 1"))
    assert sum(ada.id in host.lobby.open for host in pair) == 1
    until(lambda: len(sql(leaving, "SELECT name FROM servers")) == 2)


@pytest.mark.slow
def test_a_restart_of_the_database_refuses_no_move(pair, postgres):
    guests = pair[0].table("twelve", ["human"] * 2)
    for version, host in enumerate(pair, 2):
        mover = at(host, guests[guests[0].view()["to_move"]])
        chosen = own_moves(mover.view())[0]
        postgres.stop()
        try:
            refused(host.http.get("/api/health"), 503)
        finally:
            postgres.start()
        assert mover.play(chosen)["version"] == version
        assert host.http.get("/api/health").json() == {"status": "ok"}


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["SIGKILL", "SIGSTOP"])
def test_a_lost_servers_table_carries_on_and_its_late_writes_fail(pair, fault):
    with ServerProcess(pair[0].settings.db) as server, ThreadPoolExecutor() as pool:
        http = httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False)
        doomed = SimpleNamespace(http=http)
        (ada,) = Host.table(doomed, "twelve", ["human"] * 2, join=False)
        ada.see()
        server.process.send_signal(signal.Signals[fault])
        late = pool.submit(ada.post, "/join", name="Stranger")
        bob = at(pair[0], ada).spectator.do("/join", name="Bob", request_id="b" * 16)
        if fault == "SIGSTOP":
            server.process.resume()
            refused(late.result(), 409)
            assert Guest(doomed, **bob).see()["seats"][1]["name"] == "Bob"
        assert Guest(pair[1], **bob).see()["status"] == "playing"


@pytest.mark.slow
def test_servers_that_start_together_migrate_once(postgres):
    with ThreadPoolExecutor() as pool, ExitStack() as stack:
        for server in pool.map(ServerProcess, [postgres.new_database()] * 3):
            stack.enter_context(server)
            assert httpx.get(f"{server.url}/api/health", trust_env=False).status_code == 200


@pytest.mark.slow
def test_a_short_soak(postgres):
    if soak.NGINX is None:
        pytest.skip("This needs nginx.")
    tally = asyncio.run(soak.soak(postgres, len(soak.SHARES)))
    assert tally.games >= 12
    assert tally.problems == []
