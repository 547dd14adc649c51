"""Hints during a game; its record, replay and review afterwards."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import to_json

from dozen.web import hindsight, limits
from dozen.web.room import Room
from dozen.web.routes.common import Visitor, analyse, answer

router = APIRouter(prefix="/api", tags=["Learning"])

SeatNumber = Annotated[int, Query(ge=0, lt=100)]
Start = Annotated[int, Query(ge=0, description="The first frame: the game after this many moves.")]
Count = Annotated[int, Query(ge=1, le=limits.FRAMES)]

_TAKES_A_RECORD = {
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": {"type": "object"}}},
    }
}


@router.get("/tables/{id}/hint")
async def hint(
    visitor: Visitor, request: Request, staged: Annotated[list[str] | None, Query()] = None
) -> Response:
    """What the strongest bot would do with your view, after any `staged` moves."""
    room, seat = visitor.room, visitor.player
    async with room:
        view, version = room.history.state.view(seat), room.history.version
    advice = await analyse(request, hindsight.hint, view.after(staged) if staged else view)
    return answer(advice | {"version": version})


@router.get("/tables/{id}/record")
async def record(visitor: Visitor) -> Response:
    """The game's record, once it is over."""
    return Response(await _record_of(visitor.room), media_type="application/json")


@router.get("/tables/{id}/replay")
async def replay_table(
    visitor: Visitor, request: Request, seat: SeatNumber = 0, start: Start = 0, count: Count = 100
) -> Response:
    """Frames of a finished game, with all hands open."""
    data = await _record_of(visitor.room)
    return answer(await analyse(request, hindsight.replay, data, seat, start, count))


@router.post("/replay", openapi_extra=_TAKES_A_RECORD)
async def replay_record(
    request: Request, seat: SeatNumber = 0, start: Start = 0, count: Count = 100
) -> Response:
    """Frames of the record in the body, with all hands open. Nothing is stored."""
    data = await request.body()
    return answer(await analyse(request, hindsight.replay, data, seat, start, count))


@router.get("/tables/{id}/review")
async def review_table(
    visitor: Visitor, request: Request, seat: Annotated[int | None, Query(ge=0, lt=100)] = None
) -> Response:
    """How a seat's chances went, and its costliest moves. The seat is yours unless given."""
    data, reviewed = await _record_of(visitor.room), visitor.seat if seat is None else seat
    return answer(await analyse(request, hindsight.review, data, reviewed or 0))


@router.post("/review", openapi_extra=_TAKES_A_RECORD)
async def review_record(request: Request, seat: SeatNumber = 0) -> Response:
    """A review of the record in the body. Nothing is stored."""
    return answer(await analyse(request, hindsight.review, await request.body(), seat))


async def _record_of(room: Room) -> bytes:
    async with room:
        return to_json(await asyncio.to_thread(room.record))
