"""What the plays of 12 Days of Christmas are called."""

from typing import Final

from dozen.engine.words import say_as

_COUNTS: Final = [
    say_as("how many cards", "two"),
    say_as("how many cards", "three"),
    say_as("how many cards", "four"),
    say_as("how many cards", "five"),
    say_as("how many cards", "six"),
    say_as("how many cards", "seven"),
    say_as("how many cards", "eight"),
    say_as("how many cards", "nine"),
    say_as("how many cards", "ten"),
    say_as("how many cards", "eleven"),
    say_as("how many cards", "twelve"),
]


def a_day(day: int) -> str:
    if day == 8:
        return say_as("a card of a rank", "an 8")
    if day == 11:
        return say_as("a card of a rank", "an 11")
    return say_as("a card of a rank", "a {number}", number=day)


def a_set(day: int, size: int) -> str:
    # Translators: as in "three 7s". "{count} × {number}" will do too.
    return say_as("a set of cards", "{count} {number}s", count=_COUNTS[size - 2], number=day)


def a_straight(low: int, high: int) -> str:
    return say_as("a straight of cards", "{low} to {high}", low=low, high=high)
