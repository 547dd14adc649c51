"""The plain settings of a game file. The reader, the writer and the form all work from these.

A default never changes, since files that leave it out rely on it.
"""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any, NamedTuple

from dozen.engine.errors import BadSetup, quote
from dozen.engine.options import Option, Value
from dozen.gamefile.language.phrases import LONGEST_PHRASE

NO = "no"
TOP = ""
LARGEST_HAND = 30
MOST_ROUNDS = 100

# Controls, lone surrogates and the overrides of writing direction: none is safe to print.
_UNPRINTABLE = {"Cc", "Cs", "LRE", "LRO", "RLE", "RLO", "LRI", "RLI", "FSI"}


@dataclass(frozen=True)
class Text:
    """Like an `Option`, for one line of a person's own words."""

    name: str
    default: str
    longest: int
    help: str
    names_cards: bool = False

    def read(self, given: object, players: int) -> str:
        if isinstance(given, list) and all(type(each) in (str, int) for each in given):
            given = ", ".join(map(str, given))  # several cards, or several authors
        if not isinstance(given, str):
            raise BadSetup(f"It is text in quotes, not {quote(given)}.")
        text = unicodedata.normalize("NFC", " ".join(given.split()))
        if len(text) > self.longest:
            raise BadSetup(f"It has {len(text)} characters. Shorten it to {self.longest}.")
        for letter in text:
            if {unicodedata.category(letter), unicodedata.bidirectional(letter)} & _UNPRINTABLE:
                raise BadSetup(f"It holds the control character {letter!a}. Take that out.")
        return text

    def to_dict(self) -> dict[str, Any]:
        return {"kind": "text", **vars(self)}


def cards_setting(name: str, help: str) -> Text:
    return Text(name, "", LONGEST_PHRASE, help, names_cards=True)


class Need(NamedTuple):
    """A setting means something only while `key` has one of `values`, or else is not 0 or empty."""

    key: str
    values: tuple[Value, ...] = ()

    def is_met(self, value: object) -> bool:
        return value in self.values if self.values else bool(value)


class Setting(NamedTuple):
    label: str
    kind: Option | Text
    needs: Need | None = None
    since: int = 1
    """The version of the format that brought it."""

    def read(self, given: object) -> Value:
        if given is False and isinstance(self.kind, Option) and NO in self.kind.choices:
            return NO
        try:
            return self.kind.read(given, 0)
        except BadSetup as error:
            raise BadSetup(str(error).replace(f"Option {self.kind.name}", "It", 1)) from None


class Section(NamedTuple):
    label: str
    settings: dict[str, Setting]


def section(label: str, *settings: Setting) -> Section:
    return Section(label, {setting.kind.name: setting for setting in settings})


ABOUT = section(
    "Your game",
    Setting("Title", Text("title", "", 60, "The game's name.")),
    Setting("Author", Text("author", "", 60, "Who invented it.")),
    Setting("In a sentence", Text("pitch", "", 300, "What makes it fun.")),
)
DECKS = Setting("Decks", Option.number("decks", 1, 1, 4, "How many decks of 52."))
WITHOUT = Setting(
    "Leave out", cards_setting("without", "Cards to take out of the deck, such as 2 to 6.")
)
BY_ROUND = Setting(
    "Hands by round",
    Text("by_round", "", 100, "Hands that change size, such as 7 to 1 to 7, or 5, 6, 8."),
)


def seats(fewest: int, most: int) -> list[Setting]:
    return [
        Setting("Fewest players", Option.number("min", fewest, 2, 10, "At least 2.")),
        Setting("Most players", Option.number("max", most, 2, 10, "At most 10.")),
    ]


def jokers(meaning: str) -> Setting:
    return Setting("Jokers", Option.number("jokers", 0, 0, 8, f"How many in all. {meaning}"))


def read_numbers(text: str, low: int, high: int, most: int) -> list[int]:
    """The numbers in "5, 6, 8" or "7 to 1 to 7", in order."""
    found: list[int] = []
    for part in filter(None, re.split(r"\s*(?:[,;]|\band\b|\bthen\b)\s*", text.casefold())):
        stops = re.split(r"\s*(?:(?:down |up |back )*to|[-–])\s*", part)
        if not all(re.fullmatch("[0-9]{1,4}", stop) and low <= int(stop) <= high for stop in stops):
            raise BadSetup(
                f"Give numbers from {low} to {high}, as in 5, 6, 8 or 1 to 7; not {quote(part)}."
            )
        found.append(int(stops[0]))
        for stop in map(int, stops[1:]):
            step = 1 if stop > found[-1] else -1
            found += range(found[-1] + step, stop + step, step)
        if len(found) > most:
            raise BadSetup(f"That is more than {most} numbers, which is the most.")
    return found
