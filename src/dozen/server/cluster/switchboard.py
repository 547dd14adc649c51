"""Brings every request and socket for a table to the server that owns its party."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any
from weakref import WeakSet

from starlette.types import ASGIApp, Receive, Scope, Send

from dozen.api.dispatch import Api
from dozen.api.refusals import COME_AGAIN
from dozen.engine.errors import DozenError
from dozen.engine.words import say
from dozen.host import limits
from dozen.host.errors import Unavailable
from dozen.host.keys import TABLE_ID
from dozen.host.party.room import Room
from dozen.server.cluster.calls import DONE, END, LOST, MOVED, OPEN, Call, unpacked_scope
from dozen.server.cluster.membership import Membership
from dozen.server.cluster.ownership import TAKEN, SharedStore
from dozen.server.refusals import refusal, turn_away
from dozen.server.routes.operations import fields_in

_AT_A_TABLE = re.compile(rf"/api/tables/({TABLE_ID.pattern})(?:/|$)")
_TRIES = 40
_PAUSE_SECONDS = 0.05
_GOODBYE_SECONDS = 2
_OWNERS_REMEMBERED = 50_000
_UNSURE = say("The table's server stopped before it answered. Look, and try again.")

logger = logging.getLogger("dozen")


class Switchboard:
    def __init__(self, root: object, api: Api, store: SharedStore) -> None:
        self.membership = Membership(store.url, self)
        self._root, self._api, self._lobby, self._store = root, api, api.lobby, store
        self._owners: dict[str, str] = {}  # as last seen, of parties that are elsewhere
        self._asked_here: WeakSet[Room] = WeakSet()
        self._calls: dict[str, Call] = {}
        self._tasks: dict[asyncio.Task[None], str] = {}  # each with its kind
        self._is_leaving = False

    def before(self, app: ASGIApp) -> ASGIApp:
        """As middleware."""
        self._app = app
        return self._route

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        place = asyncio.create_task(self.membership.keep())
        with suppress(Unavailable):  # the log says why, and the health route that it is so
            await self.membership.confirm()
        yield
        self._is_leaving = True
        with suppress(TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                while "http" in self._tasks.values():
                    await asyncio.sleep(_PAUSE_SECONDS)
                self._lobby.close()
                await self.membership.flush()
        place.cancel()
        await asyncio.wait([place])
        for task in self._tasks:
            task.cancel()

    # What the membership tells its member.

    def begin(self, name: str | None) -> None:
        self._store.owner = name
        self._lobby.close()
        self._owners.clear()
        for call in self._calls.values():
            call.hear(LOST)

    def hear(self, message: list[Any]) -> None:
        kind, sender, subject, content = message
        if kind == TAKEN:
            self._lobby.forget(subject)
        elif kind == OPEN:
            call = self._calls[subject] = Call(self.membership, sender, subject)
            self._start(self._answer(call, unpacked_scope(content)), content["type"])
        elif subject in self._calls:
            self._calls[subject].hear(content)

    def partners(self) -> set[str]:
        return {call.partner for call in self._calls.values()}

    def note_dead(self, dead: set[str]) -> None:
        self._owners = {party: name for party, name in self._owners.items() if name not in dead}
        for call in self._calls.values():
            if call.partner in dead:
                call.hear(LOST)
        if not self._is_leaving and "adoption" not in self._tasks.values():
            self._start(self._adopt(dead), "adoption")

    # A visitor's request.

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        try:
            if scope.get("method") == "POST" and not self.membership.is_current:  # may make a table
                await self.membership.confirm()
            named = _AT_A_TABLE.match(path)
            if named and await self._pass_on(named[1], scope, receive, send):
                return
        except DozenError as error:
            await turn_away(scope, receive, send, error)
        except asyncio.CancelledError:  # this server is stopping, and can wait no longer
            with suppress(OSError, RuntimeError):
                await turn_away(scope, receive, send, Unavailable(_UNSURE, code="unsure"))
        else:
            await self._app(scope, receive, send)

    async def _pass_on(self, table_id: str, scope: Scope, receive: Receive, send: Send) -> bool:
        """Have the table's owner serve it. False if that is this server, or nobody."""
        if (party_id := await self._lobby.party_id_of(table_id)) is None:
            return False
        route = scope.get("dozen.route")
        may_repeat = route is None or route.operation.may_repeat(fields_in(route, scope))
        admit = partial(self._api.admit, scope["dozen.who"]._replace(is_admitted=False))
        for tries in range(_TRIES):
            if not self.membership.is_current:
                await self.membership.confirm()
            # What can't be sent twice must not be sent to a server that died a moment ago.
            owner = await self._owner(party_id, from_memory=may_repeat)
            if owner is None:
                return False
            if owner == self.membership.name:
                with suppress(DozenError):  # the route will say why
                    self._asked_here.add(await self._lobby.find(table_id))
                return False
            call = Call(self.membership, owner)
            self._calls[call.id] = call
            try:
                ending = await call.place(scope, receive, send, admit, insist=tries > 0)
            except (OSError, RuntimeError):  # both mean that the visitor's socket has closed
                return True
            finally:
                del self._calls[call.id]
            if call.is_answered:
                if ending != DONE and scope["type"] == "websocket":
                    with suppress(OSError, RuntimeError):
                        await send({"type": "websocket.close", "code": COME_AGAIN})
                return True
            self._owners.pop(party_id, None)
            if ending != MOVED and not may_repeat:
                break
            await asyncio.sleep(_PAUSE_SECONDS if tries else 0)
        raise Unavailable(_UNSURE, code="unsure")

    async def _owner(self, party_id: str, *, from_memory: bool) -> str | None:
        if (room := self._lobby.open.get(party_id)) and not room.is_closed:
            return self.membership.name
        if from_memory and party_id in self._owners:
            return self._owners[party_id]
        owner = await self._store.claim(party_id)
        if len(self._owners) >= _OWNERS_REMEMBERED:
            self._owners.clear()
        if owner is not None and owner != self.membership.name:
            self._owners[party_id] = owner
        return owner

    # Another server's request.

    async def _answer(self, call: Call, scope: Scope) -> None:
        ending = MOVED
        try:
            if await self._will_serve(scope) and not call.has_ended:
                scope["app"] = self._root
                if scope["type"] == "http":
                    scope["dozen.route"] = self._api.router.find(scope["method"], scope["path"])
                ending = LOST
                await call.answer(self._serve, scope)
                ending = DONE
        finally:
            call.tell(END, ending)
            del self._calls[call.id]

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except Exception as error:
            logger.exception("A request failed.")
            if scope["type"] == "http":
                await (await refusal(scope, error))(scope, receive, send)

    async def _will_serve(self, scope: Scope) -> bool:
        """A party that nobody has asked this server for moves to where it is asked for."""
        with suppress(Unavailable):
            if (party_id := await self._lobby.party_id_of(scope["path"].split("/")[3])) is None:
                return True
            if not self.membership.is_current:
                await self.membership.confirm()
            if self._is_leaving:
                return False
            room = self._lobby.open.get(party_id)
            is_unused = room and not room.presence.listeners and not room.lock.locked()
            if room and is_unused and room not in self._asked_here and not scope["insist"]:
                self._lobby.forget(party_id)
                await self._store.release(party_id, room.revision)
                return False
            return await self._owner(party_id, from_memory=False) in (None, self.membership.name)
        return False

    async def _adopt(self, dead: set[str]) -> None:
        """Load the dead's parties, so that their bots and timers carry on before anyone asks."""
        adopted = 0
        with suppress(Unavailable):
            for name in dead:
                while not self._is_leaving:
                    has_room = len(self._lobby.open) < limits.TABLES_IN_MEMORY
                    if (some := await self._store.adopt(name, has_room=has_room)) is None:
                        break
                    await asyncio.gather(*map(self._lobby.find, some), return_exceptions=True)
                    adopted += len(some)
        if adopted:
            logger.info("This server has taken on %d parties from one that has gone.", adopted)

    def _start(self, work: Coroutine[None, None, None], kind: str) -> None:
        task = asyncio.create_task(work)
        self._tasks[task] = kind
        task.add_done_callback(self._tasks.pop)
