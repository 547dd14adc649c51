"""What a game counts as a round ends, and which of its own methods then does the sums."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from dozen.engine.layout import NONE
from dozen.engine.table import Table
from dozen.engine.words import say


class Field(NamedTuple):
    """One thing to enter for each player: `cards` by name, a `count` of cards, whether they have
    one `card`, or the `rows` of the game's sheet that they made."""

    name: str
    label: str
    kind: Literal["cards", "count", "card", "rows"]
    # Given the rules: seat 0's stack, or its register for `rows`. With none, it is the hand.
    place: Callable[[Any], int] | None = None
    card: int = NONE


Entered = Sequence[Mapping[str, Any]]  # for each seat, by the fields' names


class Form(NamedTuple):
    score: Callable[[Any, Table, int], None]  # given the rules, and the round's winner
    fields: tuple[Field, ...] = ()
    winner: str = ""  # the question, where the score depends on it
    # Given the round as it is laid out, its winner and what was entered: why no round could end
    # so, or "" if one could.
    flaw: Callable[[Table, int, Entered], str] | None = None


CARDS_LEFT = Field("hand", say("Cards left"), "cards")
COUNT_LEFT = Field("hand", say("Cards left"), "count")
WHO_WON = say("Who won the round?")
# Translators: like each reason why a score pad refuses a round, it follows "Round 3: ".
ONE_GOES_OUT = say("it ends when one player goes out, so all the others have cards left.")


def win_round(rules: Any, t: Table, winner: int) -> None:
    """The sums of a game whose rules have this method, as the eights family's do."""
    nearest = min(range(t.players), key=lambda seat: t.hands[seat].size)
    rules.win_round(t, nearest if winner == NONE else winner)


def seats_out(t: Table) -> list[int]:
    return [seat for seat in range(t.players) if not t.hands[seat].size]


def eights_flaw(t: Table, winner: int, entered: Entered) -> str:
    """One player goes out, unless every card but the top one is held and nobody can play."""
    out, sizes = seats_out(t), [t.hands[seat].size for seat in range(t.players)]
    if len(out) > 1:
        return ONE_GOES_OUT
    if not out and t.stock.size > 1:
        return say("somebody has to go out, with no cards left, while there are cards to draw.")
    if winner != NONE and sizes[winner] > min(sizes):
        return say("the winner can't have more cards left than another player.")
    return ""
