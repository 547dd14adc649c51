"""What all of Dozen's own bots share."""

from typing import Any

from mypy_extensions import i64, mypyc_attr

from dozen.engine.chance import Rng
from dozen.engine.choices import Choices
from dozen.engine.errors import IllegalMove
from dozen.engine.layout import NONE
from dozen.engine.state import View


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Makes its calls, and otherwise plays at random. It never talks or penalizes."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def choose(self, view: View) -> str:
        """The move to make on turn."""
        if view.seat is None or view.table.turn != view.viewer:
            raise IllegalMove(
                "The game is over." if view.is_over else "It is not this seat's turn."
            )
        return view.rules.moves[self.choose_number(view)].text

    def react(self, view: View) -> str | None:
        """The move to make off turn, if any."""
        move = NONE if view.seat is None or view.is_over else self.react_number(view)
        return None if move == NONE else view.rules.moves[move].text

    def choose_number(self, view: View) -> i64:
        if view.table.debtor == view.viewer:
            return view.rules.call
        choices = Choices()
        view.rules.on_turn(view.table, view.viewer, choices)
        if choices.count() == 0:
            if view.table.debtor == NONE:
                raise IllegalMove("It is not this seat's turn.")
            return view.rules.catch
        return self.decide(view, choices)

    def react_number(self, view: View) -> i64:
        return view.rules.call if view.table.debtor == view.viewer else NONE

    def decide(self, view: View, choices: Choices) -> i64:
        """One of `choices`, the turn's own moves."""
        return pick_at_random(choices, self.rng)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.rng,)


def pick_at_random(choices: Choices, rng: Rng) -> i64:
    count = choices.count()
    return choices.nth(rng.below(count) if count > 1 else 0)
