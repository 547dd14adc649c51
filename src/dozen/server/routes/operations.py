"""The API's operations and sockets over ASGI. FastAPI's own layers would cost more than a move."""

import asyncio
import gzip
import re
import traceback
from contextlib import suppress

from pydantic_core import to_json
from starlette.types import ASGIApp, Receive, Scope, Send

from dozen.api.dispatch import Api
from dozen.api.messages.forms import LARGE
from dozen.api.refusals import no_route
from dozen.api.routing import Route
from dozen.engine.errors import DozenError
from dozen.server.refusals import turn_away

_LIVE = re.compile("/api/tables/([^/]+)/live")


class Operations:
    """Middleware. What the guard found no operation for goes on to `app`."""

    def __init__(self, app: ASGIApp, api: Api) -> None:
        self._app, self._api = app, api

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if route := scope.get("dozen.route"):
            try:
                await self._answer(route, scope, send)
            except DozenError as error:
                await turn_away(scope, receive, send, error)
                _let_go(error)
        elif scope["type"] != "websocket":
            await self._app(scope, receive, send)
        elif live := _LIVE.fullmatch(scope["path"]):
            with suppress(OSError, RuntimeError):  # both mean that the socket has closed
                await self._attend(live[1], scope, receive, send)
        else:
            await turn_away(scope, receive, send, no_route())

    async def _answer(self, route: Route, scope: Scope, send: Send) -> None:
        fields = fields_in(route, scope)
        answer = await self._api.dispatch(route.operation, scope["dozen.who"], fields)
        body = answer.encode() if isinstance(answer, str) else to_json(answer)
        headers = [(b"content-type", b"application/json")]
        if len(body) > LARGE and b"gzip" in dict(scope["headers"]).get(b"accept-encoding", b""):
            body = await asyncio.to_thread(gzip.compress, body, 6, mtime=0)
            headers.append((b"content-encoding", b"gzip"))
        headers.append((b"content-length", b"%d" % len(body)))
        status = route.operation.status
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    async def _attend(self, table_id: str, scope: Scope, receive: Receive, send: Send) -> None:
        async def hear() -> str | None:
            event = await receive()
            return None if event["type"] == "websocket.disconnect" else event.get("text") or ""

        await receive()  # its opening
        await send({"type": "websocket.accept"})
        code, reason = await self._api.attend(
            table_id,
            scope["dozen.who"],
            hear,
            lambda text: send({"type": "websocket.send", "text": text}),
        )
        await send({"type": "websocket.close", "code": code, "reason": reason})


def fields_in(route: Route, scope: Scope) -> dict[str, object]:
    query = scope["query_string"].decode(errors="replace")
    return route.fields(query, scope.get("dozen.body", b""))


def _let_go(error: BaseException | None) -> None:
    """An error's frames hold the upload, in cycles that the collector would be slow to find."""
    while error is not None:
        traceback.clear_frames(error.__traceback__)
        error.__traceback__, error = None, error.__context__
