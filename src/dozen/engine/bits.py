"""Sets of cards, seats or moves, held as the bits of a non-negative 62-bit integer."""

from typing import Final

from mypy_extensions import i64

WIDTH: Final = 62

_EVERY: Final = (1 << WIDTH) - 1


def bit(index: i64) -> i64:
    return 1 << index


def has(members: i64, index: i64) -> bool:
    return (members >> index) & 1 != 0


def lowest(members: i64) -> i64:
    """The smallest member of a set that is not empty."""
    alone: int = members & -members & _EVERY  # the mask shows the C compiler that it is small
    length: i64 = alone.bit_length()
    return length - 1


def count(members: i64) -> i64:
    members -= (members >> 1) & 0x1555555555555555
    members = (members & 0x3333333333333333) + ((members >> 2) & 0x3333333333333333)
    members = (members + (members >> 4)) & 0x0F0F0F0F0F0F0F0F
    members += members >> 8
    members += members >> 16
    return (members + (members >> 32)) & 0x7F


def nth(members: i64, index: i64) -> i64:
    """The member that has `index` smaller ones."""
    while index > 0:
        members &= members - 1
        index -= 1
    return lowest(members)


def listed(members: i64) -> list[int]:
    found: list[int] = []
    while members:
        found.append(lowest(members))
        members &= members - 1
    return found
