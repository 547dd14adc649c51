"""Every limit that the server enforces. docs/hosting.md states them."""

import math
import time
from collections import OrderedDict
from collections.abc import Hashable
from typing import NamedTuple

from fastapi import HTTPException

BODY_BYTES = 64 * 1024
RECORD_BYTES = 4 * 1024 * 1024
BODY_SECONDS = 60
SOCKET_MESSAGE_BYTES = 1024

NAME_LENGTH = 40
CHAT_LENGTH = 500
WORDS_LENGTH = 300
CHAT_LINES_SHOWN = 100
SHORTEST_TIMER = 5
LONGEST_TIMER = 3600
FRAMES = 200
TABLES_LISTED = 50

TABLES_IN_MEMORY = 2000
IDLE_SECONDS = 300
SPECTATORS = 50
SOCKETS_A_SEAT = 8
SOCKETS_AN_ADDRESS = 200
UNSENT_MESSAGES = 200
WAITING_ANALYSES = 16

_KEYS_KEPT = 10_000


class Rate(NamedTuple):
    """`burst` at once, and then `more` every `seconds`."""

    burst: int
    more: int
    seconds: int
    refusal: str


REQUESTS = Rate(300, 50, 1, "Too many requests from your address.")
NEW_TABLES = Rate(30, 1, 10, "Too many new tables from your address.")
ALL_NEW_TABLES = Rate(20_000, 20_000, 86_400, "This server has made all its tables for today.")
ANALYSES = Rate(30, 1, 1, "Too many hints, replays and reviews from your address.")
CHAT = Rate(10, 1, 1, "You are chatting too fast.")


class Throttle:
    """A token bucket for each key."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at: OrderedDict[Hashable, float] = OrderedDict()

    def spend(self, key: Hashable) -> None:
        now, cost = time.monotonic(), self._rate.seconds / self._rate.more
        full_at = max(self._full_at.get(key, now), now)
        wait = math.ceil(full_at - now - (self._rate.burst - 1) * cost)
        if wait > 0:
            message = f"{self._rate.refusal} Try again in {wait} s."
            raise HTTPException(429, message, {"Retry-After": str(wait)})
        self._full_at[key] = full_at + cost
        self._full_at.move_to_end(key)
        if len(self._full_at) > _KEYS_KEPT:
            self._full_at.popitem(last=False)
