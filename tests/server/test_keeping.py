"""What an operator does: backups, moving, health, metrics, logs and deleting."""

import json
import logging
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import httpx
import psutil
import pytest
from server.hosting import PATIENCE, Guest, own_moves, refused, sql, until
from sqlalchemy import inspect
from websockets.exceptions import ConnectionClosed

from benchmarks.servers import ServerProcess
from dozen.cli.main import main
from dozen.server import logs
from dozen.server.db import connection


@pytest.fixture
def dozen(monkeypatch, capsys, tmp_path):
    """Runs a command in an empty folder. Returns whether it worked, and the line that it said."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["dozen", *map(str, words)])
        with pytest.raises(SystemExit) as stop:
            main()
        (line,) = "".join(capsys.readouterr()).splitlines()
        return not stop.value.code, line

    return run


def test_a_running_servers_backup_restores_its_tables(host, dozen, database, host_on, tmp_path):
    ada, bob = host.table("one-left", ["human"] * 2, names=["Zoë"])
    assert dozen("backup", "my #1?.db", "--db", host.settings.db)[0]
    ada.play(own_moves(ada.view())[0])
    bob.do("/chat", text="Nice")
    assert dozen("backup", "my #1?.db", "--db", host.settings.db)[0]
    assert [file.name for file in tmp_path.iterdir()] == ["my #1?.db"]
    assert dozen("restore", "my #1?.db", "--db", database)[0]
    worked, line = dozen("restore", "my #1?.db", "--db", database)
    assert not worked and "already" in line
    again = Guest(host_on(database), ada.id, token=ada.token)
    restored, live = again.see(since=0), ada.see(since=0)
    assert all(restored[key] == live[key] for key in ("version", "seats", "view", "log", "chat"))
    again.do("/chat", text="Still here")


def test_a_first_release_file_moves_into_postgresql(postgres, dozen, host_on, tmp_path):
    with closing(sqlite3.connect("old.db")) as old:
        old.executescript(
            Path(__file__).parent.joinpath("samples/database-1.sql").read_text("utf-8")
        )
    before, url = Path("old.db").read_bytes(), postgres.new_database()
    worked, line = dozen("restore", "old.db", "--db", url)
    assert worked and "1 table to" in line and "***" in line
    assert Path("old.db").read_bytes() == before
    moved = Guest(host_on(url), "aaaaaaaaaaaaaa", token="ada")
    stayed = Guest(host_on("sqlite:///old.db"), "aaaaaaaaaaaaaa", token="ada")
    assert moved.see(since=0) == stayed.see(since=0)
    moved.play(own_moves(moved.view())[0])


def test_a_backup_before_an_upgrade_leaves_the_older_schema_alone(postgres, dozen):
    url = postgres.new_database()
    engine = connection.engine_for(connection.database_url(url))
    connection.migrate(engine, "1")
    with engine.begin() as old:
        old.exec_driver_sql("INSERT INTO tables VALUES ('a', 1, '{}')")
    assert "1 table from" in dozen("backup", "before.db", "--db", url)[1]
    assert not inspect(engine).has_table("servers")
    engine.dispose()


def test_a_copy_that_would_lose_something_is_refused(dozen, host_on, tmp_path):
    live = host_on("sqlite:///live.db").settings.db
    Path("notes.txt").write_text("Buy milk.")
    for words, reason in [
        (["backup", "copy.db", "--db", "sqlite:///elsewhere.db"], "no database at"),
        (["backup", "copy.db", "--db", "sqlite:///notes.txt"], "not a Dozen database"),
        (["backup", "copy.db", "--db", "sqlite://"], "in memory"),
        (["backup", "notes.txt", "--db", live], "not a backup"),
        (["backup", ".", "--db", live], "not a backup"),
        (["backup", "live.db", "--db", live], "own database"),
        (["backup", "no/such/copy.db", "--db", live], "Can't write"),
        (["restore", "live.db", "--db", "sqlite:///copy.db"], "Stop it first"),
        (["restore", "notes.txt", "--db", "sqlite:///copy.db"], "not a Dozen database"),
    ]:
        worked, line = dozen(*words)
        assert not worked and reason in line
    assert {file.stem for file in tmp_path.iterdir()} == {"live", "notes"}
    assert Path("notes.txt").read_text() == "Buy milk."


def test_metrics_are_on_their_own_port_and_name_nobody(new_host):
    host = new_host(metrics="0")
    ada, _ = host.table("one-left", ["human"] * 2, names=["Adelheid"])
    ada.play(own_moves(ada.view())[0])
    assert host.http.get("/api/health").json() == {"status": "ok"}
    assert host.http.get(f"/{ada.token}").status_code == 404
    refused(host.http.get("/metrics"), 404)
    text = httpx.get(f"http://127.0.0.1:{host.state.metrics.port}/metrics", trust_env=False).text
    assert 'dozen_requests_total{route="/api/tables/{id}/moves",status="200"} 1.0' in text
    assert {"dozen_tables 1.0", "dozen_writes_total 3.0"} < set(text.splitlines())
    assert not any(secret in text for secret in (ada.id, ada.token, "Adelheid"))


@pytest.mark.parametrize("formatter", [logs.PlainLines(), logs.JsonLines()], ids=["text", "json"])
def test_a_logged_fault_has_its_place_and_kind_but_not_its_words(formatter):
    card = "Q" + "H"
    try:
        raise KeyError(card)
    except KeyError:
        record = logging.makeLogRecord({"msg": "It failed.", "exc_info": sys.exc_info()})
    line = formatter.format(record)
    assert "KeyError" in line and "test_keeping.py" in line and card not in line
    if isinstance(formatter, logs.JsonLines):
        assert json.loads(line).keys() == {"time", "level", "logger", "message", "exception"}


def test_only_its_maker_deletes_a_table_and_then_all_of_it_goes(host):
    ada, bob = host.table("one-left", ["human"] * 2)
    bob.do("/chat", text="Hello")
    refused(bob.post("/delete"), 403)
    refused(ada.spectator.post("/delete"), 401)
    with bob.listen() as line, pytest.raises(ConnectionClosed):
        line.next()
        ada.do("/delete")
        line.next("nothing")
    refused(bob.get(), 404)
    for rows in (
        "parties WHERE id",
        "tables WHERE id",
        "changes WHERE table_id",
        "chat WHERE table_id",
    ):
        assert sql(host, f"SELECT 1 FROM {rows} = '{ada.id}'") == []


def test_old_tables_go_only_if_asked(new_host):
    host = new_host()
    (old, _), (young, _) = (host.table("one-left", ["human"] * 2) for _ in range(2))
    host.stop()
    for guest, days in [(old, 31), (young, 29)]:
        sql(host, f"UPDATE parties SET updated = updated - {days} * 86400 WHERE id = '{guest.id}'")
    host.start()
    host.stop()
    assert len(sql(host, "SELECT id FROM tables")) == 2
    host = new_host(keep_days=30)
    until(lambda: sql(host, "SELECT table_id FROM changes") == [(young.id,)])
    assert (
        sql(host, "SELECT id FROM tables") == sql(host, "SELECT id FROM parties") == [(young.id,)]
    )


def test_a_party_that_goes_on_outlives_its_old_games_and_keeps_its_link(new_host):
    host = new_host()
    ada, bob = host.table("one-left", ["human"] * 2, options={"max_moves": 1})
    bob.do("/chat", text="Long ago")
    ada.play(own_moves(ada.view())[0])
    latest = Guest(host, ada.do("/next")["id"], token=bob.token)
    latest.do("/chat", text="Lately")
    host.stop()
    sql(host, "UPDATE tables SET created = created - 31 * 86400")
    sql(host, "UPDATE parties SET owner = NULL")  # as once it has been idle for a while
    latest.host = ada.host = host = new_host(keep_days=30)
    until(lambda: not sql(host, "SELECT * FROM changes"))
    refused(ada.get(), 404)
    assert ada.get("/later").json() == {"ids": [latest.id]}
    shown = latest.see()
    assert ([line["text"] for line in shown["chat"]], shown["night"]["games"]) == (["Lately"], 1)


@pytest.mark.skipif(sys.platform != "linux", reason="a limit on files stands in for the disk")
def test_a_server_with_a_full_disk_is_not_healthy(tmp_path):
    with ServerProcess(tmp_path / "dozen.db") as server:
        http = httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False)
        assert http.get("/api/health").status_code == 200
        usual = server.process.rlimit(psutil.RLIMIT_FSIZE)
        full = (tmp_path / "dozen.db-wal").stat().st_size
        server.process.rlimit(psutil.RLIMIT_FSIZE, (full, usual[1]))
        refused(http.get("/api/health"), 503)
        server.process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert http.get("/api/health").status_code == 200
