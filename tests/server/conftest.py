import os
from importlib.util import find_spec

import pytest
from server.hosting import Host

from benchmarks.postgres import Postgres, programs
from dozen.engine import replay
from dozen.engine.chance import shuffler_for
from dozen.engine.state import start
from dozen.host.table import journal, timers


@pytest.fixture(scope="session")
def postgres():
    if programs() is None or find_spec("psycopg") is None:
        if os.environ.get("DOZEN_REQUIRE_BROWSER") == "1":
            pytest.fail("Every test is required, and this needs PostgreSQL.")
        pytest.skip("The tests of several servers need PostgreSQL: apt install postgresql")
    with Postgres(syncs=False) as running:
        yield running


@pytest.fixture(
    scope="session", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]
)
def new_database(request):
    """Gives the URL of an empty database, of each kind in turn."""
    if request.param == "sqlite":
        return lambda folder: f"sqlite:///{folder / 'dozen.db'}"
    postgres = request.getfixturevalue("postgres")
    return lambda _: postgres.new_database()


@pytest.fixture
def database(new_database, tmp_path):
    return new_database(tmp_path)


@pytest.fixture(scope="session")
def host(new_database, tmp_path_factory):
    """One server for all the tests that leave it as they found it."""
    folder = tmp_path_factory.mktemp("host")
    shared = Host(folder, db=new_database(folder))
    yield shared
    shared.stop()


@pytest.fixture
def new_host(host_on, database):
    return lambda **settings: host_on(database, **settings)


@pytest.fixture
def host_on(tmp_path):
    hosts = []

    def make(db, **settings):
        hosts.append(Host(tmp_path, db=db, **settings))
        return hosts[-1]

    yield make
    for each in hosts:
        each.stop()


@pytest.fixture
def rig(monkeypatch):
    """Fix the deals of the tables to come, by a seed and perhaps stacked shuffles."""

    def fix(seed, shuffles=()):
        def deal(setup, _):
            return start(setup, replay.stacked(setup, shuffles, shuffler_for(seed)))

        monkeypatch.setattr(journal, "start", deal)

    return fix


@pytest.fixture
def grace(monkeypatch):
    """Set how long bots wait for a person."""
    return lambda seconds: monkeypatch.setattr(timers, "GRACE_SECONDS", seconds)
