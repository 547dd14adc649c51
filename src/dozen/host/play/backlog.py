"""The order in which tables' bots think: those that people wait for come first."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dozen.host.surroundings import Clock

_REST = 3  # times the thought before it, so all empty tables together have a quarter of a core


class Backlog:
    """Tables where people play think at once. The others share a lane for each kind."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._searches = 0
        self._is_quiet = asyncio.Event()
        self._is_quiet.set()
        self._watched, self._empty = asyncio.Lock(), asyncio.Lock()
        self._rested_at = 0.0

    @asynccontextmanager
    async def search(self, *, for_a_player: bool) -> AsyncIterator[None]:
        """For a table that somebody is at, if only to watch its bots."""
        if not for_a_player:
            async with self._watched:
                yield
            return
        self._searches += 1
        self._is_quiet.clear()
        try:
            yield
        finally:
            self._searches -= 1
            if not self._searches:
                self._is_quiet.set()

    @asynccontextmanager
    async def last(self) -> AsyncIterator[None]:
        """For a table with nobody at it."""
        async with self._empty:
            if self._clock.now() < self._rested_at:
                await self._clock.wait(asyncio.Event(), self._rested_at)
            await self._is_quiet.wait()
            began = self._clock.now()
            try:
                yield
            finally:
                self._rested_at = self._clock.now() + _REST * (self._clock.now() - began)
