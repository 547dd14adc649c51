"""Every error that Dozen raises on purpose."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from dozen.engine.words import say

_QUOTE_LIMIT = 40


class DozenError(Exception):
    """The base of Dozen's errors. The message is one line, fit to show to a person.

    `code` is a stable word for programs. Unless one is given it is the class's name, as in
    `illegal_move`. `values` has what a program needs to say it in other words.
    """

    code = "refused"

    def __init_subclass__(cls) -> None:
        if "code" not in vars(cls):
            cls.code = re.sub(r"(?<=.)(?=[A-Z])", "_", cls.__name__).lower()

    def __init__(self, *args: object, code: str | None = None, **values: int | str) -> None:
        super().__init__(*args)
        self.values = values
        if code is not None:
            self.code = code

    def __str__(self) -> str:
        """A message stays one, so that it can still be translated."""
        first = self.args[0] if len(self.args) == 1 else None
        return first if isinstance(first, str) else super().__str__()


class IllegalMove(DozenError, ValueError):
    """The rules forbid the move. Nothing has changed."""


class UnreadableMove(IllegalMove):
    """The text is not a move of this game in any position."""


class BadSetup(DozenError, ValueError):
    """A game, bot, option, seat, seed or stacked shuffle that does not exist or fit."""


class BadRecord(DozenError, ValueError):
    """A record that cannot be replayed."""


class MissingExtra(DozenError, ImportError):
    """A part of Dozen needs packages that are not installed."""

    @classmethod
    def named(cls, extra: str) -> "MissingExtra":
        return cls(
            f"This needs Dozen's {extra} extra. In its folder, run: pip install '.[{extra}]'"
        )


def quote(value: object) -> str:
    """A user's value, made short and safe to print on one line."""
    if isinstance(value, list | tuple | dict):
        return "an object" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and value.bit_length() > 4 * _QUOTE_LIMIT:
        return "a huge number"
    text = repr(value)
    return text if len(text) <= _QUOTE_LIMIT else text[:_QUOTE_LIMIT] + "…"


def suggest(word: object, known: Iterable[str]) -> str:
    """The sentence that follows "unknown ...": the nearest name, or else all of them."""
    names = list(known)
    typed = word[:_QUOTE_LIMIT].casefold() if isinstance(word, str) else ""
    by_folded = {name.casefold(): name for name in names}
    if close := get_close_matches(typed, by_folded, n=1):
        return say("Did you mean {name}?", name=repr(by_folded[close[0]]))
    return say("Choose from: {names}.", names=", ".join(names))
