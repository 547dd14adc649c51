"""Reading requests' bodies, within limits on their size, their time, and the memory of them all."""

import asyncio
from collections import Counter

from starlette.types import Receive, Scope

from dozen.api.refusals import TooLarge, TooSlow
from dozen.host import limits
from dozen.host.errors import TooMany, Unavailable

BODY_BYTES = 64 * 1024
BODY_SECONDS = 60
HELD_AN_ADDRESS = 4 * limits.RECORD_BYTES
HELD_IN_ALL = 32 * limits.RECORD_BYTES
_SMALL_BYTES = 2048  # never refused, so uploads can't crowd out moves
_RECORD_PATHS = ("/api/replay", "/api/review", "/api/rules", "/api/print")


class Bodies:
    """A body counts from its first byte until its request is answered, and `release` is called."""

    def __init__(self) -> None:
        self._held: Counter[str | None] = Counter()
        self._total = 0

    async def read(self, scope: Scope, length: int, receive: Receive) -> bytes:
        """A body is JSON whatever its label. Other sites' forms are kept out by their origin."""
        most = limits.RECORD_BYTES if scope["path"] in _RECORD_PATHS else BODY_BYTES
        body, more = bytearray(), True
        try:
            async with asyncio.timeout(BODY_SECONDS):
                while more and max(length, len(body)) <= most:
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        raise TimeoutError
                    body += message.get("body", b"")
                    more = message.get("more_body", False)
                    if len(body) > _SMALL_BYTES:
                        self._hold(scope, len(body))
        except TimeoutError:
            raise TooSlow("The request's body did not arrive.") from None
        if max(length, len(body)) > most:
            raise TooLarge(f"That is too large: the limit is {most // 1024:,} KiB.")
        return bytes(body)

    def release(self, scope: Scope) -> None:
        if held := scope.pop("dozen.held", 0):
            self._total -= held
            self._held -= Counter({scope["dozen.caller"].address: held})

    def _hold(self, scope: Scope, size: int) -> None:
        address, more = scope["dozen.caller"].address, size - scope.get("dozen.held", 0)
        if address is not None and self._held[address] + more > HELD_AN_ADDRESS:
            raise TooMany("Too many uploads from your address. Try again in a moment.")
        if self._total + more > HELD_IN_ALL:
            raise Unavailable("The server is busy with other uploads. Try again in a moment.")
        scope["dozen.held"] = size
        self._held[address] += more
        self._total += more
