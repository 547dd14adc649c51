"""The one way in. The server, the static site and the tests all ask through an `Api`."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from dozen.api import OPERATIONS
from dozen.api.callers import Caller
from dozen.api.fields import checked
from dozen.api.operation import Json, Operation, fields_of
from dozen.api.operations.moves import make_moves
from dozen.api.refusals import COME_AGAIN, body_of, closing_of, no_route, status_of
from dozen.api.routing import Router, parsed_object, require_within
from dozen.engine.errors import DozenError
from dozen.engine.words import Language, say, translated
from dozen.host import limits
from dozen.host.errors import BadField, NotAllowed, NotFound, TooMany, Unavailable
from dozen.host.lobby import Lobby
from dozen.host.party.presence import Listener
from dozen.locale import language

SOCKETS_AN_ADDRESS = 200
HELLO_BYTES = 1024
HELLO_SECONDS = 20
MADE_ALREADY = "made_already"  # a store's code for a new party whose id has just been taken
_OF_NO_PARTY = ("ping", "games")  # names that begin so keep nothing, and tell of nobody

Receive = Callable[[], Awaitable[str | None]]  # a socket's next message; None once it has closed
Send = Callable[[str], Awaitable[object]]


class Who(NamedTuple):
    address: str | None = None  # what limits are counted by. None is the host's own machine.
    token: str | None = None
    is_admitted: bool = False  # whether this request has been counted
    party: str | None = None  # the only one that they may reach, if a link to it is their way in
    lang: str | None = None  # a language's code

    @property
    def household(self) -> str | None:
        """A relay's guest has a new address whenever they like, so a party's all count as one."""
        return self.party or self.address

    @property
    def language(self) -> Language | None:
        """None is English, as is any language that Dozen lacks."""
        return language(self.lang) if self.lang else None


def _hello(
    token: str | None = None,
    version: int | None = None,
    since: int = 0,
    lang: str | None = None,
    lean: bool = False,
) -> None:
    """A socket's first message. The token comes in it, since a URL would end up in logs."""


_HELLO = fields_of(_hello)


