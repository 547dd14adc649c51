"""Nothing that was acknowledged is lost."""

import asyncio
import random
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from server.hosting import PATIENCE, refused, sql, until
from sqlalchemy.exc import OperationalError

import dozen
from benchmarks.crashes import crash
from dozen.host import limits
from dozen.host.store import ChatLine, Stored, Write
from dozen.host.table import timers
from dozen.host.table.journal import Journal
from dozen.server.db import rows, schema
from dozen.server.db.connection import database_url, open_database
from dozen.server.db.store import SqlStore


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_the_changes_make_the_same_game_again(game):
    rng = random.Random(game.id)
    for players in game.players:
        journal = Journal(game.setup(players))
        changes = [journal.deal()]
        while len(changes) < 40 and not journal.state.is_over:
            seat = journal.state.to_move
            if journal.can_take_back and rng.random() < 0.05:
                changes.append(journal.take_back(seat))
            else:
                move = rng.choice(journal.state.legal_moves())
                changes.append(journal.play(seat, [move], chosen=rng.random() < 0.5, words="Hush"))
        again = Journal(game.setup(players), changes)
        assert again.state == journal.state
        assert (again.version, again.words) == (len(changes), journal.words)
        assert again.can_take_back == journal.can_take_back


def test_after_a_restart_all_is_as_it_was_and_bots_carry_on(new_host, monkeypatch):
    host = new_host()
    guests = host.table("rose-mau", ["human"] * 2, timer=3600)
    guests[1].play("strike none")
    made = guests[1].play("rule free", words="Sing", request_id="once")
    guests[0].do("/chat", text="Sing what?")
    (waiting,) = host.table("damn", ["human"] * 4, join=False)
    monkeypatch.setitem(timers.PAUSES, "slow", 1000)
    (solo,) = host.table("one-left", ["smart", "human"], pace="slow")
    before = [guest.see(since=0) | {"seconds_left": 0} for guest in (*guests, waiting)]
    host.stop()
    monkeypatch.setitem(timers.PAUSES, "slow", 0)
    host.start()
    assert [guest.see(since=0) | {"seconds_left": 0} for guest in (*guests, waiting)] == before
    assert guests[1].play("rule free", request_id="once") == made
    assert waiting.invite().seat == 1
    solo.await_turn()


def test_no_acknowledged_move_is_lost_to_kill_9(tmp_path):
    tally = asyncio.run(crash(tmp_path / "dozen.db", 1, [dozen.game("one-left")] * 4))
    assert tally.acknowledged > 20
    assert tally.games >= 4
    assert tally.games_that_differ == 0


def test_a_move_that_cannot_be_stored_is_neither_acknowledged_nor_shown(host, monkeypatch):
    ada, _ = host.table("one-left", ["human"] * 2)
    before = ada.see()

    def full(*_):
        raise OperationalError("INSERT", None, sqlite3.OperationalError("disk is full"))

    with monkeypatch.context() as patch:
        patch.setattr(rows, "write", full)
        refused(ada.post("/moves", moves=before["view"]["moves"][:1], request_id="1"), 503)
    assert ada.see() == before
    assert ada.play(before["view"]["moves"][0], request_id="1")["version"] == 2


def test_a_full_server_makes_room_unless_every_table_is_in_use(new_host, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_IN_MEMORY", 1)
    host = new_host()
    (first, _), (second, _) = (host.table("twelve", ["human"] * 2) for _ in range(2))
    assert list(host.lobby.open) == [second.id]
    with first.listen() as line:
        line.next()
        refused(second.get(), 503)
        refused(host.http.post("/api/tables", json={"game": "twelve"}), 503)
    until(lambda: second.get().status_code == 200)


def test_the_migrations_make_the_schema(database):
    engine = open_database(database_url(database))
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        if engine.dialect.name == "sqlite":
            assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    engine.dispose()


@pytest.mark.parametrize(
    ("route", "body"),
    [("/settings", {"pace": "fast"}), ("/chat", {"text": "Hi"}), ("/join", {}), ("/delete", {})],
)
def test_no_write_holds_if_the_table_has_changed_since_it_was_read(host, route, body):
    (ada,) = host.table("one-left", ["human"] * 2, join=False)
    before = ada.see()
    sql(host, f"UPDATE parties SET revision = revision + 1 WHERE id = '{ada.id}'")
    refused(ada.post(route, **body), 503)
    assert ada.see() == before
    ada.do(route, **body)


def test_a_write_that_fails_takes_no_other_with_it(database):
    plan = {"number": 0}

    async def work():
        kept = SqlStore(database_url(database))
        await asyncio.gather(*(kept.write(Write(name, 0, {}, {name: plan})) for name in "abcde"))
        outcomes = await asyncio.gather(
            kept.write(Write("a", 1, change=("a", 1, {}))),
            kept.write(Write("b", 2, {"stale": True}, change=("b", 1, {}))),
            kept.write(Write("c", 1, change=("c", 1, {"not": object()}))),
            kept.write(Write("d", 0, {"again": True})),
            kept.write(Write("e", 1, line=ChatLine(1, 0, "first", "e"))),
            kept.write(Write("e", 1, line=ChatLine(2, 0, "from the same reading", "e"))),
            return_exceptions=True,
        )
        loaded = [(await kept.load(name), (await kept.load_table(name))[1]) for name in "abcde"]
        await kept.close()
        return outcomes, loaded

    outcomes, loaded = asyncio.run(work())
    assert [outcome is None for outcome in outcomes] == [True, False, False, False, True, False]
    assert loaded == [
        (Stored({}, {"a": True}, [], 2), [{}]),
        *[(Stored({}, {name: True}, [], 1), []) for name in "bcd"],
        (Stored({}, {"e": True}, [ChatLine(1, 0, "first", "e")], 2), []),
    ]


def test_a_repeated_line_is_said_once_across_a_restart(new_host):
    host = new_host()
    ada, _ = host.table("one-left", ["human"] * 2)
    ada.do("/chat", text="Hello", request_id="1")
    host.restart()
    ada.do("/chat", text="Hello", request_id="1")
    assert [line["text"] for line in ada.see()["chat"]] == ["Hello"]


def test_a_slow_load_holds_up_no_write(new_host, monkeypatch):
    host, load, began, may_end = new_host(), rows.load, threading.Event(), threading.Event()
    long, _ = host.table("one-left", ["human"] * 2)
    ada, _ = host.table("one-left", ["human"] * 2)

    def slowly(*arguments):
        began.set()
        assert may_end.wait(PATIENCE)
        return load(*arguments)

    monkeypatch.setattr(rows, "load", slowly)
    del host.lobby.open[long.id]
    with ThreadPoolExecutor() as pool:
        loading = pool.submit(long.see)
        assert began.wait(PATIENCE)
        ada.play(ada.view()["moves"][0])
        may_end.set()
        assert loading.result()["version"] == 1


def test_a_database_in_memory_lasts(host_on, monkeypatch):
    host = host_on("sqlite://")
    ada, _ = host.table("one-left", ["human"] * 2)
    later = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    ada.play(ada.view()["moves"][0])
    host.lobby.open.clear()
    assert ada.see()["version"] == 2
