"""Every seat playing by instinct at a bare table, on turn and off it."""

from typing import Final

from mypy_extensions import i64

from dozen.bots.bare import Playout
from dozen.bots.selftaught.asks import Asks
from dozen.bots.selftaught.instinct import Instinct, draw, earnest_choice
from dozen.engine import bits
from dozen.engine.chance import Rng, Seeded
from dozen.engine.layout import NONE
from dozen.engine.parts.choices import Choices
from dozen.engine.table import Table

COOL: Final = 0.1  # the heat of play that is in earnest
_MOST_WEIGHED: Final = 32  # of more moves, a random few
_LONGEST_TURN: Final = 30  # moves


class SelfPlay(Playout):
    def __init__(self, instinct: Instinct, rng: Rng) -> None:
        super().__init__(instinct.rules, rng)
        self.instinct = instinct
        self.interrupts = instinct.rules.has_off_turn_moves
        self.asks = Asks()

    def pick(self, t: Table, choices: Choices) -> i64:
        return self.pick_among(t, t.turn, choices.listed())

    def pick_off_turn(self, t: Table, seat: i64, choices: Choices) -> i64:
        return self.pick_among(t, seat, [NONE, *choices.listed()])

    def pick_among(self, t: Table, seat: i64, moves: list[int]) -> i64:
        if len(moves) > _MOST_WEIGHED:
            self.rng.shuffle(moves, len(moves))
            moves = _varied(moves, self.instinct.outline.bands)
        move = moves[0] if len(moves) == 1 else self.weigh(t, seat, moves)
        self.asks.note(self.instinct.outline, seat, move)
        return move

    def weigh(self, t: Table, seat: i64, moves: list[int]) -> i64:
        odds = earnest_choice(self.instinct, t, seat, moves, self.asks).odds(COOL)
        return moves[draw(odds, self.rng)]

    def try_out(
        self, start: Table, seat: i64, move: i64, turns: i64, luck: i64, asks: Asks
    ) -> Table:
        """A copy of `start` after `move`, the rest of its turn, and `turns` more of that round."""
        self.rng.restart(luck, 1)
        self.asks = asks.copy()
        self.interrupters = 0 if start.may_move(seat) else bits.bit(seat)
        t = start.copy(Seeded(Rng(luck)))
        if move != NONE:
            self.asks.note(self.instinct.outline, seat, move)
            self.rules.step(t, seat, move)
        last, horizon = t.moves + _LONGEST_TURN, t.moves + self.instinct.guide.horizon
        mover, turn = start.turn, start.turns
        while t.turn != NONE and t.round == start.round and t.moves < horizon:
            is_next = t.turn != mover or t.turns != turn
            if t.moves >= last or (is_next and not t.awaited):  # answers belong to their turn
                if turns == 0:
                    break
                turns -= 1
                mover, turn, last = t.turn, t.turns, t.moves + _LONGEST_TURN
            self.run(t, t.moves + 1)
        return t


def _varied(moves: list[int], bands: list[int]) -> list[int]:
    """The first few moves, and one of each band that those leave out."""
    kept = moves[:_MOST_WEIGHED]
    seen = {bands[move] for move in kept}
    return kept + list({bands[move]: move for move in moves if bands[move] not in seen}.values())
