"""The one loop of a bare table, which has no views and no log."""

from typing import Final

from mypy_extensions import i64

from dozen.bots.policy import pick_at_random
from dozen.engine import bits
from dozen.engine.chance import Rng
from dozen.engine.layout import NONE
from dozen.engine.parts.choices import Choices
from dozen.engine.rules import Rules
from dozen.engine.table import Table

_NEVER: Final = 1 << 60


class Playout:
    """Here every seat plays at random; a subclass picks otherwise."""

    def __init__(self, rules: Rules, rng: Rng) -> None:
        self.rules = rules
        self.rng = rng
        self.choices = Choices()
        self.interrupts = False  # whether the other seats are offered their moves off turn
        self.interrupters: i64 = 0  # the seats that have made one since the last move on turn

    def pick(self, t: Table, choices: Choices) -> i64:
        return pick_at_random(choices, self.rng)

    def pick_off_turn(self, t: Table, seat: i64, choices: Choices) -> i64:
        """One of `choices`, or NONE to let the chance go by."""
        return NONE

    def interrupt(self, t: Table) -> bool:
        """Let some seat move off turn, but none twice running. Returns whether one did."""
        first = self.rng.below(t.players)
        for steps in range(t.players):
            seat = (first + steps) % t.players
            if t.may_move(seat) or bits.has(self.interrupters, seat):
                continue
            self.choices.clear()
            self.rules.off_turn(t, seat, self.choices)
            move = self.pick_off_turn(t, seat, self.choices) if self.choices.count() else NONE
            if move != NONE:
                self.interrupters |= 1 << seat
                self.rules.step(t, seat, move)
                return True
        self.interrupters = 0
        return False

    def settle_call(self, t: Table) -> bool:
        """Make the call that is owed, or a catch. Returns False if everyone lets it pass."""
        self.rules.step(t, t.debtor, self.rules.call)
        return True

    def run(self, t: Table, last_move: i64 = _NEVER, last_round: i64 = _NEVER) -> Table:
        rules, choices = self.rules, self.choices
        while t.turn != NONE and t.moves < last_move and t.round <= last_round:
            if self.interrupts and t.debtor == NONE and self.interrupt(t):
                continue
            if t.debtor == NONE or not self.settle_call(t):
                choices.clear()
                rules.on_turn(t, t.turn, choices)
                rules.step(t, t.turn, self.pick(t, choices))
        return t
