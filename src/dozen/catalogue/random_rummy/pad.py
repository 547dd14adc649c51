"""The score pad of Random Rummy12."""

from operator import attrgetter

from dozen.engine import Table
from dozen.engine.words import say
from dozen.rulebook.pad.forms import CARDS_LEFT, Entered, Field, Form, seats_out

from .deck import JOKER
from .rules import RandomRummy


def score(rules: RandomRummy, t: Table, winner: int) -> None:
    rules.score(t, winner)


def flaw(t: Table, winner: int, entered: Entered) -> str:
    # Several hands may be empty, since adding a last card to a meld is not going out.
    for seat in seats_out(t):
        if not entered[seat].get("contracts"):
            return say(
                "player {number} can't have an empty hand without making a contract.",
                number=seat + 1,
            )
    return ""


PAD = Form(
    score,
    (
        CARDS_LEFT,
        Field("contracts", say("Contracts made"), "rows", attrgetter("completed")),
        Field("joker", say("Set the joker aside"), "card", attrgetter("set_aside"), JOKER),
    ),
    flaw=flaw,
)
