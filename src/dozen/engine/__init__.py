"""The engine: a game only moves cards between zones and sets named values.

These names are what the author of a new game builds on.
"""

from dozen.engine import bits, cards
from dozen.engine.cards import Deck, own_deck, standard_deck
from dozen.engine.faces.card import Card
from dozen.engine.game import Game, Setup
from dozen.engine.layout import DEALER, EVERYONE, NOBODY, NONE, OWNER, SIDE, Move
from dozen.engine.look import Look, Moment
from dozen.engine.options import Option
from dozen.engine.parts.choices import Choices
from dozen.engine.rules import Rules
from dozen.engine.table import Table

__all__ = [
    "DEALER",
    "EVERYONE",
    "NOBODY",
    "NONE",
    "OWNER",
    "SIDE",
    "Card",
    "Choices",
    "Deck",
    "Game",
    "Look",
    "Moment",
    "Move",
    "Option",
    "Rules",
    "Setup",
    "Table",
    "bits",
    "cards",
    "own_deck",
    "standard_deck",
]
