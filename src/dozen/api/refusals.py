"""Every refusal as a status, a sentence for people, and a code for programs."""

import json

from dozen.engine.errors import DozenError, MissingExtra
from dozen.engine.words import Language, translated
from dozen.host import errors

COME_AGAIN = 1012  # a socket's close code, when nothing is wrong with it
_REFUSED = 4000  # plus the status, as a close code
_REASON_BYTES = 123  # all that a WebSocket's closing frame has room for


class BadRequest(DozenError):
    """What arrived is not a request at all."""


class WrongMethod(DozenError):
    """The address is known, but is not asked for in that way."""


class TooSlow(DozenError):
    """The request did not arrive in time."""


class TooLarge(DozenError):
    """The request is past a limit of size."""


class UnknownHost(DozenError):
    """The request came by a name that is not this server's."""


class Failed(DozenError):
    """A fault of Dozen's own. Its cause is in the log, since that could name a hidden card."""


_STATUSES = {
    BadRequest: 400,
    errors.BadToken: 401,
    errors.NotAllowed: 403,
    errors.NotFound: 404,
    WrongMethod: 405,
    TooSlow: 408,
    errors.Conflict: 409,
    TooLarge: 413,
    UnknownHost: 421,
    errors.TooMany: 429,
    Failed: 500,
    MissingExtra: 501,
    errors.Unavailable: 503,
}


def no_route() -> DozenError:
    return errors.NotFound("There is nothing at that address.", code="no_route")


def status_of(error: DozenError) -> int:
    return next((_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES), 422)


def body_of(error: DozenError, language: Language | None = None) -> str:
    detail, values = translated(str(error), language), translated(error.values, language)
    return _written(detail, error.code, **values)


def closing_of(error: DozenError, language: Language | None = None) -> tuple[int, str]:
    """A socket's close code and reason. The reason is a refusal's body, cut to fit."""
    detail = translated(str(error), language)[:_REASON_BYTES]
    reason = _written(detail, error.code)
    while len(reason.encode()) > _REASON_BYTES:
        detail = detail[:-2] + "…"
        reason = _written(detail, error.code, cut=True)
    return _REFUSED + status_of(error), reason


def _written(detail: str, code: str, **values: int | str) -> str:
    body = {"detail": detail, "code": code, **values}
    text = json.dumps(body, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace").decode()  # JSON can spell half a character; UTF-8 can't
