"""Sets of cards, seats or moves, held as the bits of a non-negative 62-bit integer."""

from typing import Final

from mypy_extensions import i64

WIDTH: Final = 62

# 2 is a primitive root of 67, so the powers of two below 2**66 all have different remainders.
_EXPONENT: Final = bytes(
    [{pow(2, power, 67): power for power in range(66)}.get(rest, 0) for rest in range(67)]
)


def bit(index: i64) -> i64:
    return 1 << index


def has(members: i64, index: i64) -> bool:
    return (members >> index) & 1 != 0


def lowest(members: i64) -> i64:
    """The smallest member of a set that is not empty."""
    return _EXPONENT[(members & -members) % 67]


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
