"""The score pad of 12 Days of Christmas."""

from dozen.engine import Table
from dozen.engine.words import say
from dozen.rulebook.pad.forms import COUNT_LEFT, Entered, Form, seats_out

from .rules import TwelveDays


def score(rules: TwelveDays, t: Table, winner: int) -> None:
    rules.give_gifts(t, winner)


def flaw(t: Table, winner: int, entered: Entered) -> str:
    if seats_out(t) != [winner]:
        return say("whoever went out has no cards left, and everyone else has some.")
    return ""


PAD = Form(score, (COUNT_LEFT,), say("Who went out?"), flaw)
