"""Connections that hold on without doing their part, for which uvicorn would wait for ever."""

import asyncio
import time
from collections.abc import Iterable
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from dozen.api.refusals import BadRequest, body_of

HEAD_BYTES = 64 * 1024
STALL_SECONDS = 20.0
_BAD_REQUEST = (
    b"HTTP/1.1 400 Bad Request\r\ncontent-type: application/json\r\n"
    b"content-length: %d\r\nconnection: close\r\n\r\n%b"
)


class HttpProtocol(HttpToolsProtocol):
    """Uvicorn's, with a limit on the size of a request's head."""

    _head_bytes: int | None = None  # so far, while a head is arriving

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > HEAD_BYTES and not self.transport.is_closing():
                self.send_400_response("The request's headers are too large.")

    def send_400_response(self, msg: str) -> None:
        """Uvicorn's own is plain text."""
        body = body_of(BadRequest(msg)).encode()
        self.transport.write(_BAD_REQUEST % (len(body), body))
        self.transport.close()

    @property
    def awaits_head(self) -> bool:
        """Between requests the keep-alive timer runs, but any byte stops it."""
        is_between = self.cycle is None or self.cycle.response_complete
        return is_between and self.timeout_keep_alive_task is None


async def drop_the_stalled(connections: Iterable[Any]) -> None:
    """Cut off those that take too long over a head, or have stopped reading what they are sent."""
    stalled: dict[
        Any, tuple[float, object, int]
    ] = {}  # since when, in which request, how far behind
    while True:
        await asyncio.sleep(STALL_SECONDS / 4)
        now, before, stalled = time.monotonic(), stalled, {}
        for connection in list(connections):
            unsent = connection.transport.get_write_buffer_size()
            if not unsent and not getattr(connection, "awaits_head", False):
                continue
            request = getattr(connection, "cycle", None)
            since, earlier_request, earlier_unsent = before.get(connection, (now, request, 0))
            if request is not earlier_request or unsent < earlier_unsent:
                since = now
            if now - since >= STALL_SECONDS:
                connection.transport.abort()  # closing would wait for it to read
            stalled[connection] = since, request, unsent
