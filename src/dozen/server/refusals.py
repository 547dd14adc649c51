"""A refusal as an HTTP answer."""

from collections.abc import Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from dozen.api.refusals import BadRequest, Failed, WrongMethod, body_of, no_route, status_of
from dozen.api.routing import lang_in
from dozen.engine.errors import DozenError
from dozen.engine.words import say
from dozen.host.errors import BadField, BadToken, TooMany
from dozen.locale import language


def lang_of(scope: Mapping[str, Any]) -> str | None:
    query: bytes = scope.get("query_string", b"")
    return lang_in(query.decode(errors="replace")) if query else None


async def refusal(scope: Mapping[str, Any], error: Exception) -> Response:
    """A request will do for its scope."""
    headers = dict(getattr(error, "headers", None) or {})
    refused = _as_ours(error)
    if isinstance(refused, BadToken):
        headers["WWW-Authenticate"] = "Bearer"
    if "allowed" in refused.values:
        headers["Allow"] = str(refused.values["allowed"])
    if isinstance(refused, TooMany) and refused.wait:
        headers["Retry-After"] = str(refused.wait)
    body = body_of(refused, language(lang_of(scope)))
    return Response(body, status_of(refused), headers, "application/json")


async def turn_away(scope: Scope, receive: Receive, send: Send, error: Exception) -> None:
    """Refuse a request, or a socket's handshake, that has not reached its route."""
    await (await refusal(scope, error))(scope, receive, send)


def _as_ours(error: Exception) -> DozenError:
    match error:
        case DozenError():
            return error
        case HTTPException(status_code=404):
            return no_route()
        case HTTPException(status_code=405):
            return WrongMethod("That address does not take that method.")
        case RequestValidationError():
            return BadField(f"Bad {error.errors()[0]['loc'][-1]}.")
        case HTTPException():
            return BadRequest("The request can't be read.")
    return Failed(say("The server failed. Its log says why."))
