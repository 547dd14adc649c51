"""Levels 1 to 3: the smart bot, with lapses of the kinds that people have."""

from typing import Any, Final

from mypy_extensions import i64

from dozen.bots.bot import SmartBot
from dozen.bots.policy import Policy
from dozen.bots.smart.catalogue import policy_for
from dozen.engine.chance import Rng
from dozen.engine.layout import NONE
from dozen.engine.parts.choices import Choices
from dozen.engine.rules import Rules
from dozen.engine.state import View
from dozen.engine.table import Table

# By level, in percent.
FORGETS_A_CALL: Final = [30, 15, 5]
MISSES_A_CHANCE: Final = [60, 35, 15]  # to catch a rival, or to move off turn


class FallibleBot(SmartBot):
    """The game's policy says what a slip is, and how often each level makes one."""

    def __init__(self, rng: Rng, level: i64) -> None:
        super().__init__(rng)
        self.level = level

    def decide(self, view: View, choices: Choices) -> i64:
        best = super().decide(view, choices)
        return self._or_slip(policy_for(view.rules), view.table, view.viewer, choices, best)

    def pick(self, policy: Policy, t: Table, seat: i64, choices: Choices) -> i64:
        return self._or_slip(policy, t, seat, choices, policy.choose(t, seat, choices, self.rng))

    def interject(self, view: View) -> i64:
        is_away = _looks_away(view.table, view.viewer, MISSES_A_CHANCE[self.level - 1])
        return NONE if is_away else super().interject(view)

    def call_or_catch(self, rules: Rules, t: Table, seat: i64) -> i64:
        if t.debtor == NONE:
            return NONE
        rates = FORGETS_A_CALL if seat == t.debtor else MISSES_A_CHANCE
        if _looks_away(t, seat, rates[self.level - 1]) and not _is_waited_for(rules, t, seat):
            return NONE
        return super().call_or_catch(rules, t, seat)

    def _or_slip(self, policy: Policy, t: Table, seat: i64, choices: Choices, best: i64) -> i64:
        if choices.count() == 1 or self.rng.below(100) >= policy.lapses[self.level - 1]:
            return best
        return policy.slip(t, seat, choices, best, self.rng)

    def __reduce__(self) -> tuple[Any, ...]:
        return FallibleBot, (self.rng, self.level)


def _looks_away(t: Table, seat: i64, percent: i64) -> bool:
    """Settled by the public position, since a table may ask many times about one moment."""
    moment = t.moves << 24 | t.stock.size << 12 | t.pile.size
    return Rng(moment, seat).below(100) < percent


def _is_waited_for(rules: Rules, t: Table, seat: i64) -> bool:
    """Whether the seat is on turn, and owes the call or can do nothing but catch."""
    if not t.may_move(seat):
        return False
    choices = Choices()
    rules.on_turn(t, seat, choices)
    return seat == t.debtor or choices.count() == 0
