"""The API apart from any server: every operation, and the status of every refusal.

The static site serves it too, so it needs neither FastAPI nor any compiled library.
"""

from dozen.api import operations
from dozen.api.operation import Operation
from dozen.engine.errors import DozenError, MissingExtra
from dozen.host import errors

OPERATIONS = [
    found
    for module in operations.MODULES
    for found in vars(module).values()
    if isinstance(found, Operation)
]

_STATUSES = {
    errors.BadToken: 401,
    errors.NotAllowed: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.TooMany: 429,
    MissingExtra: 501,
    errors.Unavailable: 503,
}


def status_of(error: DozenError) -> int:
    return next((_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES), 422)
