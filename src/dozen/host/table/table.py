"""A table in memory. Its party's room holds it, stores it and tells of it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from dozen.engine.errors import DozenError
from dozen.engine.game import Game
from dozen.engine.words import say
from dozen.host.errors import Conflict
from dozen.host.own_bots import playing_for
from dozen.host.store import Change, StoredTable
from dozen.host.surroundings import Surroundings
from dozen.host.table.journal import Journal
from dozen.host.table.plan import Plan, Seat
from dozen.host.table.timers import Timers


class Table:
    def __init__(self, table_id: str, plan: Plan, game: Game, around: Surroundings) -> None:
        self.id, self.plan, self.game, self._around = table_id, plan, game, around
        # Until the deal it follows the seating, which `lineup` lays.
        self.setup = game.setup() if plan.options is None else plan.setup(game, [])
        self.timed_out: int | None = None  # the seat, if the latest batch was the timer's
        self._play: tuple[Journal, Timers] | None = None

    @classmethod
    def restored(cls, table_id: str, stored: StoredTable, around: Surroundings) -> "Table":
        with suppress(DozenError):  # its message could name a hidden card
            plan = Plan.from_dict(stored.plan)
            table = cls(table_id, plan, plan.find_game(), around)
            if stored.changes:
                table.begin(Journal(table.setup, stored.changes, plan.seed))
            return table
        refusal = say("This server does not have the rules that the table began with.")
        raise Conflict(refusal, code="rules_missing")

    @property
    def status(self) -> Literal["waiting", "playing", "over", "abandoned"]:
        if self._play is None:
            return "waiting"
        if self.plan.is_abandoned:
            return "abandoned"
        return "over" if self._play[0].state.is_over else "playing"

    @property
    def is_dealt(self) -> bool:
        return self._play is not None

    @property
    def is_playing(self) -> bool:
        return self.status == "playing"

    @property
    def journal(self) -> Journal:
        return self.require_dealt()[0]

    @property
    def timers(self) -> Timers:
        return self.require_dealt()[1]

    @property
    def is_alone_with_bots(self) -> bool:
        return sum(seat.bot is None for seat in self.plan.seats) == 1

    @property
    def person_to_call(self) -> int | None:
        debtor = self.journal.state.owes_call if self.is_playing else None
        return None if debtor is None or self.plan.seats[debtor].is_automatic else debtor

    def seats_of(self, members: Sequence[int]) -> list[int]:
        return [n for n, seat in enumerate(self.plan.seats) if seat.member in members]

    def bot_of(self, seat: Seat) -> str | None:
        return playing_for(seat.bot, self._around.own_bots, self.setup)

    def deal(self) -> Change:
        self.plan.options, self.plan.rules = self.setup.options, self.setup.version
        self.begin(Journal(self.setup, seed=self.plan.seed))
        return self.journal.deal()

    def begin(self, journal: Journal) -> None:
        timers = Timers(journal.state, self._around.clock, is_alone=self.is_alone_with_bots)
        self._play, self.timed_out = (journal, timers), None

    def require_dealt(self) -> tuple[Journal, Timers]:
        if self._play is None:
            raise Conflict(say("The game has not started: a seat is still open."), code="not_dealt")
        return self._play
