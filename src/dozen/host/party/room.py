"""A party in memory. Whoever reads or changes one holds it with `async with room`.

A change is made in memory, stored, and only then told, so nobody ever sees what a crash could
undo. If storing fails the room closes, and the next request loads what was stored.
"""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from dozen.engine.errors import DozenError
from dozen.engine.game import Game
from dozen.engine.layout import NONE
from dozen.engine.state import LONGEST_BATCH
from dozen.engine.text.standings import standings
from dozen.engine.words import say
from dozen.host import keys, limits
from dozen.host.errors import Unavailable
from dozen.host.party import lineup, waiting
from dozen.host.party.members import PRESENT, Member
from dozen.host.party.party import Party, Stage
from dozen.host.party.presence import Presence
from dozen.host.store import Change, ChatLine, Document, Stored, StoredTable, Write
from dozen.host.surroundings import Surroundings
from dozen.host.table.journal import Receipt
from dozen.host.table.plan import Plan, Seat
from dozen.host.table.slips import Slip
from dozen.host.table.table import Table
from dozen.host.table.timers import BotPace

Games = Mapping[str, Game]


class Room:
    def __init__(self, party_id: str, party: Party, table: Table, around: Surroundings) -> None:
        self.id, self.party, self.around, self.clock = party_id, party, around, around.clock
        self.table = table  # the current one
        self.games: Games = {}  # those that can be voted for
        self.kept = {table.id: True}  # see `Stored.tables`
        self.earlier: dict[str, Table] = {}  # those that somebody is looking at
        self.lines: deque[ChatLine] = deque(maxlen=limits.CHAT_LINES_SHOWN)
        self.revision = 0
        self.saves = 0  # while this stands, the party and its plan are as they were
        self.presence = Presence(self.clock)
        self.lock = asyncio.Lock()
        self.behind_catch = asyncio.Lock()  # held by a catch that waits for a person to call
        self.is_closed = False
        self.watchers: list[Callable[[], None]] = []  # told of every change, and of closing
        self._saved: tuple[Document, Document] = ({}, {})

    @classmethod
    def restored(
        cls, party_id: str, stored: Stored, current: StoredTable, around: Surroundings
    ) -> "Room":
        party = Party.from_dict(stored.party)
        room = cls(party_id, party, Table.restored(party.table, current, around), around)
        room.kept, room.revision = dict(stored.tables), stored.revision
        room.lines.extend(stored.lines)
        if party.timer and current.changes:
            began = max(current.changes[-1].get("timer_began", 0), party.timer_set_at)
            room.table.timers.resume_timer(began, party.timer)
        room._settle()
        return room

    async def __aenter__(self) -> None:
        await self.lock.acquire()
        if self.is_closed:
            self.lock.release()
            raise Unavailable(
                say("The table was changing just then. Try once more."), code="changing"
            )

    async def __aexit__(self, _: object, error: BaseException | None, __: object) -> None:
        self.lock.release()
        if isinstance(error, Exception) and not isinstance(error, DozenError):
            self.close()  # it may have been left half changed

    @property
    def pace(self) -> BotPace:
        if (pace := self.party.pace) is None or pace == "whenever":
            return "normal" if self.presence.online() else "instant"
        return pace

    @property
    def deadline(self) -> float | None:
        """When the turn timer runs out for the people to move."""
        table = self.table
        if self.party.timer is None or not table.is_playing:
            return None
        if all(table.plan.seats[seat].is_automatic for seat in table.journal.state.waiting_for):
            return None
        return table.timers.timer_began + self.party.timer

    @property
    def is_race_in_turn(self) -> bool:
        """People who share a device or play over days can't race, so then nobody does."""
        state = self.table.journal.state
        is_race = self.table.is_playing and state.rules.is_race(state.table)
        return is_race and not state.table.awaited and not self.can_race

    @property
    def doubters(self) -> list[int]:
        """The people whose silence will let the open challenge go. If they can't race, none."""
        table = self.table
        if not table.is_playing:
            return []
        state = table.journal.state
        if state.rules.challenged(state.table) == NONE or not self.can_race:
            return []
        return [seat for seat in state.waiting_for if not table.plan.seats[seat].is_automatic]

    @property
    def can_race(self) -> bool:
        sitters = self.sitters(self.table)
        devices = [it.token_hash for _, it in sitters if it.token_hash and it.status != "left"]
        return not self.party.is_over_days and len(set(devices)) == len(devices)

    def sitters(self, table: Table) -> list[tuple[Seat, Member]]:
        members = self.party.members
        return [(it, members[it.member]) for it in table.plan.seats if it.member is not None]

    def later(self, table_id: str) -> list[str]:
        ids = list(self.kept)
        return [each for each in ids[ids.index(table_id) + 1 :] if self.kept[each]]

    async def table_at(self, table_id: str) -> Table | None:
        """None if it has been deleted."""
        if table_id == self.table.id:
            return self.table
        is_needed = table_id not in self.earlier and self.kept.get(table_id)
        if is_needed and (stored := await self.around.store.load_table(table_id)):
            table = await self.around.brief(Table.restored, table_id, stored, self.around)
            self.earlier.setdefault(table_id, table)
        return self.earlier.get(table_id)

    def comings_and_goings(self) -> list[Member]:
        """Those whose `is_away` is out of date. Nobody is missed unless someone else is here."""
        here = self.presence.lately() - {None}
        people = [member for member in self.party.members if not member.bot]
        misses = self.presence.has_waited and any(it.token_hash in here for it in people)
        changed = (it for it in people if it.is_away == (it.token_hash in here))
        if self.party.is_over_days:
            return [it for it in changed if it.is_away or waiting.is_overdue(it, self.clock.date())]
        return [member for member in changed if member.is_away or misses]

    async def save(self, *, deals: bool = False, write: Write | None = None) -> None:
        """Work out what follows from a change, a deal included, and store all that differs."""
        party, table, write = self.party, self.table, write or Write(self.id)
        self.saves += 1
        with self._closing_on_failure():
            for member in self.comings_and_goings():
                member.is_away = not member.is_away
            if party.stage == "vote" and not table.is_dealt and lineup.all_have_voted(party):
                lineup.count_votes(party, table, self.games)
            self._settle()
            if not table.is_dealt and (deals or lineup.is_ready(party, table)):
                lineup.take_seats(party, table)
                write.change = table.id, 1, table.deal()
                for member in party.members:
                    member.nudged_since = None
        was, self._saved = self._saved, (_document(party), _document(table.plan))
        if self._saved[0] != was[0]:
            write.party = self._saved[0]
        if self._saved[1] != was[1]:
            write.tables[table.id] = self._saved[1]
        if write != Write(self.id):
            await self._commit(write)

    def move_on(self, stage: Stage, asker: int | None) -> Write:
        """Lay the next table. Returns what must be saved with it."""
        party, last, table_id = self.party, self.table, keys.table_id(keys.secret_from(None))
        last.plan.rematch_by = last.plan.seat_of(asker)
        plan = lineup.following(party, last, len(self.kept))
        self.table, self.earlier[last.id] = Table(table_id, plan, last.game, self.around), last
        self.kept[table_id] = True
        party.table, party.stage, party.asker, party.is_counted = table_id, stage, asker, False
        for member in party.members:
            member.vote = None
        return Write(self.id, tables={last.id: _document(last.plan)})

    async def delete(self, table: Table, *, everything: bool = False) -> None:
        """The party outlives its table, unless that was all that there was to it."""
        party, write = self.party, Write(self.id)
        others = [each for each, is_kept in self.kept.items() if is_kept and each != table.id]
        goes_on = party.is_night and (table.is_dealt or (party.games and not others))
        try:
            if everything or not (others or goes_on):
                await self.around.store.delete(self.id, self.revision)
                return
            if table is self.table and goes_on:
                write = self.move_on("open", None)
                self._settle()
                write.tables[self.table.id] = _document(self.table.plan)
            elif table is self.table:
                party.table, party.is_counted = others[-1], True
                self.table = await self.table_at(party.table) or table
                self._settle()
            write.party, write.tables[table.id], write.revision = (
                _document(party),
                None,
                self.revision,
            )
            await self.around.store.write(write)
        finally:
            self.close()  # everyone comes again, and is sent the chat that is left

    async def play(
        self,
        seat: int,
        moves: Sequence[object],
        *,
        chosen: bool = False,
        request: str | None = None,
        words: str | None = None,
        line: ChatLine | None = None,
        animates: bool = False,
    ) -> Receipt:
        """Make a batch. One that a person has `chosen` takes the seat back from a stand-in."""
        table, journal, sitter = self.table, self.table.journal, self.table.plan.seats[seat]
        position, takes_seat = journal.position(), chosen and sitter.stand_in
        if self.party.is_over_days:
            moves = _with_call(table, moves)
        change = journal.play(seat, moves, chosen=chosen, request=request, words=words)
        nudged = [it for it in self.party.members if it.nudged_since is not None]
        if chosen:
            for each, member in self.sitters(table):
                if each is sitter or journal.state.rules.blind:
                    member.nudged_since = None
        is_silence = change["moves"] == ["let go"]
        table.timed_out = None if chosen or line or is_silence or sitter.is_automatic else seat
        if takes_seat:
            sitter.hand_over(False)
        # People's moves that leave the position alone can't keep the bots waiting for ever.
        pause = sitter.is_automatic or journal.position() != position
        table.timers.note(journal.state, len(change["moves"]), pause=pause, animates=animates)
        write = self._writing(change, line)
        # Most moves change nothing else, and so skip the cost of finding that out.
        is_plain = table.is_playing and not (takes_seat or line or nudged)
        await (self._commit(write) if is_plain else self.save(write=write))
        return Receipt(journal.version, change["moves"])

    async def take_back(self, seat: int, slip: Slip | None = None) -> None:
        table, journal = self.table, self.table.journal
        change = await self.around.brief(journal.take_back, seat, slip)
        table.begin(journal)
        table.plan.hints = [[min(at, journal.log_length), by] for at, by in table.plan.hints]
        await self.save(write=self._writing(change))

    async def change(self, until: float) -> None:
        """Wait for the next change, or for the moment `until`."""
        changed = asyncio.Event()
        self.watchers.append(changed.set)
        try:
            await self.clock.wait(changed, until)
        finally:
            if not self.is_closed:
                self.watchers.remove(changed.set)

    def announce(self) -> None:
        for watcher in self.watchers:
            watcher()

    def close(self) -> None:
        self.is_closed = True
        self.announce()
        # With no cycle left, it is freed at once, and does not wait for the collector.
        self.watchers.clear()
        self.presence.on_visit = lambda: None

    def _settle(self) -> None:
        party, table = self.party, self.table
        if party.members[party.host].token_hash is None:
            heirs = (n for n in party.having(*PRESENT) if party.members[n].token_hash)
            party.host = next(heirs, party.host)
        if not table.is_dealt:
            lineup.arrange(party, table)
        elif table.is_playing:
            for seat, member in self.sitters(table):
                if seat.until_back and not member.is_away:
                    seat.hand_over(False)
        elif table.status == "over" and not party.is_counted:
            state, plan = table.journal.state, table.plan
            game = {"table": table.id, "game": plan.game, "title": plan.title}
            places = [standing["place"] for standing in standings(state.rules, state.table)]
            party.count(game, [seat.member or 0 for seat in plan.seats], places, state.winners)
        waiting.forget_answered_nudges(party, table)
        party.subscriptions = [it for it in party.subscriptions if party.sharers(it.token_hash)]

    def _writing(self, change: Change, line: ChatLine | None = None) -> Write:
        return Write(self.id, change=(self.table.id, self.table.journal.version, change), line=line)

    @contextmanager
    def _closing_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise

    async def _commit(self, write: Write) -> None:
        write.revision = self.revision
        if self.party.timer and write.change:
            write.change[2]["timer_began"] = self.table.timers.timer_date
        with self._closing_on_failure():
            await self.around.store.write(write)
        self.revision += 1
        if write.line is not None:
            self.lines.append(write.line)
        self.announce()


def _with_call(table: Table, moves: Sequence[object]) -> Sequence[object]:
    """Over days, a catch would go to whoever happened to look first. So no call is forgotten."""
    may_owe = table.journal.state.rules.call != NONE and 0 < len(moves) < LONGEST_BATCH
    return [*moves, "call"] if may_owe and moves[-1] != "call" else moves


def _document(kept: Party | Plan) -> Document:
    document: Document = json.loads(json.dumps(kept, default=vars))
    return document
