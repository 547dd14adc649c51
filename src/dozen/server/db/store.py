"""Reading and writing parties, off the event loop. Writes that wait together share a commit."""

import asyncio
import logging
import time
from collections.abc import Callable, Container
from concurrent.futures import Executor, ThreadPoolExecutor

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError, SQLAlchemyError

from dozen.api.dispatch import MADE_ALREADY
from dozen.engine.words import say
from dozen.host.errors import Unavailable
from dozen.host.store import Glimpse, Stored, StoredTable, Write
from dozen.host.surroundings import Arguments, T
from dozen.server.db import rows
from dozen.server.db.connection import engine_for, explained, file_of, migrate, reason
from dozen.server.db.lock import FileLock

OUTAGE_SECONDS = 10  # that a request waits for a database to come back
_CHANGING = say("The table was changing just then. Try once more.")

# A commit costs more than a move, so a busy server lets writes gather. A lone table never waits.
_GATHER_SECONDS = 0.02
_LARGEST_GROUP = 200
_RETRY_SECONDS = 0.2
_READERS = 3
_DELETED_AT_A_TIME = 20

logger = logging.getLogger("dozen")


class NoDatabase(Unavailable):
    def __init__(self) -> None:
        super().__init__(say("The server can't use its database. Try again."), code="no_database")


class _Down(NoDatabase):
    """The database as a whole can't be used, so no write is to blame."""


class SqlStore:
    """For one server. Writes have a thread to themselves, so that no long read holds them up."""

    def __init__(self, url: URL, served_at: str | None = None) -> None:
        self.owner: str | None = None  # of the parties that it makes
        self.on_commit: Callable[[int, float], None] = lambda writes, seconds: None
        self._engine = engine_for(url)
        self._lock: FileLock | None = None
        self._writer = ThreadPoolExecutor(1, "dozen-writer")
        file = self._writer.submit(self._open, served_at).result()
        # A database in memory lives in its one connection, which belongs to its thread.
        is_in_memory = self._engine.dialect.name == "sqlite" and file is None
        self._readers = self._writer if is_in_memory else ThreadPoolExecutor(_READERS, "dozen-read")
        self._waiting: list[tuple[Write, asyncio.Future[Exception | None]]] = []
        self._committer: asyncio.Task[None] | None = None
        self._probe: asyncio.Task[None] | None = None

    async def write(self, write: Write) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        if error := await done:
            raise error

    async def party_of(self, table_id: str) -> str | None:
        return await self._run(self._readers, rows.party_of, table_id)

    async def load(self, party_id: str) -> Stored | None:
        return await self._run(self._readers, rows.load, party_id)

    async def load_table(self, table_id: str) -> StoredTable | None:
        return await self._run(self._readers, rows.load_table, table_id)

    async def glimpse(self, table_id: str) -> Glimpse | None:
        return await self._run(self._readers, rows.glimpse, table_id)

    async def delete(self, party_id: str, revision: int) -> None:
        await self._run(self._writer, rows.delete, party_id, revision)

    def let_go(self, party_id: str, revision: int) -> None:
        """No other server is waiting for it."""

    async def in_use_elsewhere(self, id_start: str) -> str | None:
        return None

    async def delete_older(self, before: float, in_use: Container[str]) -> int:
        """Delete the tables last written before a Unix time, a few between other writes."""
        old, deleted = await self._run(self._readers, rows.older, before), 0
        for start in range(0, len(old), _DELETED_AT_A_TIME):
            some = [each for each in old[start : start + _DELETED_AT_A_TIME] if each not in in_use]
            deleted += await self._run(self._writer, rows.delete_old, some, before)
        return deleted

    def private_key(self, name: str) -> str:
        """For a server that is starting, since this blocks."""

        def read() -> str:
            with self._engine.begin() as connection:
                return rows.private_key(connection, name)

        with explained(self._engine):
            try:
                return self._writer.submit(read).result()
            except IntegrityError:
                return self._writer.submit(read).result()

    async def probe(self) -> None:
        """Try a write. Those who ask together share one, so asking can't crowd out the moves."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._run(self._writer, rows.probe))
            self._probe.add_done_callback(lambda task: task.cancelled() or task.exception())
        await asyncio.shield(self._probe)

    async def close(self) -> None:
        if self._probe is not None:
            self._probe.cancel()
        if self._committer is not None:
            await self._committer
        if self._readers is not self._writer:
            self._readers.shutdown()
        self._writer.submit(self._engine.dispose)
        self._writer.shutdown()
        if self._lock is not None:
            self._lock.close()

    def _check(self) -> None:
        """Refuse a database that can't work, before anything in it is changed."""

    def _open(self, served_at: str | None) -> object:
        try:
            with explained(self._engine):
                if file := file_of(self._engine):
                    self._lock = FileLock(file, served_at)
                self._check()
                migrate(self._engine)
        except BaseException:
            self._engine.dispose()
            if self._lock is not None:
                self._lock.close()
            raise
        return file

    async def _commit_waiting(self) -> None:
        while group := self._waiting[:_LARGEST_GROUP]:
            del self._waiting[:_LARGEST_GROUP]
            await self._commit(group)
            is_busy = len(group) > 1 and len(self._waiting) < _LARGEST_GROUP
            await asyncio.sleep(_GATHER_SECONDS if is_busy else 0)

    async def _commit(self, group: list[tuple[Write, asyncio.Future[Exception | None]]]) -> None:
        """A group that fails is halved, until each write that is to blame fails alone."""
        failure: Exception | None = None
        began = time.monotonic()
        try:
            await self._run(self._writer, rows.write, [write for write, _ in group], self.owner)
            self.on_commit(len(group), time.monotonic() - began)
        except _Down:
            failure = NoDatabase()
        except Exception as error:
            if half := len(group) // 2:
                await self._commit(group[:half])
                await self._commit(group[half:])
                return
            failure = error
        for _, done in group:
            if not done.cancelled():
                done.set_result(failure)

    async def _run(
        self, threads: Executor, work: Callable[[Connection, *Arguments], T], *arguments: *Arguments
    ) -> T:
        """One transaction. Every write is conditional, so trying it again can't double it."""

        def transact() -> T:
            with self._engine.begin() as connection:
                return work(connection, *arguments)

        deadline = time.monotonic() + OUTAGE_SECONDS
        while True:
            try:
                return await asyncio.get_running_loop().run_in_executor(threads, transact)
            except rows.Outdated:
                raise Unavailable(_CHANGING, code="outdated") from None
            except rows.MadeAlready:
                raise Unavailable(_CHANGING, code=MADE_ALREADY) from None
            except SQLAlchemyError as error:
                is_away = self._is_away(error)
                if not is_away or time.monotonic() > deadline:
                    logger.error("The database failed: %s.", reason(error))
                    is_down = is_away or reason(error) == "database is locked"
                    raise (_Down if is_down else NoDatabase)() from None
            await asyncio.sleep(_RETRY_SECONDS)

    def _is_away(self, error: SQLAlchemyError) -> bool:
        """Whether a connection was lost or refused, as it is while a database restarts."""
        if self._engine.dialect.name == "sqlite" or not isinstance(error, DBAPIError):
            return False
        is_refused = isinstance(error, OperationalError) and error.statement is None
        return error.connection_invalidated or is_refused
