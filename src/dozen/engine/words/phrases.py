"""What messages are built from: seats, lists, numbers and paragraphs."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from dozen.engine.words.message import GLUE, Capital, Deed, Message, Seats, fill, say_as, say_n

_SEAT = re.compile(r"\{(\d+)\}")
_BRANCH = r"((?:[^{}|]|\{\d+\})*)"
_CHOICE = re.compile(rf"\{{([\d,]+)\|{_BRANCH}\|{_BRANCH}\}}")


@lru_cache(maxsize=512)
def who(*seats: int) -> str:
    """A seat, or a list of seats, as a value. It reads `{2}` until a front end puts a name in."""
    names = listed([f"{{{seat}}}" for seat in seats])
    return Seats.of(GLUE, "{names}", "", {"names": names, "seats": ",".join(map(str, seats))})


def with_names(text: str, names: Sequence[str], reader: int | None = None) -> str:
    """Put names where a text says `{2}`, and settle each `{2|if 2 is the reader|if not}`."""
    count = 1
    while count:
        text, count = _CHOICE.subn(lambda f: f[2 if str(reader) in f[1].split(",") else 3], text)
    return _SEAT.sub(lambda found: names[int(found[1])], text)


def by_seat(said: str, seat: int) -> str:
    """The log's sentence for a move's `said`."""
    return fill(said, seat=who(seat)) if isinstance(said, Deed) else f"{{{seat}}} {said}."


@lru_cache(maxsize=256)
def n_cards(count: int) -> str:
    return say_n("{n} card", "{n} cards", n=count)


def decimal(number: float, form: str = "g") -> int | str:
    """A number that may have a fraction, as a value."""
    whole, _, part = format(number, form).partition(".")
    if not part:
        return int(whole) if whole.isdecimal() else whole
    return say_as("a decimal number", "{whole}.{part}", whole=whole, part=part)


def from_to(low: int, high: int) -> str:
    return str(low) if low == high else say_as("a range", "{low} to {high}", low=low, high=high)


def commas(items: Iterable[str]) -> str:
    """`a, b, c`."""
    return _chained(items, lambda a, b: say_as("a list", "{first}, {second}", first=a, second=b))


def listed(items: Sequence[str]) -> str:
    """`a, b and c`."""
    if len(items) < 2:
        return commas(items)
    return say_as("a list", "{first} and {second}", first=commas(items[:-1]), second=items[-1])


def either(items: Sequence[str]) -> str:
    """`a, b or c`."""
    if len(items) < 2:
        return commas(items)
    return say_as("a list", "{first} or {second}", first=commas(items[:-1]), second=items[-1])


def sentences(*parts: str) -> str:
    """A paragraph. Empty parts are left out."""
    return _chained(
        filter(None, parts),
        lambda a, b: say_as("two sentences in a row", "{first} {second}", first=a, second=b),
    )


def joined(between: str, parts: Iterable[str]) -> str:
    """Like `between.join(parts)`, for what is the same in all languages, such as a line break."""
    values = {f"part{at}": part for at, part in enumerate(parts)}
    return Message.of(GLUE, between.join([f"{{{name}}}" for name in values]), "", values)


def capital(text: str) -> str:
    """With a capital first letter."""
    return Capital.of(GLUE, "{text}", "", {"text": text})


def _chained(parts: Iterable[str], pair: Callable[[str, str], str]) -> str:
    """By halves, so that a long list does not nest deeply."""
    if (half := len(found := list(parts)) // 2) == 0:
        return found[0] if found else ""
    return pair(_chained(found[:half], pair), _chained(found[half:], pair))
