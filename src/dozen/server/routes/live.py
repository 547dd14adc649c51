"""The WebSocket that pushes a table to a page."""

import asyncio
import contextlib
from collections.abc import Iterator

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from dozen.api.refusals import COME_AGAIN, closing_of
from dozen.engine.errors import DozenError
from dozen.host.errors import BadField, TooMany
from dozen.host.table.presence import Listener
from dozen.server.guard import caller_of

router = APIRouter()

SOCKETS_AN_ADDRESS = 200
_HELLO_SECONDS = 20


class Hello(BaseModel):
    token: str | None = None
    heartbeat: bool = False
    reclaim: bool = True
    version: int | None = None
    since: int = 0


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    with contextlib.suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with _counted(socket):
                await _attend(socket, id, await _hello(socket))
        except DozenError as error:
            await socket.close(*closing_of(error))


@contextlib.contextmanager
def _counted(socket: WebSocket) -> Iterator[None]:
    address, counts = caller_of(socket).address, socket.app.state.sockets
    if counts.get(address, 0) >= SOCKETS_AN_ADDRESS and address is not None:
        raise TooMany("Too many connections from your address.")
    counts[address] = counts.get(address, 0) + 1
    try:
        yield
    finally:
        counts[address] -= 1
        if not counts[address]:
            del counts[address]


async def _hello(socket: WebSocket) -> Hello:
    """The token comes in a message, since a URL would end up in logs."""
    try:
        message = await asyncio.wait_for(socket.receive(), _HELLO_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate_json(message.get("text") or "")
    except (TimeoutError, ValidationError):
        raise BadField('Send {"token": "…"} first, with null to watch.') from None


async def _attend(socket: WebSocket, table_id: str, hello: Hello) -> None:
    _, room, place = await caller_of(socket).visit(table_id, hello.token)
    async with room.broadcast.attend(place, **hello.model_dump(exclude={"token"})) as listener:
        sender = asyncio.create_task(_send_all(socket, listener))
        try:
            if (await socket.receive())["type"] != "websocket.disconnect":
                raise BadField("This socket only listens. Send moves over HTTP.")
        finally:
            sender.cancel()


async def _send_all(socket: WebSocket, listener: Listener) -> None:
    send = socket.scope["dozen.send"]
    with contextlib.suppress(WebSocketDisconnect, OSError, RuntimeError):  # it has closed
        while (message := await listener.outbox.get()) is not None:
            await send({"type": "websocket.send", "text": message})
        await socket.close(COME_AGAIN)
