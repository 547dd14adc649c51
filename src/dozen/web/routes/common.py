"""What routes share: the server's parts, and who is asking at which table."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple, TypeVarTuple

from fastapi import Depends, HTTPException, Path, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer
from pydantic_core import to_json

from dozen.web import limits
from dozen.web.guard import caller_of
from dozen.web.lobby import Lobby
from dozen.web.network import Network
from dozen.web.room import Room

Arguments = TypeVarTuple("Arguments")


@dataclass
class Server:
    lobby: Lobby
    network: Network
    new_tables: limits.Throttle = field(default_factory=lambda: limits.Throttle(limits.NEW_TABLES))
    analyses: limits.Throttle = field(default_factory=lambda: limits.Throttle(limits.ANALYSES))
    chat: limits.Throttle = field(default_factory=lambda: limits.Throttle(limits.CHAT))
    sockets: dict[str, int] = field(default_factory=dict)  # how many each address has open


def server_of(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


class Visit(NamedTuple):
    room: Room
    seat: int | None
    token: str | None

    @property
    def player(self) -> int:
        if self.seat is None:
            raise _unknown("That needs a seat's token, sent as Authorization: Bearer.")
        return self.seat


def visit(room: Room, token: str | None) -> Visit:
    seat = None if token is None else room.plan.seat_of(token)
    if token is not None and seat is None:
        raise _unknown("That token is not for a seat at this table.")
    room.presence.visit(seat)
    return Visit(room, seat, token)


async def visit_by(request: Request, table_id: str) -> Visit:
    room, _ = await server_of(request).lobby.find(table_id)
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    # Another scheme is not meant for us: it may be a proxy's password.
    return visit(room, token.strip() if scheme.casefold() == "bearer" else None)


class _Door(HTTPBearer):
    """`visit_by` as a dependency, which the OpenAPI description shows as a bearer token."""

    async def __call__(  # type: ignore[override]
        self, request: Request, table_id: Annotated[str, Path(alias="id")]
    ) -> Visit:
        return await visit_by(request, table_id)


Visitor = Annotated[Visit, Depends(_Door(scheme_name="Seat token"))]


def answer(content: Any, status: int = 200) -> Response:
    """JSON, without FastAPI's second pass over it."""
    return Response(to_json(content), status, media_type="application/json")


async def analyse(
    request: Request, job: Callable[[*Arguments], dict[str, Any]], *arguments: *Arguments
) -> dict[str, Any]:
    """Run a job that takes seconds in a worker process, within the caller's limits."""
    server = server_of(request)
    caller_of(request).spend(server.analyses)
    if server.lobby.analysts.jobs >= limits.WAITING_ANALYSES:
        raise HTTPException(503, "The server is busy. Try again in a moment.")
    return await server.lobby.analysts.run(job, *arguments)


def _unknown(message: str) -> HTTPException:
    return HTTPException(401, message, {"WWW-Authenticate": "Bearer"})
