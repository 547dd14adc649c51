"""A game file's `deck`: rows that each give one card, or one for each of some suits and numbers."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import cycle
from typing import Any

from dozen.engine.bits import WIDTH
from dozen.engine.cards import MOST_COPIES
from dozen.engine.errors import BadSetup, quote, suggest
from dozen.engine.faces.card import HIGHEST_NUMBER, Card, checked_card, own_name
from dozen.engine.notation import fold
from dozen.gamefile.language.mistakes import Mistake, at
from dozen.gamefile.language.settings import read_numbers

# Each field's words, from the surest.
HEADINGS = {
    "name": ["name", "cardname", "card", "title"],
    "number": ["number", "numbers", "cardnumber", "rank", "value"],
    "suit": ["suit", "suits", "suitcolour", "suitcolor"],
    "colour": ["colour", "color", "colours", "colors"],
    "symbol": ["symbol", "icon", "emoji", "sign"],
    "text": ["text", "cardtext", "rulestext", "rule", "rules", "effect", "ability", "description"],
    "copies": ["copies", "numberofcopies", "count", "quantity", "qty", "howmany", "amount"],
}
_FIELD_OF = {word: name for name, words in HEADINGS.items() for word in words}
_EXAMPLE = 'deck = [{ suit = "red", number = 7, copies = 2 }]'


def plain_heading(heading: object) -> str:
    words = re.sub(r"\(.*\)", "", unicodedata.normalize("NFKC", str(heading)[:60]))
    return re.sub(r"[\W_]", "", words.casefold())


def field_of(heading: object) -> str:
    """The field that a key or a column's heading means, if any."""
    return _FIELD_OF.get(plain_heading(heading), "")


def read_deck(given: object) -> list[Card]:
    if isinstance(given, str):
        cause = f"Only a game file on your own computer can name a spreadsheet, as {quote(given)}."
        raise Mistake(("deck",), f"{cause} Here the cards themselves are needed.")
    if not isinstance(given, list):
        raise Mistake(("deck",), f"It is a list of cards, as in {_EXAMPLE}.")
    return cards_in(enumerate(given, 1))


def cards_in(rows: Iterable[tuple[int, object]]) -> list[Card]:
    """Rows that give the same card add up its copies. A mistake has its row's number."""
    rows = list(rows)
    has_suits = _keeps_colour_apart([row for _, row in rows])
    found: dict[Card, tuple[int, int]] = {}  # one copy: its first row, and its copies
    for number, row in rows:
        with at("deck", str(number)):
            for card in _cards(row, has_suits):
                first, copies = found.get(replace(card, copies=1), (number, 0))
                found[replace(card, copies=1)] = first, copies + card.copies
                checked_card(replace(card, copies=copies + card.copies), MOST_COPIES)
                if len(found) > WIDTH:
                    raise BadSetup(f"A deck has at most {WIDTH} different cards. This is one more.")
    named: dict[str, Card] = {}
    suits: dict[str, str] = {}  # "Red" and "red" are one suit
    for one, (number, copies) in found.items():
        with at("deck", str(number)):
            alike = [other for other in found if other.name.casefold() == one.name.casefold()]
            suit = suits.setdefault(one.suit.casefold(), one.suit)
            card = replace(one, suit=suit, copies=copies)
            told = checked_card(replace(card, name=_told_apart(card, alike)), MOST_COPIES)
            if named.setdefault(fold(told.name), told) is not told:
                raise BadSetup(f"Another card is also called {quote(told.name)}. Rename one.")
    return list(named.values())


def rows_of(cards: list[Card]) -> list[dict[str, Any]]:
    """Plain data that reads back as these cards. It leaves out whatever goes without saying."""
    # A red Fox is a Fox in the suit red, so that a change of suit leaves it a Fox.
    bare = [_row(card, _bare_name(card)) for card in cards]
    with suppress(BadSetup):
        if cards_in(enumerate(bare)) == cards:
            return bare
    return [_row(card, card.name) for card in cards]


def _row(card: Card, name: str) -> dict[str, Any]:
    usual = asdict(Card(name=f"{card.suit} {'' if card.number is None else card.number}".strip()))
    row = {k: v for k, v in asdict(replace(card, name=name)).items() if v != usual[k]}
    return row | {"suit": card.suit} if card.colour else row


def _bare_name(card: Card) -> str:
    name = own_name(card)
    added = (f"{card.suit} {name}", f"{card.suit} {name} {card.number}", f"{name} {card.number}")
    return name if card.name in added else card.name


def _keeps_colour_apart(rows: list[object]) -> bool:
    """Until some card gives a colour beside a suit, a colour is another word for a suit."""
    said = [{field_of(k): v for k, v in row.items()} for row in rows if isinstance(row, Mapping)]
    has_both = any(row.get("colour") and "suit" in row for row in said)
    return has_both and any(row.get("suit") for row in said)


def _told_apart(card: Card, alike: list[Card]) -> str:
    """A Skip in each colour becomes "red Skip", "blue Skip" and so on."""
    same_suit = [other for other in alike if other.suit.casefold() == card.suit.casefold()]
    suit = card.suit if len(same_suit) < len(alike) else ""
    has_numbers = card.number is not None and any(c.number != card.number for c in same_suit)
    return f"{suit} {card.name} {card.number if has_numbers else ''}"


def _cards(row: object, has_suits: bool) -> list[Card]:
    if not isinstance(row, Mapping):
        raise BadSetup(f"A card has its fields in braces, as in {_EXAMPLE}.")
    said: dict[str, Any] = {}
    for key, value in row.items():
        if not (name := field_of(key)):
            raise BadSetup(f"A card has no {quote(key)}. {suggest(key, HEADINGS)}")
        name = "suit" if name == "colour" and not has_suits else name
        if name in said and value not in (None, ""):
            raise BadSetup(f"The card's {name} is given twice. Keep one.")
        if value is not None and value != "":
            said[name] = _plain(name, value)
    if said.get("copies") == 0 and said["copies"] is not False:
        return []
    suits, numbers = _suits(said.pop("suit", "")), _numbers(said.pop("number", None))
    if (count := len(suits) * len(numbers)) > WIDTH:
        raise BadSetup(f"That makes {count} different cards, and {WIDTH} is the most.")
    colours = _suits(said.pop("colour", ""))
    if len(colours) not in (1, len(suits)):
        raise BadSetup("Give one colour, or one for each suit.")
    painted = zip(suits, cycle(colours), strict=False)
    cards = [Card(number=n, suit=s, colour=c, **said) for s, c in painted for n in numbers]
    return [checked_card(card, MOST_COPIES) for card in cards]


def _plain(name: str, value: object) -> object:
    if name in ("number", "copies"):
        # A spreadsheet may write 7 as 7.0 or 7.00, and people write two copies as x2.
        digits = re.fullmatch(r"[x×]? ?([0-9]{1,9})(?:[.,]00?)? ?[x×]?", _short(value))
        return int(digits[1]) if digits else value
    if type(value) is int:
        return _short(value)
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value


def _short(value: object) -> str:
    return value.strip() if isinstance(value, str) else quote(value)


def _suits(given: Any) -> list[Any]:
    suits = given if isinstance(given, list) else [given]
    parts = [each.split(",") if isinstance(each, str) else [each] for each in suits]
    return [suit for part in parts for suit in part if str(suit).strip()] or [""]


def _numbers(given: Any) -> list[Any]:
    if isinstance(given, list):
        given = ", ".join(map(_short, given))
    if isinstance(given, str):
        return list(read_numbers(given, 0, HIGHEST_NUMBER, WIDTH)) or [None]
    return [given]
