"""How `smart` plays a game that brings no rules of thumb: by practice, and a look ahead."""

from math import sqrt
from threading import Lock
from typing import Final

from mypy_extensions import i64

from dozen.bots.policy import Policy
from dozen.bots.selftaught.instinct import K, Choice, Instinct, draw
from dozen.bots.selftaught.moves import Asks
from dozen.bots.selftaught.outline import has_asks
from dozen.bots.selftaught.practice import Practice
from dozen.bots.selftaught.selfplay import SelfPlay
from dozen.engine.chance import Rng, Seeded
from dozen.engine.layout import NONE
from dozen.engine.parts.choices import Choices
from dozen.engine.parts.log import MOVED, MOVED_SECRETLY, memory_of
from dozen.engine.state import View
from dozen.engine.table import Table

_MOST_BROKEN: Final = 8  # deals, before it makes do with what it has
_MOST_DEALS: Final = 24
_RECENT_EVENTS: Final = 200


class SmallSearch(Policy):
    """The `guide` chooses no move, but may judge a position."""

    def __init__(self, guide: Policy) -> None:
        super().__init__(guide.rules)
        rules = guide.rules
        self.guide = guide
        self.searches = True
        self.remembers = True
        # Secrets are guessed from the log, which a bare table lacks, and asks are read from it.
        reads_log = len(rules.secret_registers) > 0 or has_asks(rules)
        self.needs_driver = guide.needs_driver or reads_log or rules.has_off_turn_moves
        self.horizon = guide.horizon
        self.move_cost = guide.move_cost
        self.lapses = guide.lapses
        self._instinct: Instinct | None = None
        self._learning = Lock()

    def instinct(self) -> Instinct:
        """Learned when first needed. It depends on the setup alone, and never changes after."""
        with self._learning:
            if self._instinct is None:
                self._instinct = Practice(self.guide).learn(int(K["work"]))
            return self._instinct

    def choose(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        if choices.count() == 1:
            return choices.nth(0)
        return self.decide(View(self.rules, t, seat, memory_of(None, seat)), choices, rng)

    def decide(self, view: View, choices: Choices, rng: Rng) -> i64:
        moves = choices.listed()
        return moves[0] if len(moves) == 1 else self._best(view, moves, rng)

    def _best(self, view: View, moves: list[int], rng: Rng) -> i64:
        instinct, asks = self.instinct(), self._asks(view)
        likings = Choice(instinct, view.table, view.viewer, moves, asks).likings
        # A little whim settles ties, and keeps a table of bots from going round in circles.
        keys = [(K["noise"] * rng.below(1000) / 1000 - it, at) for at, it in enumerate(likings)]
        keys.sort()
        keys = [key for key in keys[: int(K["most"])] if key[0] - keys[0][0] < K["gap"]]
        moves = [moves[key[1]] for key in keys]
        if len(moves) == 1 or not K["search"] or instinct.outline.bands[moves[0]] in instinct.misled:
            return moves[0]
        gains, trust = self._look_ahead(view, moves, asks, rng)
        merits = [gains[at] / instinct.surprise - (1 - trust + K["prior"]) * key[0] for at, key in enumerate(keys)]
        return moves[merits.index(max(merits))]

    def _look_ahead(self, view: View, moves: list[int], asks: Asks, rng: Rng) -> tuple[list[float], float]:
        """Each move's gain on the same few deals, discounted by how much of it may be luck."""
        instinct, seat = self.instinct(), view.viewer
        dealer, play = Seeded(rng), SelfPlay(instinct, Rng(0))
        turns = int(K["circuits"] * view.table.players) - 1
        totals, squares = [0.0] * len(moves), 0.0
        deals = work = broken = 0
        while work < K["search"] and deals < _MOST_DEALS and broken < _MOST_BROKEN:
            try:
                # With nothing inferred from the log, a bare table gives the very same move.
                deal, luck = view.imagine(dealer, 0, []), rng.seed()
                ends = [play.try_out(deal, seat, move, turns, luck, asks) for move in moves]
                worths = [instinct.judge(t, deal.round, seat) for t in ends]
            except Exception:  # a sample may be a position that no real game reaches
                if K.get("debug"):
                    raise
                broken += 1
                continue
            deals += 1
            mean = sum(worths) / len(worths)
            for at, t in enumerate(ends):
                work += (t.moves - deal.moves) * self.move_cost + 2
                totals[at] += worths[at] - mean
                squares += (worths[at] - mean) ** 2
        if deals < 2:
            return [0.0] * len(moves), 0.0
        for total in totals:
            squares -= total * total / deals
        error = sqrt(max(squares, 0.0) / ((len(moves) - 1) * (deals - 1) * deals))
        trust = 1 / (1 + (error / (K["doubt"] * instinct.surprise)) ** 2)
        return [trust * total / deals for total in totals], trust

    def _asks(self, view: View) -> Asks:
        asks, outline = Asks(), self.instinct().outline
        if outline.asks:
            for kind, seat, _, move in view.memory.this_round():
                if kind == MOVED:
                    asks.note(outline, seat, move)
        return asks

    def slip(self, t: Table, seat: i64, choices: Choices, best: i64, rng: Rng) -> i64:
        return self.guide.slip(t, seat, choices, best, rng)

    def react(self, t: Table, seat: i64) -> i64:
        return self.guide.react(t, seat)

    def interject(self, view: View) -> i64:
        return self.guide.interject(view)

    def imitate(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        return SelfPlay(self.instinct(), rng).pick(t, choices)

    def candidates(self, view: View, choices: Choices) -> list[int]:
        return self.guide.candidates(view, choices)

    def chance(self, t: Table, seat: i64) -> float:
        return self.guide.chance(t, seat)
