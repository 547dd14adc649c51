"""A table in memory. Whoever reads or changes one holds it with `async with room`.

A change is made in memory, stored, and only then told, so nobody ever sees what a crash could
undo. If storing fails the room closes, and the next request loads what was stored.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from fastapi import HTTPException

from dozen.engine.game import Game
from dozen.web import limits
from dozen.web.history import Change, History, Receipt
from dozen.web.pacing import Clocks
from dozen.web.plan import Pace, Plan
from dozen.web.presence import Presence
from dozen.web.storage import Line, Store, Stored, Write


class Room:
    def __init__(self, table_id: str, game: Game, stored: Stored, store: Store) -> None:
        self.id = table_id
        self.game = game
        self.plan: Plan = stored.plan
        self.setup = self.plan.setup(game)
        self.lines = deque(stored.lines, limits.CHAT_LINES_SHOWN)
        self.presence = Presence()
        self.lock = asyncio.Lock()
        self.is_closed = False
        self.timed_out: int | None = None  # the seat, if the latest batch was the timer's
        self.watchers: list[Callable[[], None]] = []  # told of every change, and of closing
        self._store = store
        self._play: tuple[History, Clocks] | None = None
        if stored.changes:
            history = History(self.setup, stored.changes)
            self._play = history, Clocks(history.state)

    async def __aenter__(self) -> None:
        await self.lock.acquire()
        if self.is_closed:
            self.lock.release()
            raise HTTPException(503, "The table is being loaded again. Try once more.")

    async def __aexit__(self, *_: object) -> None:
        self.lock.release()

    @property
    def is_dealt(self) -> bool:
        return self._play is not None

    @property
    def is_playing(self) -> bool:
        return self._play is not None and not self._play[0].state.is_over

    @property
    def history(self) -> History:
        return self._dealt()[0]

    @property
    def clocks(self) -> Clocks:
        return self._dealt()[1]

    @property
    def pace(self) -> Pace:
        return self.plan.pace or ("normal" if self.presence.listeners else "instant")

    @property
    def deadline(self) -> float | None:
        """When the turn timer runs out for the person to move."""
        if self.plan.timer is None or not self.is_playing:
            return None
        if self.plan.seats[self.history.state.table.turn].is_automatic:
            return None
        return self.clocks.timer_began + self.plan.timer

    def record(self) -> dict[str, Any]:
        if self.is_playing or not self.is_dealt:
            raise HTTPException(403, "The record shows every card, so it waits for the game's end.")
        record = self.history.state.record().to_dict()
        return record | {"names": self.plan.names, "words": self.history.words}

    async def save_plan(self, *, is_new: bool = False) -> None:
        """Store a changed plan. If the last seat has been taken, this deals."""
        write = Write(self.id, is_new, self.plan)
        if not self.is_dealt:
            self.setup = self.plan.setup(self.game)
            if self.plan.is_full:
                self.plan.options = self.setup.options
                history = History(self.setup)
                self._play = history, Clocks(history.state)
                write.change = self._numbered(history.deal())
        await self.commit(write)

    async def play(
        self,
        seat: int,
        moves: Sequence[object],
        *,
        chosen: bool = False,
        request: str | None = None,
        words: str | None = None,
        line: Line | None = None,
    ) -> Receipt:
        """Make a batch. One that a person has `chosen` takes the seat back from a stand-in."""
        history, sitter = self.history, self.plan.seats[seat]
        position = history.position()
        change = history.play(seat, moves, chosen=chosen, request=request, words=words)
        write = Write(self.id, change=self._numbered(change), line=line)
        self.timed_out = None if chosen or line or sitter.is_automatic else seat
        if chosen and sitter.stand_in:
            sitter.stand_in, write.plan = False, self.plan
        # People's moves that leave the position alone can't keep the bots waiting for ever.
        pause = sitter.is_automatic or history.position() != position
        self.clocks.note(history.state, len(change["moves"]), pause=pause)
        await self.commit(write)
        return Receipt(history.version, change["moves"])

    async def take_back(self, seat: int) -> None:
        history = self.history
        change = await asyncio.to_thread(history.take_back, seat)
        self._play, self.timed_out = (history, Clocks(history.state)), None
        await self.commit(Write(self.id, change=self._numbered(change)))

    async def commit(self, write: Write) -> None:
        try:
            await self._store.write(write)
        except BaseException:
            self.close()
            raise
        if write.line is not None:
            self.lines.append(write.line)
        self.announce()

    def announce(self) -> None:
        for watcher in self.watchers:
            watcher()

    def close(self) -> None:
        self.is_closed = True
        self.announce()
        self.watchers.clear()

    def _dealt(self) -> tuple[History, Clocks]:
        if self._play is None:
            raise HTTPException(409, "The game has not started: a seat is still open.")
        return self._play

    def _numbered(self, change: Change) -> tuple[int, Change]:
        return self.history.version, change
