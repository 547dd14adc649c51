"""The places where cards lie. Games read them, and change them only through a `Table`."""

from typing import Final, cast

from mypy_extensions import i64

from dozen.engine import bits
from dozen.engine.arrays import vec
from dozen.engine.layout import NONE, ZoneSpec
from dozen.engine.parts.bag import Bag

# Shared by the many zones about which nobody has remembered anything, so it is never appended to.
_NO_MEMOS: Final[list[Bag]] = []

# In a table that is rebuilt from a seat's memory, this stands for whatever the seat doesn't know.
# Any use of it raises, compiled or not, so nothing is ever inferred from rules that read it.
UNKNOWN: Final[object] = type("Unknown", (), dict.fromkeys(["__bool__", "__eq__", "__ne__"]))()

_NO_CARDS: Final = vec[i64]([])
_LEAST_ROOM: Final = 16


class Zone:
    def __init__(self, spec: ZoneSpec) -> None:
        self.spec: Final = spec
        self.size: i64 = 0
        self.veiled: i64 = 0  # how many at the bottom of a face-up stack nobody has seen
        # By seat: cards that it knows to be among those it can't see. Only `knowers` have any.
        self.memos = _NO_MEMOS
        self.knowers: i64 = 0

    def cards(self) -> list[int]:
        """A new list of the cards: bottom first for a stack, in rising order for a hand."""
        raise NotImplementedError

    def put(self, card: i64) -> None:
        raise NotImplementedError

    def remove(self, card: i64) -> None:
        raise NotImplementedError

    def clear(self) -> None:
        raise NotImplementedError

    def put_all(self, bag: Bag, size: i64) -> None:
        """Put in a bag's `size` cards, in rising order."""
        rest = bag.names
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            for _copy in range(bag.count(card)):
                self.put(card)

    def bottom(self, count: i64) -> Bag:
        """A new bag of the first `count` of `cards()`, less the veiled ones."""
        bag = Bag()
        for card in self.cards()[self.veiled : count]:
            bag.add(card)
        return bag

    def pour(self, target: "Zone", count: i64) -> None:
        """Move the first `count` of `cards()`."""
        cards = self.cards()
        self.clear()
        for index, card in enumerate(cards):
            (target if index < count else self).put(card)

    def hidden_from(self, seat: i64) -> i64:
        """How many of the cards, from the bottom, `seat` can't see."""
        return self.veiled if bits.has(self.spec.eyes, seat) else self.size

    def memo(self, seat: i64) -> Bag | None:
        return self.memos[seat] if bits.has(self.knowers, seat) else None

    def open_memo(self, seat: i64) -> Bag:
        if not bits.has(self.knowers, seat):
            self.knowers |= 1 << seat
            if seat >= len(self.memos):
                self._make_memos(seat + 1)
            self.memos[seat].clear()
        return self.memos[seat]

    def _make_memos(self, count: i64) -> None:
        if self.memos is _NO_MEMOS:
            self.memos = []
        while len(self.memos) < count:
            self.memos.append(Bag())

    def inherit(self, other: "Zone", watchers: i64) -> None:
        """Take over the size of `other`, and what `watchers` remember of it."""
        self.size = other.size
        self.veiled = other.veiled
        knowers = other.knowers & watchers
        while knowers:
            seat = bits.lowest(knowers)
            knowers &= knowers - 1
            self.open_memo(seat).assign(other.memos[seat])


class Hand(Zone):
    """A zone without order."""

    def __init__(self, spec: ZoneSpec) -> None:
        super().__init__(spec)
        self.bag = Bag()

    @property
    def held(self) -> i64:
        """The set of cards here."""
        return self.bag.names

    def cards(self) -> list[int]:
        return self.bag.cards()

    def put(self, card: i64) -> None:
        self.bag.add(card)
        self.size += 1

    def remove(self, card: i64) -> None:
        self.bag.drop_each(1 << card)
        self.size -= 1

    def clear(self) -> None:
        self.bag.clear()
        self.size = 0

    def put_all(self, bag: Bag, size: i64) -> None:
        self.bag.add_all(bag)
        self.size += size

    def bottom(self, count: i64) -> Bag:
        if count < self.size:
            return super().bottom(count)
        bag = Bag()
        bag.assign(self.bag)
        return bag

    def pour(self, target: Zone, count: i64) -> None:
        if count < self.size:
            super().pour(target, count)
            return
        bag = self.bottom(count)
        self.clear()
        target.put_all(bag, count)

    def copy(self, watchers: i64) -> "Hand":
        twin = Hand(self.spec)
        twin.bag.assign(self.bag)
        twin.inherit(self, watchers)
        return twin


