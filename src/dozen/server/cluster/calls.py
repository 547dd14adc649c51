"""A request or socket that is served by another server than the one it came to.

What passes between them is the ASGI conversation itself, so no route needs to know.
"""

import asyncio
import secrets
from collections.abc import Callable
from typing import Any

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dozen.api.dispatch import Who
from dozen.host import limits
from dozen.host.errors import TooMany
from dozen.server.cluster.membership import Membership

# Each message is [kind, sender, the call's id, content].
OPEN, EVENT, END = "open", "event", "end"
# How a call ends: it was served; the table is not there; one of the two servers has gone.
DONE, MOVED, LOST = "done", "moved", "lost"

_SCOPE = ("type", "http_version", "method", "scheme", "path", "root_path", "client", "server")
_MOST_UNREAD = 2 * limits.UNSENT_MESSAGES


class Call:
    """One end of the conversation."""

    def __init__(self, membership: Membership, partner: str, call_id: str | None = None) -> None:
        self.partner, self.id = partner, call_id or secrets.token_hex(8)
        self.is_answered = self.has_ended = False
        self._membership, self._me = membership, membership.name
        self._inbox: asyncio.Queue[Message | str] = asyncio.Queue()

    def tell(self, kind: str, content: object) -> None:
        if self._membership.name == self._me:
            self._membership.send(self.partner, [kind, self._me, self.id, content])

    def hear(self, content: Message | str) -> None:
        """An event, or how the call has ended. A reader that has stalled is let go."""
        self.has_ended |= isinstance(content, str)
        if self._inbox.qsize() <= _MOST_UNREAD:
            self._inbox.put_nowait(LOST if self._inbox.qsize() == _MOST_UNREAD else content)

    async def place(
        self,
        scope: Scope,
        receive: Receive,
        send: Send,
        admit: Callable[[], object],
        *,
        insist: bool,
    ) -> str:
        """Pass a visitor's request on, and its answers back. Returns how that ended."""
        self.tell(OPEN, _packed_scope(scope) | {"insist": insist})
        scope["dozen.relayed"] = True
        pump, event = None, None
        try:
            while not isinstance(event := await self._inbox.get(), str):
                self.is_answered = True
                await send(_unpacked(event))
                if event["type"] == "websocket.accept":
                    pump = asyncio.create_task(self._pass_on(receive, admit))
            return event
        finally:
            if pump is not None:
                pump.cancel()
            if event not in (DONE, MOVED):
                self.tell(END, LOST)

    async def answer(self, app: ASGIApp, scope: Scope) -> None:
        """Serve a request that another server has passed on."""
        if scope["type"] == "websocket":
            self.hear({"type": "websocket.connect"})
        gone = {"type": f"{scope['type']}.disconnect", "code": 1006}

        async def receive() -> Message:
            event = await self._inbox.get()
            return gone if isinstance(event, str) else _unpacked(event)

        async def send(event: Message) -> None:
            self.tell(EVENT, _packed(event))
            if event["type"] == "websocket.close":
                self.hear(DONE)

        await app(scope, receive, send)

    async def _pass_on(self, receive: Receive, admit: Callable[[], object]) -> None:
        """What a socket says is counted here too, so that no flood reaches the database."""
        event: Message = {"type": ""}
        while event["type"] != "websocket.disconnect":
            if (event := await receive())["type"] == "websocket.receive":
                try:
                    admit()
                except TooMany:
                    self.hear(LOST)
                    return
            if event["type"] != "websocket.connect":
                self.tell(EVENT, _packed(event))


def unpacked_scope(packed: dict[str, Any]) -> Scope:
    scope = _unpacked(packed)
    scope["dozen.body"], scope["query_string"] = scope.pop("body"), scope.pop("bytes")
    scope["dozen.who"] = Who(*scope.pop("who"))
    return scope


def _packed_scope(scope: Scope) -> dict[str, Any]:
    plain = {key: scope[key] for key in _SCOPE if key in scope}
    raw = {"body": scope.get("dozen.body", b""), "bytes": scope["query_string"]}
    return _packed({**plain, **raw, "headers": scope["headers"], "who": scope["dozen.who"]})


def _packed(event: Message) -> dict[str, Any]:
    """JSON has no bytes, so they travel as Latin-1."""
    return _recoded(event, bytes.decode)


def _unpacked(event: Message) -> dict[str, Any]:
    return _recoded(event, str.encode)


def _recoded(event: Message, recode: Any) -> dict[str, Any]:
    event = dict(event)
    for key in ("body", "bytes"):
        if event.get(key) is not None:
            event[key] = recode(event[key], "latin-1")
    if headers := event.get("headers"):
        event["headers"] = [tuple(recode(part, "latin-1") for part in pair) for pair in headers]
    return event
