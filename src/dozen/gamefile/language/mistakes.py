"""How a game file's mistakes are told: by the key that holds them, and with their cures."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from dozen.engine.errors import BadSetup, quote
from dozen.engine.words import either

Place = tuple[str, ...]


def dotted(place: Place) -> str:
    return ".".join(key if re.fullmatch(r"\w{1,20}", key) else quote(key) for key in place)


class Cure(NamedTuple):
    """A new value for a key, or None to take the key out."""

    place: Place
    value: Any = None
    dropped: str = ""
    """The effect that a line under [cards] loses by it."""

    def words(self, name: Callable[[Place], str] = dotted) -> str:
        if self.dropped:
            return f"take {self.dropped!r} out of {name(self.place)}"
        if self.value is None or self.value == "":
            return f"take out {name(self.place)}"
        return f"set {name(self.place)} to {json.dumps(self.value, ensure_ascii=False)}"


class Mistake(BadSetup):
    """`place` is a key, such as ("deal", "cards"). A form shows the problem there."""

    def __init__(self, place: Place, cause: str, *cures: Cure) -> None:
        super().__init__(place, cause, *cures)
        self.place, self.cause, self.cures = place, cause, cures

    @property
    def problem(self) -> str:
        advice = either([cure.words() for cure in self.cures])
        return f"{self.cause} {advice[:1].upper()}{advice[1:]}." if advice else self.cause

    def __str__(self) -> str:
        return f"{dotted(self.place)}: {self.problem}"


class UnknownKey(Mistake):
    pass


def place_of(key: str) -> Place:
    return tuple(key.split("."))


def mistake(key: str, cause: str, cures: dict[str, Any]) -> Mistake:
    """A mistake in a setting, with the cures to try. Keys are dotted, as in "deal.cards"."""
    return Mistake(place_of(key), cause, *(Cure(place_of(k), v) for k, v in cures.items()))


@contextmanager
def at(*place: str) -> Iterator[None]:
    """Give a place to any refusal within."""
    try:
        yield
    except BadSetup as error:
        raise Mistake(place, str(error)) from None
