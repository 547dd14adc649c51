"""The Crazy Eights family, as game files know it."""

from dataclasses import replace
from typing import Any

from dozen.bots.coach.reasons import eights
from dozen.engine import bits
from dozen.engine.words import say
from dozen.gamefile.eights.contradictions import contradictions
from dozen.gamefile.eights.design import EightsDesign
from dozen.gamefile.eights.page import write_page
from dozen.gamefile.eights.policy import FileEightsPolicy
from dozen.gamefile.eights.rules import FileEights
from dozen.gamefile.eights.settings import ROUNDS, TARGET
from dozen.gamefile.language.family import Family

_QUICK_SHARE = 3


def _game(design: EightsDesign) -> dict[str, Any]:
    target, rounds = design["score.target"], design["score.rounds"]
    has_rounds = bool(rounds or design.by_round[1:])
    quick = {"target": target // _QUICK_SHARE} if target else {}
    if rounds or (has_rounds and not target):
        quick["rounds"] = max((rounds or len(design.by_round)) // _QUICK_SHARE, 1)
    lines = [bits.listed(line.cards.members & design.in_deck) for line in design.powers]
    return {
        "rules": FileEights,
        "policy": FileEightsPolicy,
        "reasons": eights.points,
        "options": (
            replace(TARGET, default=target),
            *[replace(ROUNDS, default=rounds)] * has_rounds,
        ),
        "quick": quick,
        # Only a game that a change of rules touches has a new version of them.
        "version": 3 if design.limits_all_rounds else 2 if design.forbids_a_suit else 1,
        # A card from each line under [cards], in different suits.
        "cover": [cards[(index + 2) % len(cards)] for index, cards in enumerate(lines)],
    }


EIGHTS = Family(
    "Crazy Eights",
    "Match the top card, and be first to empty your hand: Mau-Mau, Switch, Whot.",
    EightsDesign,
    contradictions,
    _game,
    write_page,
    say("A homemade game of the Crazy Eights family."),
)
