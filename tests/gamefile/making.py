"""Small games for tests, dealt from a stacked deck."""

from pathlib import Path

import dozen
from dozen.lookup import game_from_definition

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted((ROOT / "examples").glob("*.toml"))
MAU_MAU = ROOT / "examples" / "mau-mau.toml"
HEARTS = ROOT / "examples" / "hearts.toml"
VARIANTS = ROOT / "tests" / "gamefile" / "variants"
UNO = VARIANTS / "uno.toml"


def game(**sections):
    return game_from_definition({"title": "Test", **sections})


def names(cards):
    """Cards with spaces in their names come as a list."""
    return cards.split() if isinstance(cards, str) else cards


def stacked(game, hands, then):
    """A deal of these hands, with the cards `then` on top of the stock."""
    top = [card for cards in zip(*map(names, hands), strict=True) for card in cards]
    top += names(then)
    rest = dozen.new(game).record().shuffles[0]
    for card in top:
        rest.remove(card)
    return dozen.new(game, len(hands), shuffles=[top + sorted(rest)], seed=0)


def dealt(hands, up, stock="", **sections):
    """A game in which seat 0 starts, with these hands, this up-card and this top of the stock."""
    sections["deal"] = {"cards": len(names(hands[0])), **sections.get("deal", {})}
    made = game(players={"min": len(hands), "max": len(hands)}, **sections)
    return stacked(made, hands, [*names(up), *names(stock)])


def play(state, moves):
    for move in moves.split(", "):
        state.play(move)
    return state


def prompt(state):
    return state.view(state.to_move).to_dict()["prompt"]


def legal(state):
    return ", ".join(sorted(state.legal_moves()))


def sizes(state):
    return [len(state.view(seat).hand) for seat in range(state.players)]
