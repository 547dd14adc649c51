"""How an inventor's cards are printed. It takes the whole deck to give each a corner of its own."""

import unicodedata
from dataclasses import asdict
from functools import lru_cache
from typing import Final, TypedDict, cast

from dozen.engine.faces.card import Card, own_name
from dozen.engine.faces.colours import Rgb, as_hex, colour_named, ink_of, spare_colour

_STANDARD: Final = {
    "hearts": ("♥\ufe0e", "red"),
    "diamonds": ("♦\ufe0e", "orange"),
    "clubs": ("♣\ufe0e", "green"),
    "spades": ("♠\ufe0e", "black"),
}
_NO_SUIT: Final = (58, 53, 96)
_FIRST_EMOJI: Final = "\U0001f000"


class FaceJson(TypedDict):
    name: str
    number: int | None
    suit: str
    symbol: str
    text: str
    copies: int
    colour: str
    title: str
    index: str
    mark: str
    paint: str
    ink: str


def printed_faces(faces: list[Card]) -> list[FaceJson]:
    """No two have the same `index` and `mark`, whatever their colours."""
    return [face.copy() for face in _printed(tuple(faces))]


@lru_cache(maxsize=64)
def _printed(faces: tuple[Card, ...]) -> list[FaceJson]:
    cards = list(faces)
    marks, colours = _suit_marks(cards), _suit_colours(cards)
    found = []
    for card, index in zip(cards, _indexes(cards, marks), strict=True):
        paint = colour_named(card.colour) or colours[card.suit]
        more = {"title": _title(card), "index": index, "mark": marks[card.suit]}
        more |= {"paint": as_hex(paint), "ink": as_hex(ink_of(paint))}
        found.append(cast(FaceJson, asdict(card) | more))
    return found


def _title(card: Card) -> str:
    """The name, less the suit that was put before it to tell it from its namesakes."""
    return card.name.removeprefix(f"{card.suit} ") if own_name(card) else card.suit


def _suits(cards: list[Card]) -> list[str]:
    return list(dict.fromkeys([card.suit for card in cards if card.suit]))


def _suit_colours(cards: list[Card]) -> dict[str, Rgb]:
    found: dict[str, Rgb] = {}
    for suit in _suits(cards):
        asked = [card.colour for card in cards if card.suit == suit and card.colour]
        usual = _STANDARD.get(suit.casefold(), ("", suit))[1]
        if (colour := colour_named(asked[0] if asked else usual)) is not None:
            found[suit] = colour
    for suit in _suits(cards):
        if suit not in found:
            found[suit] = spare_colour(list(found.values()))
    found[""] = _NO_SUIT
    return found


def _suit_marks(cards: list[Card]) -> dict[str, str]:
    """A suit's usual sign, or a symbol that only its cards share, or else a letter or two."""
    found = _abbreviations(_suits(cards))
    for suit in found:
        symbols = [card.symbol for card in cards if card.suit == suit]
        others = [card.symbol for card in cards if card.suit != suit]
        if suit.casefold() in _STANDARD:
            found[suit] = _STANDARD[suit.casefold()][0]
        elif len(symbols) > 1 and len(set(symbols)) == 1 and symbols[0] not in others:
            found[suit] = symbols[0] if _fits_a_corner(symbols[0]) else found[suit]
    found[""] = ""
    return found


def _indexes(cards: list[Card], marks: dict[str, str]) -> list[str]:
    """A card's number, or a symbol that only its namesakes share, or else a letter or two."""
    kinds = [(own_name(card) or card.name).casefold() for card in cards]
    short = _abbreviations([kinds[at] for at, card in enumerate(cards) if card.number is None])
    plain = []
    for card, kind in zip(cards, kinds, strict=True):
        sharers = {kinds[at] for at, other in enumerate(cards) if other.symbol == card.symbol}
        if card.number is not None:
            plain.append(str(card.number))
        elif len(sharers) == 1 and _fits_a_corner(card.symbol) and card.symbol != marks[card.suit]:
            plain.append(card.symbol)
        else:
            plain.append(short[kind])
    found: list[str] = []
    taken = [(index, marks[card.suit]) for index, card in zip(plain, cards, strict=True)]
    for at, card in enumerate(cards):
        index, mark = taken[at]
        if taken.count((index, mark)) > 1:
            tries = [index + ending for ending in _shortenings(kinds[at])]
            index = next(each for each in tries if (each, mark) not in taken)
            taken.append((index, marks[card.suit]))
        found.append(index)
    return found


def _abbreviations(names: list[str]) -> dict[str, str]:
    """Queen is Q, but King and Knight are Ki and Kn."""
    tries = {name: _shortenings(name) for name in names}
    firsts = [each[0] for each in tries.values()]
    found: dict[str, str] = {}
    for name, each in tries.items():
        free = [short for short in each if short not in [*firsts, *found.values()]]
        found[name] = each[0] if firsts.count(each[0]) == 1 else free[0]
    return found


def _shortenings(name: str) -> list[str]:
    """From the likeliest, and more of them than a deck has cards."""
    words = [_letters(word) for word in name.split()]
    letters = [letter for word in words for letter in word]
    first = letters[0].upper()
    if len(letters) <= 2 and not name.isalpha():
        found = [name.upper()]  # such as +2
    else:
        found = [first + words[-1][0].upper() if len(words) > 1 else first]
    found += [first + letter.lower() for letter in letters[1:]]
    return found + [f"{first}{count}" for count in range(1, 200)]


def _letters(word: str) -> list[str]:
    """Each with its accents, and an emoji with all its parts."""
    found: list[str] = []
    for sign in word:
        is_part = unicodedata.category(sign) in ("Mn", "Mc", "Me", "Cf", "Sk")
        if found and (is_part or found[-1].endswith("\u200d")):
            found[-1] += sign
        else:
            found.append(sign)
    return found


def _fits_a_corner(symbol: str) -> bool:
    """Emoji don't: small and grey, many are alike, and some devices lack them."""
    return 0 < len(_letters(symbol)) <= 2 and max(symbol) < _FIRST_EMOJI
