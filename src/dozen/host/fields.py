"""Checks on what people type and programs send."""

import unicodedata

from dozen.engine.words import fill, say_n
from dozen.host.errors import BadField
from dozen.host.names import shows

# These reorder the text around them, and could make one person's line read as another's.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")

_NAME_TOO_LONG = say_n(
    "The name is too long: the limit is {n} character.",
    "The name is too long: the limit is {n} characters.",
)
_TEXT_TOO_LONG = say_n(
    "The text is too long: the limit is {n} character.",
    "The text is too long: the limit is {n} characters.",
)


def one_line(text: str) -> str:
    """A person's text on one line, without control characters. It is empty if nothing shows."""
    kept = "".join(
        char
        for char in unicodedata.normalize("NFC", " ".join(text.split()))
        if unicodedata.category(char) != "Cc" and char not in _DIRECTION_CONTROLS
    )
    return kept.strip("\ufeff\u200b ") if shows(kept) else ""


def typed(field: str, text: str | None, longest: int) -> str:
    """`one_line`, for text that is refused if it is too long."""
    if not (text := (text or "").strip()):
        return ""
    if len(text) > longest:
        refusal = _NAME_TOO_LONG if field == "name" else _TEXT_TOO_LONG
        raise BadField(fill(refusal, n=longest), code="too_long", field=field)
    if any(unicodedata.category(char) == "Cs" for char in text):
        raise BadField(f"The {field} holds half a character.", code="bad_text")
    return one_line(text)


def within(field: str, number: float, low: int, high: int = 2**31 - 1) -> int:
    if not low <= number <= high or number != int(number):
        raise BadField(
            f"Bad {field}: it is a whole number from {low} to {high}.", code="out_of_range"
        )
    return int(number)
