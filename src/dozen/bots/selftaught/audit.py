"""Finding the choices that samples judge wrongly, because what the others did tells more.

A rival who claims two kings usually has them, and one who asked for sevens holds one. A sample
knows neither, so a look ahead would overrule an instinct that has learned both.
"""

from typing import Final

from mypy_extensions import i64

from dozen.bots.selftaught.asks import Asks
from dozen.bots.selftaught.instinct import Choice, Instinct
from dozen.bots.selftaught.selfplay import SelfPlay
from dozen.engine.chance import Rng, Seeded
from dozen.engine.layout import NONE
from dozen.engine.parts.log import memory_of
from dozen.engine.state import View
from dozen.engine.table import Table

_CLEARLY: Final = 3.0  # standard errors


class Audit(SelfPlay):
    """Plays, and compares two moves of each choice on the true table and on a sample of it."""

    def __init__(self, instinct: Instinct) -> None:
        super().__init__(instinct, Rng(3))
        self.dealer = Seeded(Rng(4))
        self.trier = SelfPlay(instinct, Rng(0))
        self.gaps: dict[tuple[int, int], list[float]] = {}  # by the two moves' bands
        self.moves: i64 = 0

    def misled(self, moves: i64) -> set[int]:
        """The bands in which the two differ for more than luck, over about so many moves."""
        while self.moves < moves:
            self.moves += 1
            self.asks = Asks()
            try:
                t = self.rules.new_table(self.dealer, False)
                deal = t.round
                while t.turn != NONE and t.round == deal and self.moves < moves:
                    self.moves += 1
                    self.run(t, t.moves + 1)
            except Exception:  # a fault in the rules is for a real game to report
                self.moves += 10
        found: set[int] = set()
        for bands, gaps in self.gaps.items():
            whole = squares = 0.0
            for gap in gaps:
                whole += gap
                squares += gap * gap
            if whole * whole > _CLEARLY * _CLEARLY * squares + 1e-9:
                found.update(bands)
        return found

    def weigh(self, t: Table, seat: i64, moves: list[int]) -> i64:
        choice = Choice(self.instinct, t, seat, moves, self.asks)
        best = choice.likings.index(max(choice.likings))
        other = (best + 1 + int(self.rng.below(len(moves) - 1))) % len(moves)
        if choice.bands[other] < choice.bands[best]:
            best, other = other, best
        try:
            sample = View(self.rules, t, seat, memory_of(None, seat)).imagine(self.dealer, 0, [])
            sample.turn, luck = t.turn, self.rng.seed()
            gap = self._gain(t, seat, moves[best], moves[other], luck)
            gap -= self._gain(sample, seat, moves[best], moves[other], luck)
            self.gaps.setdefault((choice.bands[best], choice.bands[other]), []).append(gap)
        except Exception:  # a sample may be a position that no real game reaches
            self.moves += 4
        return super().weigh(t, seat, moves)

    def _gain(self, t: Table, seat: i64, move: i64, other: i64, luck: i64) -> float:
        one = self.trier.try_out(t, seat, move, 0, luck, self.asks)
        two = self.trier.try_out(t, seat, other, 0, luck, self.asks)
        self.moves += one.moves + two.moves - 2 * t.moves
        return self.instinct.judge(one, t.round, seat) - self.instinct.judge(two, t.round, seat)
