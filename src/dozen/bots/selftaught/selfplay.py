"""Every seat playing by instinct at a bare table, on turn and off it."""

from typing import Final

from mypy_extensions import i64

from dozen.bots.bare import Playout
from dozen.bots.selftaught.instinct import K, Choice, Instinct, draw
from dozen.bots.selftaught.moves import Asks
from dozen.engine.chance import Rng, Seeded
from dozen.engine.layout import NONE
from dozen.engine.parts.choices import Choices
from dozen.engine.table import Table

MOST_WEIGHED: Final = 32  # of more moves, a random few
_LONGEST_TURN: Final = 30  # moves


class SelfPlay(Playout):
    def __init__(self, instinct: Instinct, rng: Rng) -> None:
        super().__init__(instinct.rules, rng)
        self.instinct = instinct
        self.interrupts = instinct.rules.has_off_turn_moves
        self.asks = Asks()

    def pick(self, t: Table, choices: Choices) -> i64:
        return self._noted(t, t.turn, choices.listed())

    def pick_off_turn(self, t: Table, seat: i64, choices: Choices) -> i64:
        return self._noted(t, seat, [NONE, *choices.listed()])

    def _noted(self, t: Table, seat: i64, moves: list[int]) -> i64:
        if len(moves) > MOST_WEIGHED:
            self.rng.shuffle(moves, len(moves))
            moves = moves[:MOST_WEIGHED]
        move = moves[0] if len(moves) == 1 else self.weigh(t, seat, moves)
        if self.instinct.outline.asks:
            self.asks.note(self.instinct.outline, seat, move)
        return move

    def weigh(self, t: Table, seat: i64, moves: list[int]) -> i64:
        odds = Choice(self.instinct, t, seat, moves, self.asks).odds(K["sharp"])
        return moves[draw(odds, self.rng)]

    def finish_turn(self, t: Table, deal: i64) -> bool:
        """Play on until another seat is to move. Returns False if round `deal` is over."""
        seat, turns, last = t.turn, t.turns, t.moves + _LONGEST_TURN
        while t.turn == seat and t.turns == turns and t.round == deal and t.moves < last and seat != NONE:
            self.run(t, t.moves + 1)
        return t.turn != NONE and t.round == deal

    def try_out(self, start: Table, seat: i64, move: i64, turns: i64, luck: i64, asks: Asks) -> Table:
        """A copy of `start` after `move`, the rest of its turn, and so many turns more."""
        self.rng.restart(luck, 1)
        self.asks = asks.copy()
        self.interrupters = 0
        t = start.copy(Seeded(Rng(luck)))
        if move != NONE:
            self.asks.note(self.instinct.outline, seat, move)
            self.rules.step(t, seat, move)
        if t.turn == start.turn and t.turns == start.turns:
            turns += 1
        while turns > 0 and self.finish_turn(t, start.round):
            turns -= 1
        return t
