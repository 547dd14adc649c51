"""A server's place among the others: a name, an advisory lock on it, and a channel of that name.

A server is alive for as long as PostgreSQL says that it holds its lock. The lock ends with its
connection, which PostgreSQL closes if the server falls silent. A server that has lost its place
forgets every party, and comes back under a new name.
"""

import asyncio
import logging
import secrets
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from typing import Any, Protocol

import psycopg
from pydantic_core import to_json
from sqlalchemy import URL

from dozen.engine.errors import DozenError
from dozen.server.cluster.parcels import Unpacker, pack
from dozen.server.db.connection import reason, shown
from dozen.server.db.store import OUTAGE_SECONDS, NoDatabase

SILENCE_SECONDS = 5  # after which a server counts as dead
_TRUSTED_SECONDS = SILENCE_SECONDS - 1
_ROLL_CALL_SECONDS = 0.25
_REJOIN_SECONDS = 0.2

_THE_DEAD = """
    SELECT name FROM (SELECT name FROM servers UNION SELECT unnest(%s::text[])) AS known
    WHERE name <> %s AND pg_try_advisory_xact_lock_shared(hashtextextended(name, 0))
"""
_NOTIFY = """
    SELECT count(pg_notify(notice->>0, notice->>1)) FROM json_array_elements(%s::json) AS notice
"""

Connection = psycopg.AsyncConnection[tuple[Any, ...]]
logger = logging.getLogger("dozen")


def require_notifications(url: URL) -> None:
    """A pooler that shares out its sessions accepts LISTEN, and then passes nothing on."""
    address, channel = _address_of(url), secrets.token_hex(16)
    try:
        with (
            psycopg.connect(address, autocommit=True) as listener,
            psycopg.connect(address, autocommit=True) as sender,
        ):
            listener.execute(f'LISTEN "{channel}"')
            sender.execute(f'NOTIFY "{channel}"')
            heard = list(listener.notifies(timeout=SILENCE_SECONDS, stop_after=1))
    except psycopg.Error as error:
        raise DozenError(f"Can't listen to the database {shown(url)}: {reason(error)}.") from None
    if not heard:
        raise DozenError(
            f"The database {shown(url)} passes on no notifications, as happens behind a pooler "
            "in transaction mode. Connect to it directly, or in session mode.",
            code="no_notifications",
        )


def _address_of(url: URL) -> str:
    return url.set(drivername="postgresql").render_as_string(hide_password=False)


class Participant(Protocol):
    def begin(self, name: str | None) -> None:
        """Start afresh under this name, or with None have no place."""

    def hear(self, message: list[Any]) -> None: ...

    def partners(self) -> set[str]:
        """The servers whose death it must be told of."""

    def note_dead(self, dead: set[str]) -> None: ...


class Membership:
    def __init__(self, url: URL, member: Participant) -> None:
        self.name: str | None = None
        self._address = _address_of(url)
        self._member = member
        self._trusted_until = 0.0
        self._confirmed = asyncio.Event()
        self._outbox: defaultdict[str, list[Any]] = defaultdict(list)
        self._has_post, self._all_sent = asyncio.Event(), asyncio.Event()

    @property
    def is_current(self) -> bool:
        """False on waking from a pause, until it is known that the lock has outlived it."""
        return time.monotonic() < self._trusted_until

    async def confirm(self) -> None:
        try:
            async with asyncio.timeout(OUTAGE_SECONDS):
                while not self.is_current:
                    self._confirmed.clear()
                    await self._confirmed.wait()
        except TimeoutError:
            raise NoDatabase from None

    def send(self, to: str, message: list[Any]) -> None:
        """It arrives, and in order, unless one of the two servers loses its place."""
        self._outbox[to].append(message)
        self._all_sent.clear()
        self._has_post.set()

    async def flush(self) -> None:
        if self.name is not None:
            await self._all_sent.wait()

    async def keep(self) -> None:
        """Hold a place until cancelled."""
        complaint = None
        while True:
            try:
                await self._belong()
            except Exception as error:
                if complaint != (complaint := reason(error) or type(error).__name__):
                    logger.warning("This server has lost the database: %s.", complaint)
            await asyncio.sleep(_REJOIN_SECONDS)

    async def _belong(self) -> None:
        # Whoever knows a name can send requests to it, so only its hash is ever in plain sight.
        name = secrets.token_hex(16)
        async with AsyncExitStack() as stack:
            # The lock has a connection to itself: a busy one would never be found silent.
            listener, sender, holder = [await self._connect(stack) for _ in range(3)]
            await listener.execute(f'LISTEN "{name}"')
            await holder.execute(f"SET idle_session_timeout = '{SILENCE_SECONDS}s'")
            await holder.execute("SELECT pg_advisory_lock(hashtextextended(%s, 0))", [name])
            await holder.execute("INSERT INTO servers VALUES (%s)", [name])
            self._begin(name)
            logger.info("This server has joined the service.")
            duties = self._call_roll(holder, name), self._listen(listener), self._post(sender)
            tasks = [asyncio.create_task(duty) for duty in duties]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                done.pop().result()
            finally:
                self._begin(None)
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)

    async def _connect(self, stack: AsyncExitStack) -> Connection:
        connection = await psycopg.AsyncConnection.connect(self._address, autocommit=True)
        stack.push_async_callback(connection.close)
        return connection

    def _begin(self, name: str | None) -> None:
        self.name, self._trusted_until = name, 0.0
        self._member.begin(name)
        self._outbox.clear()
        self._all_sent.set()

    async def _call_roll(self, holder: Connection, name: str) -> None:
        while True:
            asked_at = time.monotonic()
            answer = await holder.execute(_THE_DEAD, [list(self._member.partners()), name])
            if dead := {row[0] for row in await answer.fetchall()}:
                self._member.note_dead(dead)
            self._trusted_until = asked_at + _TRUSTED_SECONDS
            self._confirmed.set()
            await asyncio.sleep(_ROLL_CALL_SECONDS)

    async def _listen(self, listener: Connection) -> None:
        unpacker = Unpacker()
        async for notice in listener.notifies():
            for message in unpacker.add(notice.payload):
                self._member.hear(message)

    async def _post(self, sender: Connection) -> None:
        while await self._has_post.wait():
            self._has_post.clear()
            post, self._outbox = self._outbox, defaultdict(list)
            notices = [(to, piece) for to, messages in post.items() for piece in pack(messages)]
            await sender.execute(_NOTIFY, [to_json(notices).decode()])
            if not self._outbox:
                self._all_sent.set()
