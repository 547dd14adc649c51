"""What a host is handed: a store, a clock, and somewhere to think."""

import asyncio
import json
import time
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple, Protocol, TypeVar, TypeVarTuple

from dozen.engine.game import Setup
from dozen.engine.state import View
from dozen.engine.words import Language, translated
from dozen.host.pushes import Pusher
from dozen.host.store import Store

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Clock:
    def now(self) -> float:
        """In seconds, from no particular start."""
        return time.monotonic()

    def date(self) -> float:
        """Unix time, for what must outlast a restart."""
        return time.time()

    async def wait(self, event: asyncio.Event, until: float | None) -> None:
        """Wait for `event`, which is set at the moment `until` if nothing sets it sooner."""
        loop = asyncio.get_running_loop()
        alarm = None if until is None else loop.call_later(until - self.now(), event.set)
        try:
            await event.wait()
        finally:
            if alarm is not None:
                alarm.cancel()


class Thinker(Protocol):
    async def __call__(self, job: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T: ...


class OwnBot(Protocol):
    label: str

    def plays(self, setup: Setup) -> bool: ...

    async def batch(self, view: View, table_id: str) -> list[str] | None:
        """Its legal moves from this view. None if it has failed or, off turn, has none."""


OwnBots = Mapping[str, OwnBot]  # by label, case folded


def _to_json(data: object, language: Language | None) -> str:
    return json.dumps(translated(data, language), ensure_ascii=False, separators=(",", ":"))


class Surroundings(NamedTuple):
    """Of the thinkers only `brief` shares the host's memory, so the others' jobs must pickle."""

    store: Store
    clock: Clock
    brief: Thinker  # for milliseconds of work: loading a table, or a simple bot's turn
    search: Thinker  # for a search bot's turn
    analysis: Thinker  # for hints, replays and reviews: apart, so that none delays a game
    to_json: Callable[[object, Language | None], str] = _to_json  # writes what is pushed
    own_bots: OwnBots = MappingProxyType({})
    pusher: Pusher | None = None
