"""Small games for tests, dealt from a stacked deck."""

from pathlib import Path

import dozen
from dozen.rulebook.catalogue import game_from_definition

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted((ROOT / "examples").glob("*.toml"))
MAU_MAU = ROOT / "examples" / "mau-mau.toml"


def game(**sections):
    return game_from_definition({"title": "Test", **sections})


def stacked(game, hands, then):
    """A deal of these hands, with the cards `then` on top of the stock."""
    top = [card for cards in zip(*map(str.split, hands), strict=True) for card in cards]
    top += then.split()
    rest = dozen.new(game).record().shuffles[0]
    for card in top:
        rest.remove(card)
    return dozen.new(game, len(hands), shuffles=[top + sorted(rest)], seed=0)


def dealt(hands, up, stock="", **sections):
    """A game in which seat 0 starts, with these hands, this up-card and this top of the stock."""
    sections["deal"] = {"cards": len(hands[0].split()), **sections.get("deal", {})}
    made = game(players={"min": len(hands), "max": len(hands)}, **sections)
    return stacked(made, hands, f"{up} {stock}")


def play(state, moves):
    for move in moves.split(", "):
        state.play(move)
    return state


def legal(state):
    return ", ".join(sorted(state.legal_moves()))


def sizes(state):
    return [len(state.view(seat).hand) for seat in range(state.players)]
