"""The WebSocket that pushes a table to a page."""

import asyncio
import contextlib
from collections.abc import Iterator

from fastapi import APIRouter, HTTPException, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from dozen.web import bodies, limits
from dozen.web.guard import caller_of
from dozen.web.presence import Listener
from dozen.web.routes.common import server_of, visit

router = APIRouter()

_HELLO_SECONDS = 20
_REFUSED = 4000  # plus the HTTP status
_COME_AGAIN = 1012


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    with contextlib.suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with _counted(socket):
                await _attend(socket, id, await _token(socket))
        except HTTPException as refusal:
            await socket.close(_REFUSED + refusal.status_code, refusal.detail)


@contextlib.contextmanager
def _counted(socket: WebSocket) -> Iterator[None]:
    (address, is_local), counts = caller_of(socket), server_of(socket).sockets
    if counts.get(address, 0) >= limits.SOCKETS_AN_ADDRESS and not is_local:
        raise HTTPException(429, "Too many connections from your address.")
    counts[address] = counts.get(address, 0) + 1
    try:
        yield
    finally:
        counts[address] -= 1
        if not counts[address]:
            del counts[address]


async def _token(socket: WebSocket) -> str | None:
    """It comes in a message, since a URL would end up in logs."""
    try:
        message = await asyncio.wait_for(socket.receive(), _HELLO_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return bodies.Hello.model_validate_json(message.get("text") or "").token
    except (TimeoutError, ValidationError):
        raise HTTPException(422, 'Send {"token": "…"} first, with null to watch.') from None


async def _attend(socket: WebSocket, table_id: str, token: str | None) -> None:
    room, broadcast = await server_of(socket).lobby.find(table_id)
    seat = visit(room, token).seat
    async with room:
        if seat is not None and room.plan.seats[seat].stand_in:
            room.plan.seats[seat].stand_in = False
            await room.save_plan()
        listener = room.presence.connect(seat)
        broadcast.welcome(listener)
    sender = asyncio.create_task(_send_all(socket, listener))
    try:
        if (await socket.receive())["type"] != "websocket.disconnect":
            sender.cancel()
            raise HTTPException(422, "This socket only listens. Send moves over HTTP.")
    finally:
        sender.cancel()
        room.presence.disconnect(listener)
        if not room.lock.locked():  # or else its holder, or the next sweep, tells the others
            room.announce()


async def _send_all(socket: WebSocket, listener: Listener) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # both mean that it has closed
        while (message := await listener.outbox.get()) is not None:
            await socket.send_text(message)
        await socket.close(_COME_AGAIN)
