"""Seeing a table, and moving at it."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response

from dozen.engine.errors import IllegalMove
from dozen.web import bodies, rights
from dozen.web.history import Receipt
from dozen.web.plan import fingerprint
from dozen.web.room import Room
from dozen.web.routes.common import Visitor, answer, server_of
from dozen.web.showing import Scene, chat_lines
from dozen.web.storage import Line, Write

router = APIRouter(prefix="/api/tables/{id}", tags=["Playing"])


@router.post("/moves", response_model=bodies.Made)
async def make_moves(visitor: Visitor, body: bodies.Moves) -> Response:
    """Make a batch of moves, all or none. The answer comes once they are stored."""
    room, seat = visitor.room, visitor.player
    request = None if body.request_id is None else fingerprint(body.request_id)[:32]
    async with room:
        receipt = None if request is None else room.history.receipt(seat, request)
        receipt = receipt or await _play(room, seat, body, request)
    return answer(receipt._asdict())


async def _play(room: Room, seat: int, body: bodies.Moves, request: str | None) -> Receipt:
    history, seen = room.history, body.version
    if seen is not None and body.moves != ["call"] and history.is_outdated(seat, seen):
        raise HTTPException(409, "The table changed before your move arrived. Look again.")
    try:
        return await room.play(seat, body.moves, chosen=True, request=request, words=body.words)
    except IllegalMove as error:
        if seen is not None and seen != history.version:
            raise HTTPException(409, f"Too late. {error}") from None
        raise


@router.get("", response_model=bodies.ShownTable)
async def see_table(
    visitor: Visitor, since: Annotated[int | None, Query(ge=0, lt=2**31)] = None
) -> Response:
    """The table as your seat sees it, or without a token as a spectator does."""
    room = visitor.room
    async with room:
        shown = Scene(room).for_seat(visitor.seat, since)
        return answer(shown | {"chat": chat_lines(room, room.lines)})


@router.post("/preview")
async def preview_moves(visitor: Visitor, body: bodies.Staged) -> Response:
    """Your view as it would be after these moves, unless they would show you something new."""
    room, seat = visitor.room, visitor.player
    async with room:
        view, version = room.history.state.view(seat), room.history.version
    after = view.after(body.moves)
    return answer({"version": version, "view": after.to_dict(), "log": after.log(view.log_length)})


@router.post("/take-back")
async def take_back(visitor: Visitor) -> dict[str, str]:
    """For a person alone with bots: return to the start of their last turn."""
    room, seat = visitor.room, visitor.player
    async with room:
        if not rights.is_alone_with_bots(room):
            raise HTTPException(403, "Only a person alone with bots can take back a turn.")
        if not room.history.can_take_back:
            over = room.history.state.is_over
            raise HTTPException(409, "The game is over." if over else "You have not played yet.")
        await room.take_back(seat)
    return {}


@router.post("/chat")
async def chat(visitor: Visitor, body: bodies.Saying, request: Request) -> dict[str, str]:
    """Say a line. Where the rules forbid talk, this also makes your `talk` move."""
    room, seat = visitor.room, visitor.player
    if not body.text:
        raise HTTPException(422, "There is nothing to say in that line.")
    server_of(request).chat.spend((room.id, seat))
    async with room:
        line = Line(room.lines[-1].n + 1 if room.lines else 1, seat, body.text)
        if talk := _talk_moves(room, seat, body.text):
            await room.play(seat, talk, line=line)
        else:
            await room.commit(Write(room.id, line=line))
    return {}


def _talk_moves(room: Room, seat: int, text: str) -> list[str]:
    if not room.is_playing:
        return []
    state = room.history.state
    allowed = state.rules.may_say.casefold()
    if allowed and text.casefold().startswith(allowed):
        return []
    legal = (state.rules.moves[move] for move in state.choices(seat).listed())
    return [move.text for move in legal if move.role == "talk"]
