"""What a game counts as a round ends, and which of its own methods then does the sums."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from dozen.engine.layout import NONE
from dozen.engine.table import Table


class Field(NamedTuple):
    """One thing to enter for each player: `cards` by name, a `count` of cards, whether they have
    one `card`, or the `rows` of the game's sheet that they made."""

    name: str
    label: str
    kind: Literal["cards", "count", "card", "rows"]
    # Given the rules: seat 0's stack, or its register for `rows`. With none, it is the hand.
    place: Callable[[Any], int] | None = None
    card: int = NONE


class Form(NamedTuple):
    score: Callable[[Any, Table, int], None]  # given the rules, and the round's winner
    fields: tuple[Field, ...] = ()
    winner: str = ""  # the question, where the score depends on it
    only_winner_is_out: bool = False


CARDS_LEFT = Field("hand", "Cards left", "cards")
COUNT_LEFT = Field("hand", "Cards left", "count")
WHO_WON = "Who won the round?"


def win_round(rules: Any, t: Table, winner: int) -> None:
    """The sums of a game whose rules have this method, as the eights family's do."""
    rules.win_round(t, winner)
