"""The random bot, whose manners all of Dozen's own bots share, and the smart one."""

from typing import Any

from mypy_extensions import i64, mypyc_attr

from dozen.bots.policy import Policy, pick_at_random
from dozen.bots.smart.catalogue import policy_for
from dozen.engine.chance import Rng
from dozen.engine.errors import IllegalMove
from dozen.engine.layout import NONE
from dozen.engine.parts.choices import Choices
from dozen.engine.rules import Rules
from dozen.engine.state import View
from dozen.engine.table import Table


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Calls and catches, and otherwise plays at random. It never talks or penalizes."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def choose(self, view: View) -> str:
        """The move to make on turn. A catch is left to `react`, unless nothing else can be done.

        In a loop that asks only the seat to move, a rival is never given the chance to call.
        """
        choices, t = own_choices(view), view.table
        is_due = t.debtor == view.viewer or choices.count() == 0
        move = self.call_or_catch(view.rules, t, view.viewer) if is_due else NONE
        return view.rules.texts[self.decide(view, choices) if move == NONE else move]

    def react(self, view: View) -> str | None:
        """A call, a catch or a move off turn, if it has one to make."""
        if view.seat is None or view.is_over:
            return None
        if view.table.debtor == NONE:
            move = self.interject(view)
        else:
            move = self.call_or_catch(view.rules, view.table, view.viewer)
        return None if move == NONE else view.rules.texts[move]

    def call_or_catch(self, rules: Rules, t: Table, seat: i64) -> i64:
        if t.debtor == NONE:
            return NONE
        return rules.call if t.debtor == seat else rules.catch

    def interject(self, view: View) -> i64:
        return NONE

    def decide(self, view: View, choices: Choices) -> i64:
        """One of `choices`, the turn's own moves."""
        return pick_at_random(choices, self.rng)

    def pick(self, policy: Policy, t: Table, seat: i64, choices: Choices) -> i64:
        """The move that `decide` would make, at a table with no views."""
        return pick_at_random(choices, self.rng)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.rng,)


class SmartBot(Bot):
    """Follows the game's rules of thumb."""

    def decide(self, view: View, choices: Choices) -> i64:
        return policy_for(view.rules).decide(view, choices, self.rng)

    def pick(self, policy: Policy, t: Table, seat: i64, choices: Choices) -> i64:
        return policy.choose(t, seat, choices, self.rng)

    def interject(self, view: View) -> i64:
        return policy_for(view.rules).interject(view)


def own_choices(view: View) -> Choices:
    """The moves of the view's turn, without calls, catches and table manners."""
    if view.is_over:
        raise IllegalMove("The game is over.")
    choices = Choices()
    if view.table.turn == view.viewer:
        view.rules.on_turn(view.table, view.viewer, choices)
    if choices.count() == 0 and (view.seat is None or view.table.debtor == NONE):
        if view.table.turn == view.viewer:
            raise IllegalMove(f"The rules are stuck: on_turn gives seat {view.viewer} no move.")
        raise IllegalMove("It is not this seat's turn.")
    return choices
