"""How `smart` plays a game that brings no rules of thumb: by practice, and a look ahead."""

from threading import Lock
from typing import Final

from mypy_extensions import i64

from dozen.bots.policy import Policy
from dozen.bots.selftaught.instinct import Instinct
from dozen.bots.selftaught.lookahead import Lookahead
from dozen.bots.selftaught.outline import has_asks
from dozen.bots.selftaught.practice import Practice
from dozen.bots.selftaught.selfplay import SelfPlay
from dozen.engine.chance import Rng
from dozen.engine.layout import NONE
from dozen.engine.parts.choices import Choices
from dozen.engine.parts.log import MOVED, MOVED_SECRETLY, memory_of
from dozen.engine.state import View
from dozen.engine.table import Table

_RECENT_EVENTS: Final = 400


class SmallSearch(Policy):
    """The `guide` chooses no move on turn, but may judge a position."""

    def __init__(self, guide: Policy) -> None:
        super().__init__(guide.rules)
        rules = guide.rules
        self.guide = guide
        self.searches = True
        self.remembers = True
        self.interrupts = rules.has_off_turn_moves and not guide.needs_driver
        # Secrets are guessed from the log, which a bare table lacks, and asks are read from it.
        reads_log = len(rules.secret_registers) > 0 or has_asks(rules)
        self.needs_driver = guide.needs_driver or reads_log or self.interrupts
        self.horizon = guide.horizon
        self.move_cost = guide.move_cost
        self.lapses = guide.lapses
        self._instinct: Instinct | None = None
        self._learning = Lock()

    def instinct(self) -> Instinct:
        """Learned when first needed. It depends on the setup alone, and never changes after."""
        if self._instinct is None:
            with self._learning:
                self._instinct = self._instinct or Practice(self.guide).learn()
        return self._instinct

    def choose(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        if choices.count() == 1:
            return choices.nth(0)
        return self.decide(View(self.rules, t, seat, memory_of(None, seat)), choices, rng)

    def decide(self, view: View, choices: Choices, rng: Rng) -> i64:
        moves = choices.listed()
        return moves[0] if len(moves) == 1 else Lookahead(self.instinct(), view, moves).best(rng)

    def slip(self, t: Table, seat: i64, choices: Choices, best: i64, rng: Rng) -> i64:
        return self.guide.slip(t, seat, choices, best, rng)

    def react(self, t: Table, seat: i64) -> i64:
        if not self.interrupts:
            return self.guide.react(t, seat)
        play = SelfPlay(self.instinct(), Rng(t.moves, seat))
        return play.pick_among(t, seat, self._off_turn(t, seat))

    def interject(self, view: View) -> i64:
        if not self.interrupts:
            return self.guide.interject(view)
        moves = self._off_turn(view.table, view.viewer)
        if len(moves) == 1 or _has_interrupted(view):
            return NONE
        # Seeded by the position, since a table may ask many times about one moment.
        return Lookahead(self.instinct(), view, moves).best(Rng(view.table.moves, view.viewer))

    def _off_turn(self, t: Table, seat: i64) -> list[int]:
        choices = Choices()
        if not t.may_move(seat):
            self.rules.off_turn(t, seat, choices)
        return [NONE, *choices.listed()]

    def imitate(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        return SelfPlay(self.instinct(), rng).pick_among(t, seat, choices.listed())

    def candidates(self, view: View, choices: Choices) -> list[int]:
        moves = self.guide.candidates(view, choices)
        is_misled = len(moves) > 1 and Lookahead(self.instinct(), view, moves).is_misled()
        return [] if is_misled else moves

    def chance(self, t: Table, seat: i64) -> float:
        return self.guide.chance(t, seat)


def _has_interrupted(view: View) -> bool:
    """Whether the seat has moved since the last move on turn. Bots could go on so for ever."""
    for kind, seat, to_move, _ in reversed(view.memory.events(view.log_length - _RECENT_EVENTS)):
        if kind == MOVED and seat == to_move:
            return False
        if kind in (MOVED, MOVED_SECRETLY) and seat == view.viewer:
            return True
    return False
