"""Checks on what people type and programs send."""

import unicodedata

from dozen.host.errors import BadField
from dozen.host.names import shows

# These reorder the text around them, and could make one person's line read as another's.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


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
        raise BadField(
            f"The {field} is too long: the limit is {longest} characters.", code="too_long"
        )
    if any(unicodedata.category(char) == "Cs" for char in text):
        raise BadField(f"The {field} holds half a character.", code="bad_text")
    return one_line(text)


def within(field: str, number: float, low: int, high: int = 2**31 - 1) -> int:
    if not low <= number <= high or number != int(number):
        raise BadField(
            f"Bad {field}: it is a whole number from {low} to {high}.", code="out_of_range"
        )
    return int(number)
