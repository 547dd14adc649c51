"""The API, as the page's Web Worker serves it: the server's operations, with no server."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from urllib.parse import unquote

from dozen.api import OPERATIONS
from dozen.api.dispatch import Api, Who
from dozen.api.refusals import Failed, body_of, status_of
from dozen.api.routing import lang_in
from dozen.engine.errors import DozenError, MissingExtra
from dozen.engine.words import say
from dozen.host.errors import NotFound
from dozen.host.lobby import Lobby
from dozen.host.surroundings import Clock, Surroundings
from dozen.site import backups
from dozen.site.store import BrowserStore, Database
from dozen.site.thinker import WorkerThinker, at_once

_NEEDS_MORE = say("This needs Dozen installed on a computer: it is too big a job for a browser.")

logger = logging.getLogger("dozen")


class Service:
    def __init__(self, database: Database, send: Callable[[str], Awaitable[str]]) -> None:
        thinker = WorkerThinker(send)
        self.lobby = Lobby(Surroundings(BrowserStore(database), Clock(), at_once, thinker, thinker))
        self.api = Api(self.lobby, [*OPERATIONS, backups.export_games, backups.import_games])
        self._tidying = asyncio.ensure_future(self.lobby.keep_tidy())
        self._sockets: dict[int, asyncio.Queue[str | None]] = {}  # what the page has said on each

    async def answer(
        self, method: str, address: str, token: str, body: bytes, *guest: str
    ) -> tuple[int, str]:
        """The status and JSON for a request. A guest's comes with their line's id and party."""
        path, _, query = address.partition("?")
        who = _who(guest, token)._replace(lang=lang_in(query))
        try:
            if (route := self.api.router.find(method, unquote(path))) is None:
                raise NotFound(
                    say("That needs a Dozen server, and this page has none."), code="no_route"
                )
            fields = route.fields(query, bytes(body))
            answer = await self.api.dispatch(route.operation, who, fields)
            return route.operation.status, answer if isinstance(answer, str) else json.dumps(answer)
        except (ModuleNotFoundError, MissingExtra):
            refusal: DozenError = MissingExtra(_NEEDS_MORE)
        except DozenError as error:
            refusal = error
        except Exception:
            logger.exception("An operation failed.")
            refusal = Failed(say("Something went wrong. Try loading the page again."))
        return status_of(refusal), body_of(refusal, who.language)

    def listen(
        self, key: int, address: str, hello: str, push: Callable[[str], object], *guest: str
    ) -> Awaitable[tuple[int, str]]:
        """What a table's WebSocket does, until `hang_up`. It gives a close code and a reason."""
        said = self._sockets[key] = asyncio.Queue()  # at once, since `hang_up` may come next
        said.put_nowait(hello)

        async def send(message: str) -> None:
            push(message)

        async def attend() -> tuple[int, str]:
            try:
                table_id = unquote(address.removeprefix("/api/tables/").removesuffix("/live"))
                return await self.api.attend(table_id, _who(guest), said.get, send)
            finally:
                del self._sockets[key]

        return attend()

    def hang_up(self, key: int) -> None:
        if key in self._sockets:
            self._sockets[key].put_nowait(None)

    async def party_of(self, table_id: str) -> str:
        return await self.lobby.party_id_of(table_id) or ""

    def forget(self, table_id: str) -> None:
        """Another tab has written. It names each of the party's tables, and so the party too."""
        self.lobby.forget(table_id)


def _who(guest: tuple[str, ...], token: str = "") -> Who:
    if not guest:
        return Who(token=token or None)
    line, party = guest
    return Who(line, token or None, party=party)
