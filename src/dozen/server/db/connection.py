"""Opening the database, and bringing its tables up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from dozen.engine.errors import DozenError

SHARED = "postgresql+psycopg"  # the one kind of database that several servers can share

_PACKAGES = {
    "psycopg": "'dozen-cards[postgres]'",
    "psycopg2": "psycopg2-binary",
    "mysqldb": "mysqlclient",
    "mysqlconnector": "mysql-connector-python",
    "pysqlcipher": "sqlcipher3-binary",
}
# A machine that has gone silent is given up in seconds, where the system would take minutes.
_PATIENCE = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_MIGRATION_LOCK = 0x646F7A656E  # "dozen"


def database_url(given: str | None) -> URL:
    """`given` is a SQLAlchemy URL, or None for a file in the user's data folder."""
    if given is None:
        return _default_url()
    try:
        url = make_url(given.strip())
    except (ArgumentError, ValueError):
        raise DozenError("--db takes a SQLAlchemy URL, such as sqlite:///dozen.db.") from None
    return url.set(drivername=SHARED) if url.drivername in ("postgres", "postgresql") else url


def open_database(url: URL) -> Engine:
    """An engine whose database is up to date."""
    engine = engine_for(url)
    with explained(engine):
        migrate(engine)
    return engine


def engine_for(url: URL) -> Engine:
    is_sqlite = url.get_backend_name() == "sqlite"
    if url.drivername == SHARED:
        fixed = {"application_name": "dozen", "client_encoding": "utf8"}
        url = url.set(query={**_PATIENCE, **url.query, **fixed})
    try:
        # Without `hide_parameters`, a failed write would put shuffles in the log.
        engine = create_engine(url, hide_parameters=True, pool_recycle=-1 if is_sqlite else 600)
    except ImportError:
        package = _PACKAGES.get(driver := url.get_driver_name(), driver)
        raise DozenError(
            f"The database {shown(url)} needs its driver: pip install {package}"
        ) from None
    except (SQLAlchemyError, ValueError) as error:
        raise DozenError(f"Can't open the database {shown(url)}: {reason(error)}.") from None
    # Many rows go in one statement. Row by row, the thread would queue for the GIL after each.
    engine.dialect.use_insertmanyvalues_wo_returning = engine.dialect.supports_multivalues_insert
    if is_sqlite:
        event.listen(engine, "connect", _prepare_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
    return engine


@contextmanager
def explained(engine: Engine) -> Iterator[None]:
    """Turns a failure to use a database into a sentence."""
    where = shown(engine.url)
    try:
        yield
    except CommandError:
        engine.dispose()
        raise DozenError(
            f"The database {where} belongs to a newer Dozen, or to another program."
        ) from None
    except (SQLAlchemyError, sqlite3.Error, ValueError) as error:
        engine.dispose()
        raise DozenError(f"Can't open the database {where}: {reason(error)}.") from None


def file_of(engine: Engine) -> Path | None:
    """A SQLite database's file, however its URL spells it. None for any other database."""
    if engine.dialect.name != "sqlite":
        return None
    with engine.connect() as connection:
        file = connection.exec_driver_sql("PRAGMA database_list").all()[0].file
    return Path(file).resolve() if file else None


def migrate(engine: Engine, revision: str = "head") -> None:
    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":  # the others wait, and then find nothing to do
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        config.attributes["connection"] = connection
        command.upgrade(config, revision)


def shown(url: URL) -> str:
    """Without its query, where a password may also be."""
    return url.set(query={}).render_as_string(hide_password=True)


def reason(error: BaseException) -> str:
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).strip().partition("\n")[0].rstrip(".")


def _default_url() -> URL:
    folder = platformdirs.user_data_path("dozen", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds everyone's cards
    except OSError as error:
        raise DozenError(f"Can't make {folder}: {error.strerror}. Try --db.") from None
    return URL.create("sqlite", database=str(folder / "dozen.db"))


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver's own transactions leave out migrations
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on a Mac, a plain sync stops at the disk's cache


def _begin_sqlite(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")
