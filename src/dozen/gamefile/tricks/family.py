"""The tricks family, as game files know it."""

from dataclasses import replace
from typing import Any

from dozen.engine import bits
from dozen.engine.words import say
from dozen.gamefile.language.family import Family
from dozen.gamefile.tricks.contradictions import contradictions
from dozen.gamefile.tricks.design import FileTricks, TricksDesign
from dozen.gamefile.tricks.page import write_page
from dozen.gamefile.tricks.settings import ROUNDS, TARGET

_QUICK_SHARE = 3


def _game(design: TricksDesign) -> dict[str, Any]:
    target, rounds = design["score.target"], design["score.rounds"]
    lengths = {"target": target, "rounds": design.house(target, rounds).rounds}
    notable = [line.cards.members & design.in_deck for line in design.values]
    notable += filter(None, map(design.members, ("tricks.trump_suit", "lead.first")))
    return {
        "rules": FileTricks,
        "players": design.players,
        "options": (replace(TARGET, default=target), replace(ROUNDS, default=rounds)),
        "quick": {name: max(n // _QUICK_SHARE, 1) for name, n in lengths.items() if n > 1},
        "cover": [bits.lowest(cards) for cards in notable],
    }


TRICKS = Family(
    "tricks",
    "Everyone plays a card, and the best takes the trick: Hearts, Spades, Whist.",
    TricksDesign,
    contradictions,
    _game,
    write_page,
    say("A homemade game of the tricks family."),
)
