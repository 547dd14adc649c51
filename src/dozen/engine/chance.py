"""All chance is shuffles, and every shuffle goes through one replaceable shuffler."""

import hashlib
import operator
import os
from typing import Any, Final, cast

from mypy_extensions import i64, mypyc_attr

from dozen.engine.arrays import vec
from dozen.engine.cards import Deck
from dozen.engine.errors import BadSetup, quote

_WORD: Final = 0xFFFFFFFF
_WARM_UP: Final = 15


def fold_seed(seed: object) -> int:
    """Any whole number as a seed below 2**62; None takes one from the operating system."""
    if seed is None:
        return int.from_bytes(os.urandom(8), "big") >> 2
    try:
        number = operator.index(cast(Any, seed))
    except TypeError:
        raise BadSetup(f"A seed is a whole number, not {quote(seed)}.") from None
    if number >= 0 and number.bit_length() <= 62:
        return number
    return int.from_bytes(hashlib.shake_256(hex(number).encode()).digest(8), "big") >> 2


class Rng:
    """Chris Doty-Humphrey's sfc32, which gives the same numbers compiled and interpreted."""

    def __init__(self, seed: i64, stream: i64 = 0) -> None:
        self.a: i64 = 0
        self.b: i64 = 0
        self.c: i64 = 0
        self.counter: i64 = 0
        self.restart(seed, stream)

    def restart(self, seed: i64, stream: i64 = 0) -> None:
        self.a = stream & _WORD
        self.b = seed & _WORD
        self.c = (seed >> 32) & _WORD
        self.counter = 1
        for _word in range(_WARM_UP):
            self.word()

    def word(self) -> i64:
        b = self.b
        c = self.c
        result = (self.a + b + self.counter) & _WORD
        self.counter = (self.counter + 1) & _WORD
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & _WORD
        self.c = (((c << 21) | (c >> 11)) + result) & _WORD
        return result

    def below(self, bound: i64) -> i64:
        """A number from 0 to `bound` - 1, with a bias under `bound` / 2**32."""
        return (self.word() * bound) >> 32

    def seed(self) -> i64:
        """A seed for another generator."""
        return (self.word() >> 2) << 32 | self.word()

    def shuffle(self, cards: list[int], length: i64) -> None:
        """Shuffle the first `length` items."""
        items = cast(list[object], cards)  # swapped as objects, so nothing is unboxed
        while length > 1:
            other = self.below(length)
            length -= 1
            items[length], items[other] = items[other], items[length]

    def shuffle_array(self, cards: vec[i64], length: i64) -> None:
        """As `shuffle` would a list."""
        while length > 1:
            other = self.below(length)
            length -= 1
            cards[length], cards[other] = cards[other], cards[length]

    def copy(self) -> "Rng":
        return _rng_at(self.a, self.b, self.c, self.counter)

    def __reduce__(self) -> tuple[Any, ...]:
        return _rng_at, (self.a, self.b, self.c, self.counter)


def _rng_at(a: i64, b: i64, c: i64, counter: i64) -> Rng:
    rng = Rng(0)
    rng.a, rng.b, rng.c, rng.counter = a, b, c, counter
    return rng


@mypyc_attr(allow_interpreted_subclasses=True)
class Shuffler:
    def shuffle(self, cards: list[int], deck: Deck) -> None:
        """Reorder `cards` in place. The last is the top."""
        raise NotImplementedError

    def shuffle_array(self, cards: vec[i64], length: i64, deck: Deck) -> None:
        """Reorder the first `length` cards, as `shuffle` would a list of them."""
        listed: list[int] = list(cards[:length])
        self.shuffle(listed, deck)
        for index in range(length):
            cards[index] = listed[index]

    def copy(self) -> "Shuffler":
        """A shuffler that will give the same results, independently."""
        raise NotImplementedError


class Seeded(Shuffler):
    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def shuffle(self, cards: list[int], deck: Deck) -> None:
        self.rng.shuffle(cards, len(cards))

    def shuffle_array(self, cards: vec[i64], length: i64, deck: Deck) -> None:
        self.rng.shuffle_array(cards, length)

    def copy(self) -> Shuffler:
        return Seeded(self.rng.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return Seeded, (self.rng,)


class Unpredictable(Shuffler):
    """Stretches a secret key with SHAKE-256, so cards seen say nothing of the shuffles to come."""

    def __init__(self, key: bytes) -> None:
        self.key = key

    def shuffle(self, cards: list[int], deck: Deck) -> None:
        stream = hashlib.shake_256(self.key).digest(32 + 8 * len(cards))
        self.key = stream[:32]
        for last in range(len(cards) - 1, 0, -1):
            other = int.from_bytes(stream[32 + 8 * last : 40 + 8 * last], "big") % (last + 1)
            cards[last], cards[other] = cards[other], cards[last]

    def copy(self) -> Shuffler:
        return Unpredictable(self.key)

    def __reduce__(self) -> tuple[Any, ...]:
        return Unpredictable, (self.key,)


class Stacked(Shuffler):
    """Gives the listed results (card numbers, top first), and then leaves it to `then`."""

    def __init__(self, results: list[list[int]], then: Shuffler, used: int = 0) -> None:
        self.results = results
        self.then = then
        self.used = used

    def shuffle(self, cards: list[int], deck: Deck) -> None:
        if self.used == len(self.results):
            self.then.shuffle(cards, deck)
            return
        result = self.results[self.used]
        if sorted(result) != sorted(cards):
            raise BadSetup(
                f"shuffles[{self.used}] is not an order of the {len(cards)} cards being shuffled."
            )
        cards[:] = result[::-1]
        self.used += 1

    def copy(self) -> Shuffler:
        return Stacked(self.results, self.then.copy(), self.used)

    def __reduce__(self) -> tuple[Any, ...]:
        return Stacked, (self.results, self.then, self.used)


class ShuffleNeeded(Exception):
    """Raised by `Asking`. Its one argument lists the cards to be put in order."""


class Asking(Shuffler):
    """Stops at a shuffle. The caller picks an order and retries with it `Stacked` in front."""

    def shuffle(self, cards: list[int], deck: Deck) -> None:
        raise ShuffleNeeded(sorted(cards))

    def copy(self) -> Shuffler:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Asking, ()


def shuffler_for(seed: object) -> Shuffler:
    return Unpredictable(os.urandom(32)) if seed is None else Seeded(Rng(fold_seed(seed)))
