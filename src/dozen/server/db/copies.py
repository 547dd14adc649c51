"""Backups, which are SQLite files whatever the database, and putting one into a database."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from alembic.migration import MigrationContext
from sqlalchemy import JSON, URL, Connection, Engine, MetaData, inspect, select
from sqlalchemy.exc import IntegrityError

from dozen.engine.errors import DozenError
from dozen.server.db.connection import engine_for, explained, file_of, migrate, open_database, shown
from dozen.server.db.lock import AlreadyServed, FileLock

_ROWS_AT_A_TIME = 1000
# Each after those that it refers to.
_COPIED = ("parties", "tables", "changes", "chat", "private_keys")
_COUNT = "SELECT count(plan) FROM tables"


def back_up(url: URL, file: Path) -> int:
    """Copy one moment of a database, and count its tables. Only a whole copy replaces `file`."""
    file = file.resolve()
    if file.exists() and not _is_database(file):
        raise DozenError(f"{file} is there already, and is not a backup. Choose another name.")
    if Path(f"{file}-wal").exists() or Path(f"{file}-lock").exists():
        raise DozenError(f"{file} is a server's own database. Choose another name.")
    try:
        with tempfile.TemporaryDirectory(".part", ".dozen-", file.parent) as folder:
            copy = Path(folder, "copy.db")
            if url.get_backend_name() == "sqlite":
                _snapshot(_sqlite_file(url), copy)
            else:
                _export(url, copy)
            with closing(sqlite3.connect(copy)) as database:
                database.execute("PRAGMA journal_mode = DELETE")  # one file, even once it is read
                (count,) = database.execute(_COUNT).fetchone()
            copy.chmod(0o600)  # it holds everyone's cards
            with copy.open("r+b") as written:
                os.fsync(written.fileno())
            copy.replace(file)
    except OSError as error:
        raise DozenError(f"Can't write {file}: {error.strerror}.") from None
    return int(count)


def restore(file: Path, url: URL) -> int:
    """Add a SQLite file's tables to a database, all or none, and count them."""
    file = file.resolve()
    with ExitStack() as stack:
        if Path(f"{file}-lock").exists():
            try:
                stack.enter_context(closing(FileLock(file)))
            except AlreadyServed:
                raise DozenError(
                    f"Dozen is running on {file}. Stop it first, or its next moves are left behind."
                ) from None
        copy = Path(stack.enter_context(tempfile.TemporaryDirectory()), "copy.db")
        _snapshot(file, copy)
        source = stack.enter_context(_disposed(open_database(_url_of(copy))))
        target = stack.enter_context(_disposed(engine_for(url)))
        with explained(target):
            if served := file_of(target):
                stack.enter_context(closing(FileLock(served)))
            migrate(target)
            try:
                with source.connect() as reader, target.begin() as writer:
                    return _copy_rows(reader, writer)
            except IntegrityError:
                raise DozenError(
                    f"{shown(url)} has some of those tables already, so none was added."
                ) from None


def _sqlite_file(url: URL) -> Path:
    """Found without connecting, which would make the file if it was missing."""
    name = (url.database or "").removeprefix("file:" if url.query.get("uri") else "")
    if name in ("", ":memory:"):
        raise DozenError("A database in memory can't be backed up.")
    return Path(name).resolve()


def _snapshot(file: Path, copy: Path) -> None:
    if not file.exists():
        raise DozenError(f"There is no database at {file}.")
    if not _is_database(file):
        raise DozenError(f"{file} is not a Dozen database.")
    try:
        with closing(_read(file)) as database:
            database.execute("VACUUM INTO ?", [str(copy)])
    except sqlite3.Error as error:
        raise DozenError(f"Can't copy {file}: {error}.") from None


def _export(url: URL, copy: Path) -> None:
    with _disposed(engine_for(url)) as source, explained(source):
        if not inspect(source).has_table("tables"):
            raise DozenError(f"{shown(url)} is not a Dozen database.")
        one_moment = source.execution_options(isolation_level="REPEATABLE READ")
        with (
            _disposed(engine_for(_url_of(copy))) as target,
            one_moment.connect() as reader,
        ):
            # A backup before an upgrade is of the older schema, and must not change it.
            migrate(target, MigrationContext.configure(reader).get_current_revision() or "head")
            with target.begin() as writer:
                _copy_rows(reader, writer)


def _copy_rows(reader: Connection, writer: Connection) -> int:
    """Both have the same revision, which need not be the latest."""
    schema = MetaData()
    schema.reflect(writer, only=lambda name, _: name in _COPIED)
    for table in (schema.tables[name] for name in _COPIED if name in schema.tables):
        for column in (each for each in table.c if isinstance(each.type, JSON)):
            column.type = JSON(none_as_null=True)
        kept = select(*(column for column in table.c if column.name != "owner"))
        if table.name == "private_keys":  # browsers have subscribed with those that are there
            kept = kept.where(table.c.name.not_in(list(writer.scalars(select(table.c.name)))))
        found = reader.execute(kept.execution_options(yield_per=_ROWS_AT_A_TIME))
        for some in found.mappings().partitions():
            writer.execute(table.insert(), [dict(row) for row in some])
    return int(reader.exec_driver_sql(_COUNT).scalar_one())


def _is_database(file: Path) -> bool:
    try:
        with closing(_read(file)) as database:
            database.execute("SELECT id, plan FROM tables LIMIT 0")
    except sqlite3.Error:
        return False
    return True


def _read(file: Path) -> sqlite3.Connection:
    # Not `ro`, which can't clear away the -wal file that reading makes.
    return sqlite3.connect(f"{file.as_uri()}?mode=rw", uri=True)


def _url_of(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


@contextmanager
def _disposed(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()
