"""The score pad of Twelve."""

from operator import attrgetter

from dozen.engine import Table
from dozen.rulebook.pad.forms import COUNT_LEFT, Field, Form

from .rules import Twelve


def score(rules: Twelve, t: Table, winner: int) -> None:
    rules.score(t)


PAD = Form(score, (Field("captured", "Captured", "count", attrgetter("captured")), COUNT_LEFT))
