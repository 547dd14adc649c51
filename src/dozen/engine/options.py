"""A game's house rules: typed, described, and checked in one place."""

import numbers
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from dozen.engine.errors import BadSetup, quote, suggest
from dozen.engine.notation import fold
from dozen.engine.words import fill, say, say_as

Value = bool | int | str | None

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TRUTH |= {"1": True, "0": False}
_NOBODY = {"", "none", "null", "nobody", "-1"}


@dataclass(frozen=True)
class Option:
    """One option. Make it with `flag`, `number`, `choice` or `seat`."""

    name: str
    kind: Literal["flag", "number", "choice", "seat"]
    default: Value
    help: str
    low: int = 0
    high: int = 0
    choices: tuple[str, ...] = ()
    crowd: tuple[int, int] | None = None
    """(players, value): from that many players up, the value is the default and the minimum."""
    needs: str = ""
    """A flag that must be on for this flag to be on."""
    among_people: bool = False
    """A table with only people at it switches this flag on unless told otherwise."""
    namesake: str = ""
    """A table sets this seat option to the first player with this name."""
    label: str = ""
    """What a screen calls it, if not by its name."""
    labels: tuple[str, ...] = ()
    """What a screen calls each of the choices."""

    @classmethod
    def flag(
        cls,
        name: str,
        default: bool,
        help: str,
        *,
        needs: str = "",
        among_people: bool = False,
        label: str = "",
    ) -> "Option":
        return cls(name, "flag", default, help, needs=needs, among_people=among_people, label=label)

    @classmethod
    def number(
        cls,
        name: str,
        default: int,
        low: int,
        high: int,
        help: str,
        *,
        crowd: tuple[int, int] | None = None,
        label: str = "",
    ) -> "Option":
        return cls(name, "number", default, help, low, high, crowd=crowd, label=label)

    @classmethod
    def choice(
        cls,
        name: str,
        default: str,
        choices: tuple[str, ...],
        help: str,
        *,
        label: str = "",
        labels: tuple[str, ...] = (),
    ) -> "Option":
        return cls(name, "choice", default, help, choices=choices, label=label, labels=labels)

    @classmethod
    def seat(cls, name: str, help: str, *, namesake: str = "", label: str = "") -> "Option":
        return cls(name, "seat", None, help, namesake=namesake, label=label)

    def default_for(self, players: int) -> Value:
        return self.crowd[1] if self.crowd and players >= self.crowd[0] else self.default

    def range_for(self, players: int) -> range:
        """The whole numbers that a number or seat option may take."""
        if self.kind == "seat":
            return range(players)
        crowded = self.crowd and players >= self.crowd[0]
        return range(self.crowd[1] if self.crowd and crowded else self.low, self.high + 1)

    def read(self, given: object, players: int) -> Value:
        """The value meant by `given`, which is a value or the text that a person typed."""
        word = given.strip().casefold() if isinstance(given, str) else None
        if self.kind == "flag":
            if isinstance(given, bool):
                return given
            if word in _TRUTH:
                return _TRUTH[word]
            raise BadSetup(f"Option {self.name} is true or false, not {quote(given)}.")
        if self.kind == "choice":
            for choice in self.choices:
                if word is not None and fold(choice) == fold(word):
                    return choice
            hint = suggest(given, self.choices)
            raise BadSetup(f"Option {self.name} can't be {quote(given)}. {hint}")
        if self.kind == "seat" and (given is None or word in _NOBODY):
            return None
        allowed = self.range_for(players)
        number = int(word) if word and re.fullmatch(r"[+-]?[0-9]{1,18}", word) else whole(given)
        if number is None or number not in allowed:
            limits = {"low": allowed[0], "high": allowed[-1], "players": players}
            wanted = self._wanted(is_crowded=allowed[0] != self.low)
            raise BadSetup(fill(wanted, name=self.name, given=quote(given), **limits))
        return number

    def _wanted(self, is_crowded: bool) -> str:
        if self.kind == "seat":
            return say("Option {name} is none, or a seat from {low} to {high}, not {given}.")
        if is_crowded:
            return say(
                "Option {name} is a whole number from {low} to {high} with {players} players, "
                "not {given}."
            )
        return say("Option {name} is a whole number from {low} to {high}, not {given}.")

    def to_dict(self) -> dict[str, Any]:
        found: dict[str, Any] = {"name": self.name, "kind": self.kind, "default": self.default}
        found["help"] = self.help
        if self.kind == "number":
            found |= {"low": self.low, "high": self.high}
        if self.crowd:
            found["crowd"] = {"players": self.crowd[0], "value": self.crowd[1]}
        extras = {"choices": list(self.choices), "needs": self.needs}
        extras |= {"label": self.label, "labels": list(self.labels)}
        extras |= {"among_people": self.among_people, "namesake": self.namesake}  # type: ignore[dict-item]
        return found | {key: value for key, value in extras.items() if value}


def parse_options(pairs: Iterable[str] | None) -> dict[str, str]:
    """`KEY=VALUE` texts as a mapping. The game checks the keys and the values."""
    options: dict[str, str] = {}
    for pair in pairs or ():
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not key or not equals:
            raise BadSetup(f"An option is KEY=VALUE, such as rounds=3, not {quote(pair)}.")
        key = key.casefold().replace("-", "_")
        if options.setdefault(key, value) != value:
            raise BadSetup(f"Option {quote(key)} is given twice, with different values.")
    return options


def whole(value: object) -> int | None:
    """`value` as a plain int, if it is any kind of integer but a bool."""
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        return int(value)
    return None


def checked_count(name: str, given: object, low: int, high: int) -> int:
    count = whole(given)
    if count is None or not low <= count <= high:
        raise BadSetup(f"{name} is a whole number from {low} to {high:,}, not {quote(given)}.")
    return count


MAX_MOVES = Option.number(
    "max_moves",
    100_000,
    1,
    1_000_000_000,
    say("Cut the game off, with no winner, at this many moves."),
    label=say_as("option", "Move limit"),
)
