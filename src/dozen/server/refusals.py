"""Every kind of refusal, as a status and one sentence."""

from fastapi import HTTPException
from fastapi.responses import JSONResponse
from starlette.types import Receive, Scope, Send

from dozen.api import status_of
from dozen.engine.errors import DozenError
from dozen.host.errors import BadToken, TooMany

COME_AGAIN = 1012  # a WebSocket's close code


async def refusal(_: object, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        return JSONResponse({"detail": error.detail}, error.status_code)
    if not isinstance(error, DozenError):
        return JSONResponse({"detail": "The server failed. Its log says why."}, 500)
    headers = {"WWW-Authenticate": "Bearer"} if isinstance(error, BadToken) else {}
    if isinstance(error, TooMany) and error.wait:
        headers["Retry-After"] = str(error.wait)
    # JSON can spell half a character, which UTF-8 can't.
    detail = str(error).encode(errors="replace").decode()
    return JSONResponse({"detail": detail}, status_of(error), headers)


async def turn_away(scope: Scope, receive: Receive, send: Send, error: Exception) -> None:
    """Refuse a request or a socket that has not reached its route."""
    if scope["type"] == "websocket":
        await send({"type": "websocket.close", "code": 1008})
    else:
        await (await refusal(scope, error))(scope, receive, send)
