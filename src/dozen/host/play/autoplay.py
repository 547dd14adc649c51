"""Moves for a room's bots, its stand-ins, and people whose time has run out."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable
from typing import NamedTuple

from dozen.bots import batches
from dozen.engine.errors import IllegalMove
from dozen.engine.layout import NONE
from dozen.engine.state import State
from dozen.host import limits
from dozen.host.errors import Unavailable
from dozen.host.own_bots import STAND_IN_BOT, with_own_bots
from dozen.host.party.presence import AWAY_SECONDS
from dozen.host.party.room import Room
from dozen.host.play.backlog import Backlog
from dozen.host.table.daily import luck
from dozen.host.table.timers import PAUSES, BotPace

SEARCH_SECONDS: dict[BotPace, float] = {"slow": 1.0, "normal": 0.75, "fast": 0.35, "instant": 0.2}
_OVERRUN = 1.3  # a search's pause is this many times its budget, however soon it ends
_TO_ANSWER = 0.5  # of a pause, for each bot at a challenge
_AFTER_A_CATCH = 0.25  # seconds: a person's catch that has waited goes first
_GLANCE_SECONDS = 3.0  # for which one request counts as watching, where only bots play

logger = logging.getLogger("dozen")


class _Thought(NamedTuple):
    batch: batches.Batch
    position: tuple[object, ...]
    not_before: float


class Autoplay:
    """Runs one task for a room, for as long as anything there moves by itself."""

    def __init__(self, room: Room, backlog: Backlog) -> None:
        self._room, self._backlog = room, backlog
        self._batches_left = limits.BATCHES_UNATTENDED
        self._is_last_in_line = False
        self._changed = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        room.watchers.append(self._wake)
        room.presence.on_visit = self._greet
        self._wake()

    def _greet(self) -> None:
        self._batches_left = limits.BATCHES_UNATTENDED
        if self._is_last_in_line and self._task is not None and not self._room.is_closed:
            self._task.cancel()
            self._task, self._is_last_in_line = None, False
            self._wake()

    def _wake(self) -> None:
        self._changed.set()
        if self._room.is_closed:
            if self._task is not None:
                self._task.cancel()
                self._task = None  # its traceback leads back here, and would keep the room
        elif (self._task is None or self._task.done()) and self._is_needed():
            self._task = asyncio.create_task(self._run())

    def _is_needed(self) -> bool:
        table, has_timer = self._room.table, self._room.party.timer is not None
        has_bots = any(it.is_automatic for it in table.plan.seats)
        return table.is_playing and (has_timer or has_bots or bool(self._room.doubters))

    def _position(self) -> tuple[object, ...]:
        table = self._room.table
        return (table.id, *table.journal.position()) if table.is_playing else ()

    async def _run(self) -> None:
        # A refusal means that the room has closed; loading it again starts the bots again.
        with contextlib.suppress(Unavailable):
            while self._is_needed():
                if self._room.doubters:
                    await self._wait_for_doubters()
                elif (thought := await self._think()) is not None:
                    await self._play_when_due(thought)

    async def _wait_for_doubters(self) -> None:
        """People have the first chance at a challenge. One whose time is up has let it go."""
        room = self._room
        async with room:
            self._changed.clear()
            if not (doubters := room.doubters):
                return
            due, seat = min(
                (room.table.timers.challenge_ends_at(room.pace, n), n) for n in doubters
            )
            if room.clock.now() >= due:
                rules = room.table.journal.state.rules
                await room.play(seat, [rules.texts[rules.let_go]])
                return
        await room.clock.wait(self._changed, due)

    async def _think(self) -> _Thought | None:
        """The next batch. If there is none, this waits until there might be."""
        room = self._room
        async with room:
            self._changed.clear()
            if not room.table.is_playing or room.doubters:
                return None
            bots, state, position = self._bots(), room.table.journal.state, self._position()
            mover = next(filter(None, (bots[seat] for seat in state.waiting_for)), None)
            deadline = room.deadline
            may_react = state.table.debtor != NONE or state.rules.has_off_turn_moves
            copy = state.clone() if mover or (may_react and any(bots)) else None
        not_before, seconds, batch = room.clock.now(), SEARCH_SECONDS[room.pace], None
        if copy is not None:
            is_own = mover in room.around.own_bots
            pauses = is_own or (mover is not None and batches.searches(mover))
            searching = is_own or (mover is not None and batches.is_slow(mover, copy.rules))
            # A quick answer to a challenge must not tell that the bot had no other.
            least = PAUSES[room.pace] * _TO_ANSWER * (copy.rules.challenged(copy.table) != NONE)
            not_before += max(seconds * _OVERRUN * pauses, least)
            try:
                batch = await self._next_batch(copy, bots, seconds, searching=searching)
            except Exception as error:
                # Only its kind is logged, since its message could name a hidden card.
                logger.error("A bot failed with %s, and moves at random.", type(error).__name__)
                simple = [name and "random" for name in bots]
                async with room:
                    if self._position() != position:
                        return None
                    batch = batches.next_batch(room.table.journal.state.clone(), simple, seconds)
        if batch is None:
            await room.clock.wait(self._changed, deadline)
            return None
        return _Thought(batch, position, not_before)

    async def _next_batch(
        self, state: State, bots: list[str | None], seconds: float, *, searching: bool
    ) -> batches.Batch | None:
        room = self._room
        seed = luck(room.table.plan.seed, state)
        cast = [room.party.character_of(seat.member) for seat in room.table.plan.seats]
        run = room.around.search if searching else room.around.brief

        async def think(seconds: float) -> batches.Batch | None:
            def among(names: list[str | None]) -> Awaitable[batches.Batch | None]:
                return run(batches.next_batch, state, names, seconds, seed, cast)

            return await with_own_bots(room.table.id, state, bots, room.around.own_bots, among)

        has_player = not all(seat.is_automatic for seat in room.table.plan.seats)
        silence = room.clock.now() - room.presence.last_visit
        if room.presence.online() or silence < (AWAY_SECONDS if has_player else _GLANCE_SECONDS):
            if not searching:
                return await think(seconds)
            async with self._backlog.search(for_a_player=has_player):
                return await think(seconds)
        self._is_last_in_line = True  # a visit now starts this task again
        if self._batches_left <= 0:
            await asyncio.Event().wait()
        async with self._backlog.last():
            self._is_last_in_line = False
            self._batches_left -= 1
            return await think(SEARCH_SECONDS["instant"])

    async def _play_when_due(self, thought: _Thought) -> None:
        room, (seat, moves) = self._room, thought.batch
        while True:
            async with room:
                self._changed.clear()
                if self._position() != thought.position or not self._bots()[seat] or room.doubters:
                    return
                timers, debtor = room.table.timers, room.table.person_to_call
                people = [n for n, it in enumerate(room.table.plan.seats) if not it.is_automatic]
                due = max(timers.bots_may_move_at(room.pace, people, debtor), thought.not_before)
                slip = room.table.journal.slip
                if slip and not slip.is_refused:
                    due = max(due, slip.asked_until or due)
                if room.behind_catch.locked() and debtor is not None:
                    due = max(due, timers.call_is_late_at(debtor) + _AFTER_A_CATCH)
                if room.clock.now() >= due:
                    with contextlib.suppress(IllegalMove):  # such as a catch after the call
                        await room.play(seat, moves)
                    return
            await room.clock.wait(self._changed, due)

    def _bots(self) -> list[str | None]:
        room, table = self._room, self._room.table
        bots = [STAND_IN_BOT if seat.stand_in else table.bot_of(seat) for seat in table.plan.seats]
        deadline = room.deadline
        if deadline is not None and room.clock.now() >= deadline:
            for seat in room.table.journal.state.waiting_for:
                bots[seat] = bots[seat] or STAND_IN_BOT
        if room.is_race_in_turn:
            turn = room.table.journal.state.table.turn
            return [bot if seat == turn else None for seat, bot in enumerate(bots)]
        return bots
