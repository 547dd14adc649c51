"""The API, as the page's Web Worker serves it: the server's operations, with no server.

Only the page itself can call, so the types of fields are taken on trust.
"""

import asyncio
import json
import logging
import re
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

from dozen.api import OPERATIONS
from dozen.api.operation import Caller, Operation
from dozen.api.refusals import COME_AGAIN, Failed, body_of, closing_of, status_of
from dozen.engine.errors import DozenError, MissingExtra
from dozen.host.errors import NotFound
from dozen.host.lobby import Lobby
from dozen.host.surroundings import Clock, Surroundings
from dozen.host.table.presence import Listener
from dozen.site import backups
from dozen.site.store import BrowserStore, Database
from dozen.site.thinker import WorkerThinker, at_once

_ROUTES = [
    (re.compile("/api/" + re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", operation.name)), operation)
    for operation in (*OPERATIONS, backups.export_games, backups.import_games)
]
_NEEDS_MORE = "This needs Dozen installed on a computer: it is too big a job for a browser."

logger = logging.getLogger("dozen")


class Service:
    def __init__(self, database: Database, send: Callable[[str], Awaitable[str]]) -> None:
        thinker = WorkerThinker(send)
        self.lobby = Lobby(Surroundings(BrowserStore(database), Clock(), at_once, thinker, thinker))
        self._tidying = asyncio.ensure_future(self.lobby.keep_tidy())
        self._sockets: dict[int, Listener | None] = {}

    async def answer(self, method: str, address: str, token: str, body: bytes) -> tuple[int, str]:
        """A request's status and JSON."""
        try:
            answer = await self._perform(method, address, token or None, bytes(body))
            return 200, answer if isinstance(answer, str) else json.dumps(answer)
        except ModuleNotFoundError:
            refusal: DozenError = MissingExtra(_NEEDS_MORE)
        except DozenError as error:
            refusal = MissingExtra(_NEEDS_MORE) if isinstance(error, MissingExtra) else error
        except Exception:
            logger.exception("An operation failed.")
            refusal = Failed("Something went wrong. Try loading the page again.")
        return status_of(refusal), body_of(refusal)

    def listen(
        self, key: int, address: str, hello: str, push: Callable[[str], object]
    ) -> Awaitable[tuple[int, str]]:
        """What a table's WebSocket does, until `hang_up`. It gives a close code and a reason."""
        self._sockets[key] = None
        return self._attend(key, unquote(address.split("/")[-2]), json.loads(hello), push)

    def hang_up(self, key: int) -> None:
        if listener := self._sockets.pop(key, None):
            listener.hang_up()

    def forget(self, table_id: str) -> None:
        """The stored table has changed, so it must be loaded again."""
        if room := self.lobby.open.get(table_id):
            room.close()

    async def _attend(
        self, key: int, table_id: str, wishes: dict[str, Any], push: Callable[[str], object]
    ) -> tuple[int, str]:
        try:
            visit = await Caller(self.lobby).visit(table_id, wishes.pop("token", None))
            async with visit.room.broadcast.attend(visit.place, **wishes) as listener:
                if key in self._sockets:  # or else the page has hung up already
                    self._sockets[key] = listener
                    while (message := await listener.outbox.get()) is not None:
                        push(message)
        except DozenError as error:
            return closing_of(error)
        finally:
            self._sockets.pop(key, None)
        return COME_AGAIN, ""

    async def _perform(self, method: str, address: str, token: str | None, body: bytes) -> object:
        url = urlsplit(address)
        operation, fields = _route(method, url.path)
        if "file" in operation.fields:
            fields["file"] = body
        elif body:
            fields |= {key: it for key, it in json.loads(body).items() if key in operation.fields}
        for key, values in parse_qs(url.query).items():
            if key in operation.fields:
                fields[key] = _typed(str(operation.fields[key].annotation), values)
        asker: Any = Caller(self.lobby)
        if operation.is_at_table:
            asker = await asker.visit(fields.pop("id"), token)
        return await operation.work(asker, **fields)


def _route(method: str, path: str) -> tuple[Operation, dict[str, Any]]:
    for pattern, operation in _ROUTES:
        if (found := pattern.fullmatch(path)) and operation.is_command == (method == "POST"):
            return operation, {key: unquote(part) for key, part in found.groupdict().items()}
    raise NotFound("That needs a Dozen server, and this page has none.", code="no_route")


def _typed(annotation: str, values: list[str]) -> object:
    """A query's text is text if its field says so, and else a number or a flag."""
    read = [
        value if re.search(r"\b(str|Literal)\b", annotation) else json.loads(value)
        for value in values
    ]
    return read if "list[" in annotation else read[-1]
