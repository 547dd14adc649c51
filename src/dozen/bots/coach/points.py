"""What a game may say about a turn. Each point is a whole sentence, true of that one turn.

A plain string is a point too: a fact, which is said only if the next best turn lacks it.
Whoever reads a review may not be the one who played, so no sentence says "you".
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple


class Kind(Enum):
    FACT = auto()
    MORE = auto()
    FEWER = auto()
    DEED = auto()
    THREAT = auto()
    LABEL = auto()


class Point(NamedTuple):
    """Of the points on one `topic`, at most one is said."""

    kind: Kind
    words: str
    topic: str
    amount: int | float = 1
    against_none: str = ""
    """In place of `words`, where the other turn's amount is 0."""


Points = Iterator[Point | str]


def more(topic: str, amount: int | float, words: str, against_none: str = "") -> Point:
    """Said if the next best turn has less on this topic. {n} and {other} are the two amounts."""
    return Point(Kind.MORE, words, topic, amount, against_none)


def fewer(topic: str, amount: int | float, words: str) -> Point:
    """Like `more`, where less is better."""
    return Point(Kind.FEWER, words, topic, amount)


def deed(words: str, topic: str = "", amount: int | float = 1) -> Point:
    """Worth saying in any case. It counts as a reason only if the next best turn does less."""
    return Point(Kind.DEED, words, topic or words, amount)


def threat(words: str) -> Point:
    """A danger at the table, whichever move is made."""
    return Point(Kind.THREAT, words, "threat")


def label(words: str) -> Point:
    """The turn's name, where the labels of its moves would not do."""
    return Point(Kind.LABEL, words, "label")
