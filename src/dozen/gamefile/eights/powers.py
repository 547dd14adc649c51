"""All that one card does, worked out once."""

from typing import Final

from mypy_extensions import i64

from dozen.engine.words import fill, joined, listed, say_as
from dozen.gamefile.eights import effects
from dozen.gamefile.eights.design import EightsDesign

PASS_RIGHT: Final = 1
PASS_LEFT: Final = 2
_LIMITS: Final = [
    (effects.ONLY, say_as("the next card", "only {cards}")),
    (effects.NEVER, say_as("the next card", "never {cards}")),
]


class Power:
    def __init__(self, design: EightsDesign, card: int, version: int) -> None:
        does = design.effects[card]
        self.note = joined(". ", [effect.label for effect in does.values()])
        self.skips: i64 = design.amount(card, effects.SKIP)
        self.pick_up: i64 = design.amount(card, effects.PICK_UP)
        self.others_draw: i64 = design.amount(card, effects.OTHERS_DRAW)
        self.reversals: i64 = 1 if effects.REVERSE in does else 0
        self.again: i64 = 1 if effects.AGAIN in does else 0
        self.passes: i64 = 0
        if effects.PASS_HANDS in does or effects.PASS_LEFT in does:
            self.passes = PASS_LEFT if effects.PASS_LEFT in does else PASS_RIGHT
        self.allowed: i64 = effects.allowed_by(does)
        said = [fill(words, cards=_cards(does, verb)) for verb, words in _LIMITS if verb in does]
        self.limit_words = joined("; ", said)
        self.demanded: i64 = does[effects.DEMAND].cards.members if effects.DEMAND in does else 0
        self.demand_words = _cards(does, effects.DEMAND)
        self.base_words = _cards(does, effects.GOES_ON)
        self.followers: i64 = design.followers(card)
        self.answers: i64 = design.answers(card)
        self.invited: i64 = design.invited(card)
        # A set of suits or ranks. The first rules let a wild card name a suit that it forbids.
        self.nameable: i64 = design.nameable(card, version > 1)


def _cards(does: dict[str, effects.Effect], verb: str) -> str:
    return listed(does[verb].cards.terms) if verb in does else ""
