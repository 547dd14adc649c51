"""The score pad of Twelve."""

from operator import attrgetter

from dozen.engine import Table
from dozen.engine.words import say, say_as
from dozen.rulebook.pad.forms import COUNT_LEFT, ONE_GOES_OUT, Entered, Field, Form, seats_out

from .rules import Twelve


def score(rules: Twelve, t: Table, winner: int) -> None:
    rules.score(t)


def flaw(t: Table, winner: int, entered: Entered) -> str:
    captured = [own.get("captured") for own in entered]
    if 1 in captured:
        return say(
            "a capture takes the pile and the card played, so nobody captures just one card."
        )
    if any(own.get("hand") is not None for own in entered):
        return ONE_GOES_OUT if len(seats_out(t)) > 1 else ""
    # With no hand entered at all, the players are counting their captures alone.
    return "" if any(captured) else say("enter the cards that each player captured, and has left.")


PAD = Form(
    score,
    (Field("captured", say_as("zone", "Captured"), "count", attrgetter("captured")), COUNT_LEFT),
    flaw=flaw,
)
