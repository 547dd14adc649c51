"""A multiset of cards in five machine words."""

from mypy_extensions import i64, mypyc_attr

from dozen.engine import bits


@mypyc_attr(free_list_len=1)
class Bag:
    """`names` has a bit for each card present; its spare copies are counted in binary.

    Bit c of `ones`, `twos`, `fours` and `eights` are the digits of card c's spare count, so
    the commonest questions (is it there? which of these are?) take one instruction.
    """

    def __init__(self) -> None:
        self.names: i64 = 0
        self.ones: i64 = 0
        self.twos: i64 = 0
        self.fours: i64 = 0
        self.eights: i64 = 0

    def assign(self, other: "Bag") -> None:
        self.names = other.names
        self.ones = other.ones
        self.twos = other.twos
        self.fours = other.fours
        self.eights = other.eights

    def clear(self) -> None:
        self.names = self.ones = self.twos = self.fours = self.eights = 0

    def repeated(self) -> i64:
        """The cards present more than once."""
        return self.ones | self.twos | self.fours | self.eights

    def add(self, card: i64) -> None:
        self.add_each(1 << card)

    def add_each(self, cards: i64) -> None:
        """Add one copy of each of `cards`."""
        carry = self.names & cards
        self.names |= cards
        if carry:
            self.ones ^= carry
            carry &= ~self.ones
            self.twos ^= carry
            carry &= ~self.twos
            self.fours ^= carry
            self.eights ^= carry & ~self.fours

    def add_all(self, other: "Bag") -> None:
        if not self.names:
            self.assign(other)
            return
        self.add_each(other.names)
        cards = other.repeated()
        copies: i64 = 2
        while cards:
            self.add_each(cards)
            copies += 1
            cards = other.at_least(copies)

    def drop_each(self, cards: i64) -> None:
        """Remove one copy of each of `cards` that is present."""
        borrow = cards & self.repeated()
        self.names &= ~cards | borrow
        if borrow:
            self.ones ^= borrow
            borrow &= self.ones
            self.twos ^= borrow
            borrow &= self.twos
            self.fours ^= borrow
            self.eights ^= borrow & self.fours

    def drop_all(self, other: "Bag") -> None:
        """Remove each of `other`'s cards, as many times as it has them."""
        self.drop_each(other.names)
        cards = other.repeated()
        copies: i64 = 2
        while cards:
            self.drop_each(cards)
            copies += 1
            cards = other.at_least(copies)

    def count(self, card: i64) -> i64:
        return (
            ((self.names >> card) & 1)
            + ((self.ones >> card) & 1)
            + ((self.twos >> card) & 1) * 2
            + ((self.fours >> card) & 1) * 4
            + ((self.eights >> card) & 1) * 8
        )

    def at_least(self, copies: i64) -> i64:
        """The cards present `copies` times or more, for `copies` from 1 up."""
        if copies > 16:
            return 0
        spare = copies - 1
        enough = self.ones if spare & 1 else self.names
        enough = enough & self.twos if spare & 2 else enough | self.twos
        enough = enough & self.fours if spare & 4 else enough | self.fours
        return enough & self.eights if spare & 8 else enough | self.eights

    def cards(self) -> list[int]:
        """Every copy, in rising order."""
        found: list[int] = []
        rest = self.names
        repeated = self.repeated()
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            found.append(card)
            if bits.has(repeated, card):
                for _ in range(self.count(card) - 1):
                    found.append(card)
        return found
