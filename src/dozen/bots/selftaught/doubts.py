"""Learning when a challenge pays.

The true table shows at once what both answers would bring, so every claim teaches, and not only
those that were doubted.
"""

from math import exp, sqrt
from typing import Final

from mypy_extensions import i64

from dozen.bots.selftaught.asks import Asks
from dozen.bots.selftaught.instinct import Choice, Instinct
from dozen.bots.selftaught.selfplay import SelfPlay
from dozen.bots.selftaught.weights import Spread, total
from dozen.engine.chance import Rng
from dozen.engine.layout import NONE
from dozen.engine.table import Table

_RATE: Final = 0.3
_SETTLING: Final = 2  # turns, where a challenge is paid for by choices, such as of a card to lose
_CAUTION: Final = 1.0  # so that the first sighting of a feature moves it little
_MOST_STAKE: Final = 2.0  # times the usual one


class Doubts(SelfPlay):
    """Fits `instinct.doubts` by logistic regression, with each claim weighted by its stake."""

    def __init__(self, instinct: Instinct) -> None:
        super().__init__(instinct, Rng(0))
        self.stakes = Spread()
        self.turns: i64 = 0  # after the claim's own, for which a trial goes on
        self.squares: dict[int, float] = {}

    def weigh(self, t: Table, seat: i64, moves: list[int]) -> i64:
        """Nobody else steps in, so that the trial shows what one seat's answer is worth."""
        let_go = self.rules.let_go
        return let_go if let_go in moves else super().weigh(t, seat, moves)

    def learn(self, t: Table, choice: Choice, moves: list[int], asks: Asks, luck: i64) -> i64:
        """Returns how many moves the trials took."""
        instinct, seat, let_go = self.instinct, choice.seat, self.rules.let_go
        doubt = max([(choice.likings[at], it) for at, it in enumerate(moves) if it != let_go])[1]
        doubted = self.try_out(t, seat, doubt, self.turns, luck, asks)
        believed = self.try_out(t, seat, let_go, self.turns, luck, asks)
        if not self.turns and self._differ(doubted, believed):
            self.turns = _SETTLING
            return self.learn(t, choice, moves, asks, luck)
        gain = instinct.judge(doubted, t.round, seat) - instinct.judge(believed, t.round, seat)
        self.stakes.add(gain)
        lean = max(min(total(instinct.doubts, choice.position), 30.0), -30.0)
        error = float(gain > 0) - 1 / (1 + exp(-lean))
        pull = error * min(abs(gain) / self.stakes.size(), _MOST_STAKE)
        for feature in choice.position:
            squares = self.squares[feature] = self.squares.get(feature, _CAUTION) + pull * pull
            instinct.doubts[feature] += _RATE * pull / sqrt(squares)
        return doubted.moves + believed.moves - 2 * t.moves

    def _differ(self, one: Table, other: Table) -> bool:
        """Whether both games go on, but with no sort of move in common."""
        if one.turn == NONE or other.turn == NONE:
            return False
        return not self._sorts(one) & self._sorts(other)

    def _sorts(self, t: Table) -> set[int]:
        self.choices.clear()
        self.rules.on_turn(t, t.turn, self.choices)
        return {self.instinct.outline.sorts[move] for move in self.choices.listed()}