class Api:
    def __init__(self, lobby: Lobby, operations: Iterable[Operation] = OPERATIONS) -> None:
        self.lobby, self.router = lobby, Router(operations)
        self._named = {(each.name, each.is_command): each for each in operations}
        self._requests = limits.Throttle(limits.REQUESTS, lobby.around.clock)
        self._guests = limits.Throttle(limits.ALL_GUESTS, lobby.around.clock)
        self._sockets: Counter[str | None] = Counter()
        # Told the route, status and seconds of each request that comes by a socket.
        self.on_socket_answer: Callable[[str, int, float], None] = lambda *_: None

    def admit(self, who: Who) -> Who:
        """Count a request. A transport may do this early, to spare itself reading the rest."""
        if who.is_admitted:
            return who
        self._requests.spend(who.address)
        if who.party is not None:
            self._guests.spend(who.party)
        return who._replace(is_admitted=True)

    async def dispatch(
        self, operation: Operation | str, who: Who, fields: Mapping[str, object]
    ) -> Json | str:
        """Check a request and perform it. The answer is in the asker's language.

        An answer that is a `str` is JSON that the operation has translated and written already.
        A name that a query and a command share means the command.
        """
        self.admit(who)
        if isinstance(operation, str):
            operation = self._operation(operation)
        if operation.is_private and who.address is not None:
            raise NotAllowed(say("Only the host's own machine may ask for that."), code="private")
        given = checked(operation.fields, fields)
        if operation.name.startswith("tables/{id}"):
            await self._require_reach(who, given["id"])
        elif who.party is not None and operation.name.partition("/")[0] not in _OF_NO_PARTY:
            raise NotAllowed(say("An invitation opens its own party, and no more."), code="guest")
        caller = Caller(self.lobby, who.household, who.language)
        asker: Any = caller
        if operation.is_at_table:
            asker = await caller.visit(given.pop("id"), who.token)
        try:
            answer = await operation.work(asker, **given)
        except Unavailable as error:
            if error.code != MADE_ALREADY:
                raise
            answer = await operation.work(asker, **given)  # as a repeat of another server's work
        return translated(answer, caller.language)

    async def attend(
        self, table_id: str, who: Who, receive: Receive, send: Send
    ) -> tuple[int, str]:
        """Serve a table's socket until either side ends it. Gives the close code and reason."""
        try:
            with self._counted(self.admit(who).address):
                if (hello := await self._greeting(receive)) is not None:
                    who = who._replace(lang=hello.pop("lang", None) or who.lang)
                    await self._push(table_id, who, hello, receive, send)
        except DozenError as error:
            return closing_of(error, who.language)
        return COME_AGAIN, ""

    def _operation(self, name: str) -> Operation:
        if found := self._named.get((name, True)) or self._named.get((name, False)):
            return found
        raise no_route()

    async def _require_reach(self, who: Who, table_id: str) -> None:
        """Another party's table is refused as one that does not exist."""
        if who.party is not None and who.party != await self.lobby.party_id_of(table_id):
            raise NotFound(say("There is no such table. Check the link."), code="no_table")

    @contextmanager
    def _counted(self, address: str | None) -> Iterator[None]:
        if address is not None and self._sockets[address] >= SOCKETS_AN_ADDRESS:
            raise TooMany(say("Too many connections from your address."))
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    async def _greeting(self, receive: Receive) -> Json | None:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                text = await receive()
            if text is None:
                return None
            if 0 < len(text) <= HELLO_BYTES:
                return checked(_HELLO, parsed_object(text))
        except (TimeoutError, BadField):
            pass
        raise BadField('Send {"token": "…"} first, with null to watch.', code="bad_hello")

    async def _push(
        self, table_id: str, who: Who, hello: Json, receive: Receive, send: Send
    ) -> None:
        await self._require_reach(who, table_id)
        who = who._replace(token=hello.pop("token", None), is_admitted=False)
        visit = await Caller(self.lobby, who.household, who.language).visit(table_id, who.token)
        moving = asyncio.Lock()

        async def take_moves() -> None:
            # Once the room has closed, the party may be another server's.
            while (text := await receive()) is not None and not visit.room.is_closed:
                async with moving:
                    listener.send(await self._answer(text, table_id, self.admit(who)))

        async with visit.attend(**hello) as listener:
            # In tasks of their own, messages do not wake every layer of the transport.
            sender = asyncio.ensure_future(_send_all(listener, send))
            taker = asyncio.ensure_future(take_moves())
            try:
                await asyncio.wait([sender, taker], return_when=asyncio.FIRST_COMPLETED)
                async with moving:  # a move that was cut short would close the room for everyone
                    (sender if sender.done() else taker).result()
            finally:
                sender.cancel()
                taker.cancel()
                del sender, taker  # their errors refer to this frame, and would keep the room

    async def _answer(self, text: str, table_id: str, who: Who) -> str:
        """A socket's message is a request to move, and is answered as its POST would be."""
        require_within(len(text), make_moves.most_bytes)
        if (fields := parsed_object(text)).get("type") != "moves":
            raise BadField('After its hello, a socket takes only {"type": "moves", …}.')
        around, status = self.lobby.around, make_moves.status
        began, fields["id"] = around.clock.now(), table_id
        try:
            body = around.to_json(await self.dispatch(make_moves, who, fields), None)
        except DozenError as error:
            status, body = status_of(error), body_of(error, who.language)
        self.on_socket_answer(make_moves.path, status, around.clock.now() - began)
        return f'{{"type":"answer","status":{status},"body":{body}}}'


async def _send_all(listener: Listener, send: Send) -> None:
    while (message := await listener.outbox.get()) is not None:
        await send(message)
