"""Tells people that they are wanted, on the devices that have asked for pushes.

Only a change that this host has stored sends one, so several servers send it once.
"""

import asyncio
import math
from contextlib import suppress
from typing import Literal, NamedTuple

from dozen.engine.words import fill, say, translated
from dozen.host.errors import Unavailable
from dozen.host.party.members import PRESENT
from dozen.host.party.room import Room
from dozen.host.party.waiting import Errand, awaited
from dozen.host.pushes import Delivery, Push, Pusher, Subscription
from dozen.locale import language
from dozen.rulebook.pages.source import facts_of

# Someone who is connected may be looking, and may as well have left a tab open.
PATIENCE_SECONDS = 60.0
RETRY_SECONDS = (5, 30, 180)  # all before an idle party leaves memory

_WORDS = {
    "turn": say("{name}, it is your turn in {game}."),
    "maybe": say("{name}, it may be your turn in {game}."),
    "vote": say("{name}, vote for the next game."),
    "answer": say("{name}, you are asked to another game."),
    "deal": say("{name}, the next game is yours to start."),
    "over": say("{name}, your game of {game} is over."),
}
_NUDGE = say("Your friends are waiting")


class _Reason(NamedTuple):
    """A person is told whenever theirs changes."""

    errand: Errand | Literal["over"]
    table: str
    version: int  # counts only with blind turns, when any move may have made it theirs
    nudged_at: float | None


class Reminders:
    def __init__(self, room: Room, pusher: Pusher) -> None:
        self._room, self._pusher = room, pusher
        self._reasons = self._present_reasons()
        self._due: dict[int, float] = {}  # by member
        self._changed = asyncio.Event()
        self._waiter: asyncio.Task[None] | None = None
        self._sending: set[asyncio.Task[None]] = set()
        self._is_stopping = False
        room.watchers.append(self._note)

    async def finish(self) -> None:
        """Send now whatever waits for its time, since no other host will know of it."""
        self._is_stopping = True
        with suppress(Unavailable):
            async with self._room:
                self._tell_those_due(math.inf)
                self._room.announce()  # which wakes the retries
        while self._sending:
            await asyncio.wait(self._sending)

    @property
    def is_busy(self) -> bool:
        return bool(self._due or self._sending)

    def _present_reasons(self) -> dict[int, _Reason] | None:
        party, table = self._room.party, self._room.table
        if not party.subscriptions:
            return None
        errands: dict[int, Errand | Literal["over"]] = {**awaited(party, table)}
        if table.status == "over":
            players = (n for n in party.having(*PRESENT) if table.plan.seat_of(n) is not None)
            errands = dict.fromkeys(players, "over")
        version = table.journal.version if "maybe" in errands.values() else 0
        return {
            n: _Reason(errand, table.id, version, party.members[n].nudged_at)
            for n, errand in errands.items()
        }

    def _note(self) -> None:
        room, before = self._room, self._reasons
        reasons = self._reasons = None if room.is_closed else self._present_reasons()
        self._changed.set()
        if before is None or reasons is None:
            self._due.clear()
            return
        self._due = {n: due for n, due in self._due.items() if n in reasons}
        for number, reason in reasons.items():
            if reason == (was := before.get(number)):
                continue
            is_here = room.party.members[number].token_hash in room.presence.online()
            if was is not None and was.nudged_at != reason.nudged_at:
                self._tell(number, reason, _NUDGE)
            elif reason.errand == "deal" or (reason.errand == "over" and is_here):
                self._due.pop(number, None)  # it is no news to them
            elif is_here or reason.errand == "maybe":
                self._due[number] = room.clock.now() + PATIENCE_SECONDS
            else:
                self._tell(number, reason)
        if self._due and (self._waiter is None or self._waiter.done()):
            self._waiter = asyncio.create_task(self._tell_when_due())

    async def _tell_when_due(self) -> None:
        room = self._room
        with suppress(Unavailable):
            while self._due:
                self._changed.clear()
                await room.clock.wait(self._changed, min(self._due.values()))
                async with room:
                    self._tell_those_due(room.clock.now())

    def _tell_those_due(self, by: float) -> None:
        for number, reason in (self._reasons or {}).items():
            if number in self._due and self._due[number] <= by:
                self._tell(number, reason)

    def _tell(self, number: int, reason: _Reason, title: str = "Dozen") -> None:
        self._due.pop(number, None)
        for subscription, push in self._pushes(number, reason, title).items():
            task = asyncio.create_task(self._deliver(subscription, push, number, reason, title))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)

    def _pushes(self, number: int, reason: _Reason, title: str) -> dict[Subscription, Push]:
        """For each of a member's browsers, in its own language."""
        room, member = self._room, self._room.party.members[number]
        # Anyone may see a lock screen, so a game goes by its mild title there.
        game = facts_of(room.table.game)["mild_title"] or room.table.plan.title
        words = fill(_WORDS[reason.errand], name=member.name, game=game)
        push = Push(title, words, reason.table, room.id, reason.errand != "over")
        return {
            it: Push(*translated(push, language(it.lang)))
            for it in room.party.subscriptions
            if it.token_hash == member.token_hash
        }

    async def _deliver(
        self, subscription: Subscription, push: Push, number: int, reason: _Reason, title: str
    ) -> None:
        """A push that fails is sent again, for as long as it is true."""
        room, pauses = self._room, iter(RETRY_SECONDS)
        with suppress(Unavailable):
            while await self._send(subscription, push) == "failed" and (pause := next(pauses, 0)):
                due = room.clock.now() + pause
                while not (room.is_closed or self._is_stopping) and room.clock.now() < due:
                    await room.change(until=due)
                if self._is_stopping:
                    pauses = iter(())  # this try is the last
                async with room:
                    again = self._pushes(number, reason, title).get(subscription)
                    if again is None or (self._reasons or {}).get(number) != reason:
                        return
                    push = again

    async def _send(self, subscription: Subscription, push: Push) -> Delivery:
        if (delivery := await self._pusher.send(subscription, push)) == "gone":
            async with self._room:  # if that has closed, the next push will find it out again
                self._room.party.unsubscribe(subscription)
                await self._room.save()
        return delivery
