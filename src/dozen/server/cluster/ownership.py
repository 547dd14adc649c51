"""A store that servers share, in which each party in memory has one owner.

Taking a party raises its revision, so nothing that its last owner writes afterwards can hold.
"""

import asyncio
import time
from contextlib import suppress
from typing import Any

from sqlalchemy import URL, Connection, event, text

from dozen.engine.errors import DozenError
from dozen.host import limits
from dozen.host.errors import Unavailable
from dozen.host.store import Stored, StoredTable
from dozen.server.cluster.membership import SILENCE_SECONDS, require_notifications
from dozen.server.cluster.parcels import pack
from dozen.server.db import rows
from dozen.server.db.store import NoDatabase, SqlStore

TAKEN = "taken"  # the message to a party's last owner

_OLDEST_POSTGRESQL = 14
_ADOPTED_AT_A_TIME = 20
_IS_FREE = "(owner IS NULL OR pg_try_advisory_xact_lock_shared(hashtextextended(owner, 0)))"

_OWNER = text(f"SELECT owner, {_IS_FREE} AS is_free FROM parties WHERE id = :id")
_CLAIM = text(f"UPDATE parties SET owner = :me WHERE id = :id AND {_IS_FREE}")
_TAKE = text("""
    WITH old AS (SELECT id, owner FROM parties WHERE id = :id FOR NO KEY UPDATE)
    UPDATE parties SET owner = :me, revision = revision + 1 FROM old WHERE parties.id = old.id
    RETURNING old.owner, revision
""")
_TELL = text("SELECT pg_notify(:owner, :notice)")
_RELEASE = text(
    "UPDATE parties SET owner = NULL WHERE (id, owner, revision) = (:id, :me, :revision)"
)
_ADOPT = text(f"""
    UPDATE parties SET owner = CASE WHEN updated > :lately THEN :me END WHERE id IN (
        SELECT id FROM parties WHERE owner = :dead ORDER BY updated DESC
        LIMIT {_ADOPTED_AT_A_TIME} FOR NO KEY UPDATE SKIP LOCKED
    ) RETURNING id, owner
""")
_BURY = text("""
    DELETE FROM servers WHERE name = :dead AND NOT EXISTS (SELECT FROM parties WHERE owner = :dead)
""")
# No timeout of PostgreSQL's own ends a write whose server froze in the middle of a statement.
_END_FROZEN_WRITES = text(f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE (datname, usename, application_name) = (current_database(), current_user, 'dozen server')
    AND backend_xid IS NOT NULL AND wait_event = 'ClientRead'
    AND state_change < now() - interval '{SILENCE_SECONDS} seconds'
""")
_SETTINGS = f"""
    SET application_name = 'dozen server'; SET lock_timeout = '2s';
    SET idle_in_transaction_session_timeout = '{SILENCE_SECONDS}s'
"""


class SharedStore(SqlStore):
    def __init__(self, url: URL) -> None:
        super().__init__(url)
        self.url = self._engine.url
        self._engine.dispose()  # a migration may wait and take long, but nothing after it
        event.listen(self._engine, "connect", _prepare)
        self._releases: set[asyncio.Task[None]] = set()

    async def claim(self, party_id: str) -> str | None:
        """A party's owner, which is this server if none was alive. None if there is no party."""
        return await self._run(self._readers, _claim, party_id, self._me())

    async def load(self, party_id: str) -> Stored | None:
        revision = await self._run(self._readers, _take, party_id, self._me())
        stored = None if revision is None else await super().load(party_id)
        return stored and stored._replace(revision=revision or 0)

    async def load_table(self, table_id: str) -> StoredTable | None:
        return await self._run(self._readers, _load_table, table_id)

    def let_go(self, party_id: str, revision: int) -> None:
        task = asyncio.create_task(self.release(party_id, revision))
        self._releases.add(task)
        task.add_done_callback(self._releases.discard)

    async def release(self, party_id: str, revision: int) -> None:
        with suppress(Unavailable):  # then it stays this server's, which loads it on demand
            fields = {"id": party_id, "me": self._me(), "revision": revision}
            await self._run(self._readers, lambda connection: connection.execute(_RELEASE, fields))

    async def in_use_elsewhere(self, id_start: str) -> str | None:
        return await self._run(self._readers, rows.in_use, id_start)

    async def adopt(self, dead: str, *, has_room: bool) -> list[str] | None:
        """Claim some of a dead server's parties, and free its idle ones. None if none is left."""
        return await self._run(self._readers, _adopt, dead, self._me() if has_room else None)

    async def close(self) -> None:
        for task in self._releases:
            task.cancel()
        await super().close()

    def _check(self) -> None:
        with self._engine.connect() as connection:
            if (connection.dialect.server_version_info or ()) < (_OLDEST_POSTGRESQL,):
                raise DozenError(f"Dozen needs PostgreSQL {_OLDEST_POSTGRESQL} or later.")
        require_notifications(self._engine.url)

    def _me(self) -> str:
        if self.owner is None:
            raise NoDatabase
        return self.owner


def _prepare(connection: Any, _: object) -> None:
    connection.execute(_SETTINGS)
    connection.commit()


def _claim(connection: Connection, party_id: str, me: str) -> str | None:
    while (found := connection.execute(_OWNER, {"id": party_id}).first()) and found.is_free:
        if connection.execute(_CLAIM, {"id": party_id, "me": me}).rowcount:
            return me
    return None if found is None else str(found.owner)


def _take(connection: Connection, party_id: str, me: str) -> int | None:
    taken = connection.execute(_TAKE, {"id": party_id, "me": me}).first()
    if taken is None:
        return None
    if taken.owner not in (None, me):
        (notice,) = pack([[TAKEN, me, party_id, None]])
        connection.execute(_TELL, {"owner": taken.owner, "notice": notice})
    return int(taken.revision)


def _load_table(connection: Connection, table_id: str) -> StoredTable | None:
    # It locks no row, and a very long table takes a while to decode.
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '60s'")
    return rows.load_table(connection, table_id)


def _adopt(connection: Connection, dead: str, me: str | None) -> list[str] | None:
    lately = time.time() - limits.IDLE_SECONDS
    if found := connection.execute(_ADOPT, {"dead": dead, "me": me, "lately": lately}).all():
        return [row.id for row in found if row.owner is not None]
    connection.execute(_END_FROZEN_WRITES)
    connection.execute(_BURY, {"dead": dead})
    return None
