"""The `dozen serve` command."""

import mimetypes
import signal
import sqlite3
import sys
import webbrowser
from contextlib import closing
from pathlib import Path

import httpx
import platformdirs
import psutil
import pytest
from server.hosting import PATIENCE, until

from benchmarks.servers import ServerProcess
from dozen.cli.commands import serve
from dozen.cli.main import main
from dozen.page import FOLDER, files_in
from dozen.server import network


@pytest.fixture
def fails(monkeypatch, capsys):
    """The one line that `dozen serve` fails with."""

    def run(*flags):
        monkeypatch.setattr(sys, "argv", ["dozen", "serve", "--port", "0", *flags])
        with pytest.raises(SystemExit) as stop:
            main()
        assert stop.value.code
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (["--db", "dozen.db"], "sqlite:///dozen.db"),
        (["--db", "sqlite:////no/such/folder/dozen.db"], "unable to open"),
        (["--db", "abacus://me:secret@/beads"], "abacus"),
        (["--db", "mysql://me:secret@/cards"], "pip install mysqlclient"),
        (["--db", "postgresql+psycopg2://me:secret@/cards"], "pip install psycopg2-binary"),
        (["--db", "postgres://me@/cards?host=/no/such&password=secret"], "postgresql+psycopg://"),
        (["--metrics", "all"], "HOST:PORT"),
        (["--keep-days", "0"], "--keep-days"),
        (["--games", "twelve, chess"], "'chess'"),
        (["--games", " "], "at least one"),
        (["--public-url", "cards.example"], "https://cards.example"),
        (["--public-url", "https://example.org/cards"], "scheme and a host"),
        (["--host", ""], "needs an address"),
        (["--port", "70000"], "65535"),
    ],
)
def test_a_bad_flag_gets_one_line(fails, flags, reason):
    line = fails(*flags)
    assert reason in line
    assert "secret" not in line


def test_a_file_that_is_not_ours_is_left_alone(fails, tmp_path):
    notes, newer = tmp_path / "notes.txt", tmp_path / "newer.db"
    notes.write_text("Buy milk.\n" * 100)
    assert "not a database" in fails("--db", f"sqlite:///{notes}")
    assert notes.read_text() == "Buy milk.\n" * 100
    with closing(sqlite3.connect(newer)) as database:
        database.executescript("CREATE TABLE alembic_version AS SELECT '99' AS version_num")
    assert "newer Dozen" in fails("--db", f"sqlite:///{newer}")


def test_a_busy_port_is_named_or_by_default_passed_over(fails, monkeypatch):
    with network.bind("127.0.0.1", 0) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is in use" in fails("--port", str(port))
        monkeypatch.setattr(network, "USUAL_PORTS", [port, 0])
        with network.bind("127.0.0.1", None) as other:
            assert other.getsockname()[1] != port


def test_postgresql_without_its_driver_names_the_extra(fails, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "pip install 'dozen-cards[postgres]'" in fails("--db", "postgres:///cards")


def test_a_second_server_refuses_and_a_bare_dozen_opens_the_first(
    fails, host_on, tmp_path, monkeypatch
):
    first, opened = host_on(f"sqlite:///{tmp_path / 'dozen.db'}"), []
    url = f"http://127.0.0.1:{first.port}"
    monkeypatch.chdir(tmp_path)
    for spelling in ("sqlite:///./dozen.db", "sqlite:///file:dozen.db?uri=true"):
        assert url in fails("--db", spelling)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(network, "USUAL_PORTS", [0])
    monkeypatch.setattr(webbrowser, "open", opened.append)
    serve.open_table()
    assert opened == [url]
    first.restart()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_workers_end_with_the_server(tmp_path, capfd, ending):
    with ServerProcess(tmp_path / "dozen.db") as server:
        answer = httpx.post(f"{server.url}/api/replay", timeout=PATIENCE, trust_env=False)
        assert "empty" in answer.json()["detail"]
        workers = server.process.children()
        assert workers
        server.process.send_signal(ending)
        status = server.process.wait(PATIENCE)
        until(lambda: all(map(has_ended, workers)))
    if ending == signal.SIGINT:
        assert (status, capfd.readouterr().err) == (0, "")


def test_files_keep_their_types_whatever_the_system_says(new_host, monkeypatch):
    files = {Path(file).suffix: file for file in files_in(FOLDER)}
    true = {ending: mimetypes.MimeTypes().guess_type(file)[0] for ending, file in files.items()}
    mimetypes.init()
    for ending in files:
        monkeypatch.setitem(mimetypes.types_map, ending, "text/plain")
    http = new_host().http
    for ending, file in files.items():
        kind = http.get(f"/static/{file}").headers["content-type"]
        assert kind.partition(";")[0] == ("text/javascript" if ending == ".js" else true[ending])
    assert http.get("/").headers["content-type"].startswith("text/html")
