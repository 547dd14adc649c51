"""Writing an observation's entries, as the bits of float32, into words that start as zeros.

Each entry is a whole number n, stored as log2(1 + |n|) with n's sign: a flag stays 0 or 1, and a
score in the hundreds stays small enough for a network.
"""

import math
import struct
from typing import Final

from mypy_extensions import i32, i64

from dozen.engine import bits
from dozen.engine.arrays import vec
from dozen.engine.parts.bag import Bag

LARGEST: Final = 65_535  # numbers stop here, where a float32 still tells neighbours apart

_ONE: Final = 0x3F800000  # 1.0
_TABULATED: Final = 4096  # on either side of 0


def stored(number: int) -> float:
    """A whole number as an observation holds it."""
    return math.copysign(math.log2(1 + min(abs(number), LARGEST)), number)


def _word(number: int) -> int:
    word: int = struct.unpack("i", struct.pack("f", stored(number)))[0]
    return word


_WORDS: Final = vec[i32]([_word(number) for number in range(-_TABULATED, _TABULATED)])


class Segment:
    """A named block of entries. With `labels`, its last axis has one entry for each."""

    def __init__(
        self, name: str, start: int, rows: list[int], labels: list[str], low: int, high: int
    ) -> None:
        self.name = name
        self.start = start
        self.shape = [*rows, len(labels)] if labels else rows or [1]
        self.stop = start + math.prod(self.shape)
        self.labels = labels
        self.low = low
        self.high = high


class Row:
    """The entries of `data` from `start` on. A batch moves one row from table to table."""

    def __init__(self, size: i64) -> None:
        self.data: Final = vec[i32]([0] * size)
        self.start: i64 = 0
        self.known: Final = Bag()  # the encoder's working space
        self.unseen: Final = Bag()
        self._words: Final = _WORDS

    def flag(self, index: i64) -> None:
        self.data[self.start + index] = _ONE

    def flags(self, first: i64, members: i64) -> None:
        self._fill(first, members, _ONE)

    def number(self, index: i64, number: i64) -> None:
        if -_TABULATED <= number < _TABULATED:
            word = self._words[number + _TABULATED]
            self.data[self.start + index] = word
        else:
            self._large_number(index, number)

    def cards(self, first: i64, bag: Bag) -> None:
        repeated = bag.repeated()
        self._fill(first, bag.names & ~repeated, _ONE)
        if repeated:
            self._repeated_cards(first, bag, repeated)

    def _repeated_cards(self, first: i64, bag: Bag, repeated: i64) -> None:
        many = bag.at_least(3)
        self._fill(first, repeated & ~many, self._words[2 + _TABULATED])
        while many:
            card = bits.lowest(many)
            many &= many - 1
            self.number(first + card, bag.count(card))

    def _large_number(self, index: i64, number: i64) -> None:
        self.data[self.start + index] = _word(number)

    def _fill(self, first: i64, members: i64, word: i32) -> None:
        data, first = self.data, self.start + first
        while members:
            data[first + bits.lowest(members)] = word
            members &= members - 1
