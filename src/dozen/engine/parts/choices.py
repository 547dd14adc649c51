"""The legal moves of one moment, gathered without allocating anything."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import bits
from dozen.engine.arrays import vec

_NO_SPANS: Final = vec[i64]([])


class Choices:
    """A reusable set of move numbers. No move may be added twice."""

    def __init__(self) -> None:
        self._low: i64 = 0  # the moves with the lowest numbers, which games give to the commonest
        self._spans = _NO_SPANS  # the others, in pairs of what `add_each` was given
        self._used: i64 = 0
        self._spanned: i64 = 0

    def clear(self) -> None:
        self._low = self._used = self._spanned = 0

    def add(self, move: i64) -> None:
        if move < bits.WIDTH:
            self._low |= 1 << move
        else:
            self.add_each(move, 1)

    def add_cards(self, cards: i64) -> None:
        """Add the moves of a game's first family, whose numbers are those of its cards."""
        self._low |= cards

    def add_each(self, first: i64, members: i64) -> None:
        """Add `first + i` for each `i` in a set, such as a family's move for some cards."""
        if first == 0:
            self._low |= members
        elif members:
            if self._used == len(self._spans):
                self._make_room()
            self._spans[self._used] = first
            self._spans[self._used + 1] = members
            self._used += 2
            self._spanned += bits.count(members)

    def _make_room(self) -> None:
        spans = vec[i64]([0] * (2 * self._used + 8))
        for at in range(self._used):
            spans[at] = self._spans[at]
        self._spans = spans

    def count(self) -> i64:
        return bits.count(self._low) + self._spanned

    def has(self, move: i64) -> bool:
        if move < bits.WIDTH and bits.has(self._low, move):
            return True
        for at in range(0, self._used, 2):
            member = move - self._spans[at]
            if 0 <= member < bits.WIDTH and bits.has(self._spans[at + 1], member):
                return True
        return False

    def nth(self, index: i64) -> i64:
        """The move at `index` of `listed()`."""
        first: i64 = 0
        members = self._low
        for at in range(0, self._used, 2):
            size = bits.count(members)
            if index < size:
                break
            index -= size
            first, members = self._spans[at], self._spans[at + 1]
        return first + bits.nth(members, index)

    def mark(self, mask: bytearray, at: i64) -> None:
        """Set the byte at `at + move` to 1, for each move."""
        _mark(mask, at, self._low)
        for span in range(0, self._used, 2):
            _mark(mask, at + self._spans[span], self._spans[span + 1])

    def texts(self, by_move: list[str]) -> list[str]:
        if self._used:
            return [by_move[move] for move in self.listed()]
        # The commonest case spares a list.
        found: list[str] = []
        members = self._low
        while members:
            found.append(by_move[bits.lowest(members)])
            members &= members - 1
        return found

    def listed(self) -> list[int]:
        found = bits.listed(self._low)
        for at in range(0, self._used, 2):
            first, members = self._spans[at], self._spans[at + 1]
            while members:
                found.append(first + bits.lowest(members))
                members &= members - 1
        return found


def _mark(mask: bytearray, at: i64, members: i64) -> None:
    while members:
        mask[at + bits.lowest(members)] = 1
        members &= members - 1
