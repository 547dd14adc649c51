"""Every limit that a host enforces. docs/hosting/server.md states them."""

import asyncio
import math
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from typing import NamedTuple

from dozen.engine.words import say, sentences
from dozen.host.errors import TooMany
from dozen.host.surroundings import Clock

RECORD_BYTES = 4 * 1024 * 1024
NAME_LENGTH = 40
CHAT_LENGTH = 500
WORDS_LENGTH = 300
CHAT_LINES_SHOWN = 100
TIMER_SECONDS = (5, 3600)
FRAMES = 200
EARLIER_EVENTS = 20_000  # of the log before a replay's frames
PEOPLE_PRESENT = 30
MEMBERS_EVER = 200
RESULTS_KEPT = 20
TABLES_LISTED = 50
LOG_EVENTS = 10_000  # in one answer
NUDGE_SECONDS = 6 * 3600  # between two nudges of one person
OVERDUE_SECONDS = 2 * 86_400  # for which a nudge may go unanswered
SUBSCRIPTIONS_A_DEVICE = 4  # one token may be open in several browsers

TABLES_IN_MEMORY = 2000
IDLE_SECONDS = 300
SPECTATORS = 50
SOCKETS_A_SEAT = 8
UNSENT_MESSAGES = 200
BATCHES_UNATTENDED = 500  # that bots make at a table after the last visit
ANALYSES_WAITING = 16  # for each address

_KEYS_KEPT = 10_000


class Rate(NamedTuple):
    """`burst` at once, and then `more` every `seconds`."""

    burst: int
    more: int
    seconds: int
    refusal: str


REQUESTS = Rate(300, 50, 1, say("Too many requests from your address."))
ALL_GUESTS = Rate(900, 150, 1, REQUESTS.refusal)  # of a party, through a relay
NEW_TABLES = Rate(30, 1, 10, say("Too many new tables from your address."))
ALL_NEW_TABLES = Rate(20_000, 20_000, 86_400, say("This server has made all its tables for today."))
ANALYSES = Rate(30, 1, 1, say("Too many hints, replays and reviews from your address."))
CODES = Rate(10, 1, 10, say("Too many codes have been tried from your address."))
ALL_CODES = Rate(300, 1, 1, say("Too many codes have been tried here. Ask for the table's link."))
CHAT = Rate(10, 1, 1, say("You are chatting too fast."))


class Throttle:
    """A token bucket for each key. The key None is exempt."""

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._rate, self._clock = rate, clock
        self._full_at: OrderedDict[Hashable, float] = OrderedDict()

    def spend(self, key: Hashable) -> None:
        if key is None:
            return
        now, cost = self._clock.now(), self._rate.seconds / self._rate.more
        full_at = max(self._full_at.get(key, now), now)
        wait = math.ceil(full_at - now - (self._rate.burst - 1) * cost)
        if wait > 0:
            # Translators: s is short for seconds.
            advice = say("Try again in {seconds} s.", seconds=wait)
            refusal = TooMany(sentences(self._rate.refusal, advice), code="too_fast")
            refusal.wait = wait
            raise refusal
        self._full_at[key] = full_at + cost
        self._full_at.move_to_end(key)
        if len(self._full_at) > _KEYS_KEPT:
            self._full_at.popitem(last=False)


class Turnstile:
    """Lets each key in once at a time, with a few more waiting. The key None is exempt."""

    def __init__(self, most: int, refusal: str) -> None:
        self._most, self._refusal = most, refusal
        self._counts: Counter[Hashable] = Counter()
        self._locks: dict[Hashable, asyncio.Lock] = {}

    @asynccontextmanager
    async def turn(self, key: Hashable) -> AsyncIterator[None]:
        if key is None:
            yield
            return
        if self._counts[key] >= self._most:
            refusal = sentences(self._refusal, say("Try again in a moment."))
            raise TooMany(refusal, code="too_many_at_once")
        self._counts[key] += 1
        try:
            async with self._locks.setdefault(key, asyncio.Lock()):
                yield
        finally:
            self._counts[key] -= 1
            if not self._counts[key]:
                del self._counts[key], self._locks[key]