class Stack(Zone):
    """An ordered zone. Slots of `order` from `size` up are stale, and kept to spare resizing.

    A slot holds NONE if it was never used, or for an UNKNOWN card.
    """

    def __init__(self, spec: ZoneSpec) -> None:
        super().__init__(spec)
        self.order = _NO_CARDS
        self.tallied: i64 = 0  # how far up `_tally` is right: 0 once a card has left
        self._tally: Bag | None = None

    def top(self, under: i64 = 0) -> i64:
        """The top card, or the one with `under` cards on it."""
        card = self.order[self.size - 1 - under] if under < self.size else NONE
        if card == NONE:
            raise IndexError(f"The stack {self.spec.name!r} has no card there.")
        return card

    def cards(self) -> list[int]:
        found = [UNKNOWN if card == NONE else card for card in self.order[: self.size]]
        return cast(list[int], found)

    def put(self, card: i64) -> None:
        if self.size == len(self.order):
            self._make_room(self.size + 1)
        self.order[self.size] = card
        self.size += 1

    def pop(self) -> i64:
        card = self.top(0)
        self.size -= 1
        self.tallied = 0
        return card

    def remove(self, card: i64) -> None:
        order, index = self.order, self.size - 1
        while index >= 0 and order[index] != card:
            index -= 1
        if index < 0:
            raise IndexError(f"The stack {self.spec.name!r} does not hold that card.")
        self.size -= 1
        self.tallied = 0
        for at in range(index, self.size):
            order[at] = order[at + 1]

    def clear(self) -> None:
        self.size = self.veiled = self.tallied = 0

    def fill(self, cards: vec[i64]) -> None:
        """Hold these cards, bottom first, and no others. The array becomes the stack's own."""
        self.order, self.size, self.tallied = cards, len(cards), 0

    def bottom(self, count: i64) -> Bag:
        bag = Bag()
        for index in range(self.veiled, count):
            bag.add(self.order[index])
        return bag

    def pour(self, target: Zone, count: i64) -> None:
        order, size = self.order, self.size
        self.clear()
        for index in range(count):
            target.put(order[index])
        for index in range(count, size):
            self.put(order[index])

    def slide_under(self, target: "Stack", count: i64) -> None:
        """Move the top `count` cards, in their order, to the bottom of another stack."""
        if len(target.order) < target.size + count:
            target._make_room(target.size + count)
        order = target.order
        for index in range(target.size - 1, -1, -1):
            order[index + count] = order[index]
        self.size -= count
        for index in range(count):
            order[index] = self.order[self.size + index]
        target.size += count
        self.tallied = target.tallied = 0

    def _make_room(self, size: i64) -> None:
        order = vec[i64]([NONE] * (2 * size + _LEAST_ROOM))
        for index in range(self.size):
            order[index] = self.order[index]
        self.order = order

    def tally(self) -> Bag:
        """The cards above the veiled ones, kept from call to call."""
        bag = self._tally
        if bag is None:
            bag = self._tally = Bag()
        if self.tallied == 0:
            bag.clear()
        for index in range(max(self.tallied, self.veiled), self.size):
            bag.add(self.order[index])
        self.tallied = self.size
        return bag

    def copy(self, watchers: i64) -> "Stack":
        twin = Stack(self.spec)
        if self.size:
            twin.order = self.order[: self.size]
        twin.inherit(self, watchers)
        return twin


class Meld(Zone):
    """Face-up cards that a seat laid, each standing for a number. `shape` is the game's own."""

    def __init__(self, spec: ZoneSpec, owner: i64, shape: i64) -> None:
        super().__init__(spec)
        self.owner = owner
        self.shape = shape
        self.order: list[int] = []
        self.numbers: list[int] = []
        self.bag = Bag()  # the same cards, for observations

    def cards(self) -> list[int]:
        return self.order.copy()

    def insert(self, index: i64, card: i64, number: i64) -> None:
        self.order.insert(index, card)
        self.numbers.insert(index, number)
        self.bag.add(card)
        self.size += 1

    def take(self, index: i64) -> i64:
        card: i64 = self.order.pop(index)
        self.numbers.pop(index)
        self.bag.drop_each(1 << card)
        self.size -= 1
        return card

    def copy(self) -> "Meld":
        twin = Meld(self.spec, self.owner, self.shape)
        twin.order.extend(self.order)
        twin.numbers.extend(self.numbers)
        twin.bag.assign(self.bag)
        twin.size = self.size
        return twin
