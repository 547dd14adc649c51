"""Takes well-formed moves straight to their route's work.

FastAPI's routing and dependencies cost more than a move itself. Anything that is not a good
move goes the ordinary way, having changed nothing, and gets its reason there.
"""

import re

from fastapi import HTTPException, Request
from fastapi.exception_handlers import http_exception_handler
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from dozen.engine.errors import IllegalMove
from dozen.web import bodies
from dozen.web.guard import body_of
from dozen.web.routes.common import visit_by
from dozen.web.routes.playing import make_moves

_MOVES = re.compile(r"/api/tables/(\w+)/moves")


class Shortcut:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and _MOVES.fullmatch(scope["path"])
        if not found:
            await self._app(scope, receive, send)
            return
        request = Request(scope)
        try:
            body = bodies.Moves.model_validate_json(body_of(request))
            answer = await make_moves(await visit_by(request, found[1]), body)
        except HTTPException as refusal:
            answer = await http_exception_handler(request, refusal)
        except (ValidationError, IllegalMove):
            await self._app(scope, receive, send)
            return
        await answer(scope, receive, send)
