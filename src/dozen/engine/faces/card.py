"""A card of an inventor's own deck: what is printed on it, and how many there are."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from dozen.engine.errors import BadSetup, quote
from dozen.engine.faces.colours import colour_named
from dozen.engine.notation import fold
from dozen.engine.options import whole

LONGEST = {"name": 30, "suit": 20, "symbol": 16, "text": 120, "colour": 20}
HIGHEST_NUMBER = 999
_REORDERING = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


@dataclass(frozen=True)
class Card:
    """Without a `name`, a card is called by its suit and number, such as "red 7"."""

    name: str = ""
    number: int | None = None
    suit: str = ""
    """Without a `colour`, a suit that has a colour's name is drawn in that colour."""
    symbol: str = ""
    text: str = ""
    copies: int = 1
    colour: str = ""
    """Such as "red", "light blue" or "#ff8800". It is only paint, and no rule reads it."""


def checked_card(card: Card, most_copies: int) -> Card:
    """The card with its words tidied and its name filled in, or a reason against it."""
    words: dict[str, str] = {}
    for field, longest in LONGEST.items():
        given = getattr(card, field)
        if not isinstance(given, str):
            raise BadSetup(f"A card's {field} is text, not {quote(given)}.")
        text = words[field] = " ".join(given.split())
        if len(text) > longest:
            raise BadSetup(f"The {field} {quote(text)} is longer than {longest} characters.")
        if any(
            unicodedata.category(letter) in ("Cc", "Cs") or letter in _REORDERING for letter in text
        ):
            raise BadSetup(f"The {field} {quote(text)} has a control character. Take it out.")
        if set(text) & set("{}"):  # in a view's words, {2} stands for a player
            raise BadSetup(f"The {field} {quote(text)} has a curly bracket. Take it out.")
    number, copies = whole(card.number), whole(card.copies)
    if card.number is not None and (number is None or not 0 <= number <= HIGHEST_NUMBER):
        raise BadSetup(f"A card's number is 0 to {HIGHEST_NUMBER}, not {quote(card.number)}.")
    if copies is None or not 1 <= copies <= most_copies:
        raise BadSetup(f"A card has 1 to {most_copies} copies, not {quote(card.copies)}.")
    name = words["name"] or f"{words['suit']} {'' if number is None else number}".strip()
    if not name:
        raise BadSetup("A card needs a name, a number or a suit.")
    if words["colour"] and colour_named(words["colour"]) is None:
        cause = f"Dozen knows no colour {quote(words['colour'])}."
        raise BadSetup(f"{cause} Give one such as red, light blue or #ff8800.")
    suit, symbol, colour = words["suit"], words["symbol"], words["colour"]
    return Card(name, number, suit, symbol, words["text"], copies, colour)


def own_name(face: Card) -> str:
    """A card's name apart from its suit and number, by which a red Skip is like a blue Skip."""
    rest = face.name
    for part in (face.suit, "" if face.number is None else str(face.number)):
        if part:
            rest = re.sub(rf"(?i)(?:\bof )?(?<!\S){re.escape(part)}(?![^\s,:])", " ", rest, count=1)
    return " ".join(rest.split()).strip(" ,:-")


def checked_cards(cards: Sequence[Card], most: int, most_copies: int) -> list[Card]:
    if not 1 <= len(cards) <= most:
        raise BadSetup(f"A deck has 1 to {most} different cards, not {len(cards)}.")
    found: dict[str, Card] = {}
    suits: dict[str, str] = {}  # "Red" and "red" are one suit
    for card in (checked_card(each, most_copies) for each in cards):
        if fold(card.name) in found:
            raise BadSetup(f"Two cards are called {quote(card.name)}. Rename one, or use copies.")
        found[fold(card.name)] = replace(
            card, suit=suits.setdefault(card.suit.casefold(), card.suit)
        )
    return list(found.values())
