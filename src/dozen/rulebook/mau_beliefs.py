"""A seat's idea of Rose Mau's secret rules."""

from mypy_extensions import i64

from dozen.engine.chance import Rng
from dozen.engine.rules import Beliefs
from dozen.engine.table import Table
from dozen.rulebook.mau_language import INVERT, NO_RULE


class MauBeliefs(Beliefs):
    """Any rules that the dealers so far could have written."""

    def __init__(self, first_place: i64, written: i64, writing: bool) -> None:
        self.first_place = first_place
        self.written = written
        self.writing = writing

    def fill(self, t: Table, rng: Rng) -> None:
        most = min(self.written, 2 if self.writing else 3)
        rules: list[int] = []
        count = 1 + rng.below(most) if most else 0
        while len(rules) < count:
            rule = 1 + rng.below(INVERT)
            if rule not in rules:
                rules.append(rule)
        for place in range(3):
            t[self.first_place + place] = rules[place] if place < count else NO_RULE
        if t.pile.size == 0 and t.turn >= 0:
            t.turn = t.dealer
        elif t.layout.blind and t.turn >= 0:
            t.turn = rng.below(t.players)
            t.direction = 1 - 2 * rng.below(2)
