"""The score pad of 12 Days of Christmas."""

from dozen.engine import Table
from dozen.rulebook.pad.forms import COUNT_LEFT, Form

from .rules import TwelveDays


def score(rules: TwelveDays, t: Table, winner: int) -> None:
    rules.give_gifts(t, winner)


PAD = Form(score, (COUNT_LEFT,), "Who went out?", only_winner_is_out=True)
