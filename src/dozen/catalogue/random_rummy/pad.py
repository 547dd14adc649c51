"""The score pad of Random Rummy12."""

from operator import attrgetter

from dozen.engine import Table
from dozen.rulebook.pad.forms import CARDS_LEFT, Field, Form

from .deck import JOKER
from .rules import RandomRummy


def score(rules: RandomRummy, t: Table, winner: int) -> None:
    rules.score(t, winner)


PAD = Form(
    score,
    (
        CARDS_LEFT,
        Field("contracts", "Contracts made", "rows", attrgetter("completed")),
        Field("joker", "Set the joker aside", "card", attrgetter("set_aside"), JOKER),
    ),
)
