"""Reading requests' bodies, within limits on their size, their time, and the memory of them all."""

import asyncio
from collections import Counter

from starlette.types import Receive, Scope

from dozen.api.refusals import TooSlow
from dozen.api.routing import require_within
from dozen.engine.words import say
from dozen.host import limits
from dozen.host.errors import TooMany, Unavailable

BODY_SECONDS = 60
HELD_AN_ADDRESS = 4 * limits.RECORD_BYTES
HELD_IN_ALL = 32 * limits.RECORD_BYTES
_SMALL_BYTES = 2048  # never refused, so uploads can't crowd out moves


class Bodies:
    """A body counts from its first byte until its request is answered, and `release` is called."""

    def __init__(self) -> None:
        self._held: Counter[str | None] = Counter()
        self._total = 0

    async def read(self, scope: Scope, length: int, most: int, receive: Receive) -> None:
        """A body is JSON whatever its label. Other sites' forms are kept out by their origin."""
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
            raise TooSlow(say("The request's body did not arrive.")) from None
        require_within(max(length, len(body)), most)
        scope["dozen.body"] = bytes(body)

    def release(self, scope: Scope) -> None:
        scope.pop("dozen.body", None)  # the scope lives on, with its connection or in a cycle
        if held := scope.pop("dozen.held", 0):
            self._total -= held
            self._held -= Counter({scope["dozen.who"].address: held})

    def _hold(self, scope: Scope, size: int) -> None:
        address, more = scope["dozen.who"].address, size - scope.get("dozen.held", 0)
        if address is not None and self._held[address] + more > HELD_AN_ADDRESS:
            raise TooMany(say("Too many uploads from your address. Try again in a moment."))
        if self._total + more > HELD_IN_ALL:
            raise Unavailable(say("The server is busy with other uploads. Try again in a moment."))
        scope["dozen.held"] = size
        self._held[address] += more
        self._total += more
