"""What a round of tricks is worth: for tricks, for cards taken, and for bids."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import Table, bits
from dozen.engine.parts.zones import Stack
from dozen.engine.words import fill, say_as
from dozen.rulebook.families.tricks.house import Contract, House

_TRICKS: Final = say_as("score line", "Tricks taken: {n}")
_MOON: Final = say_as("score line", "Another took every card with points")
_CARDS: Final = say_as("score line", "Cards taken")
_MADE: Final = say_as("score line", "Made a bid of {n}")
_EXTRA: Final = say_as("score line", "Extra tricks: {n}")
_MISSED: Final = say_as("score line", "Missed a bid of {n}")
_NIL_MISSED: Final = say_as("score line", "Bid none, and took {n}")
_NIL_MADE: Final = say_as("score line", "Bid none, and took none")
_BEYOND: Final = say_as("score line", "Tricks beyond {book}: {n}")


def score_tricks(t: Table, house: House, seat: i64, tricks: i64) -> None:
    if house.per_trick:
        why = fill(_BEYOND, book=house.book) if house.book and t.log is not None else _TRICKS
        counted = max(tricks - house.book, 0)
        t.award(seat, house.per_trick * counted, why, counted)


def score_cards(t: Table, house: House, won: list[Stack]) -> None:
    values = list(house.values)
    takers: i64 = 0
    total: i64 = 0
    for seat, stack in enumerate(won):
        for card in stack.cards():
            if values[card] > 0:
                takers |= t.layout.allies[seat]
                total += values[card]
    if house.moon and takers in t.layout.sides:
        for side in t.layout.sides:
            if side != takers:
                t.award(bits.lowest(side), total, _MOON)
        values = [min(value, 0) for value in values]
    for seat, stack in enumerate(won):
        t.award_cards(seat, stack, values, _CARDS, worthless=False)


def score_bids(t: Table, contract: Contract, seat: i64, bids: list[int], tricks: list[int]) -> i64:
    """Score one side, whose seats bid `bids` and took `tricks`. Returns its extra tricks."""
    bid, extra = sum(bids), sum(tricks) - sum(bids)
    is_made = extra == 0 or (extra > 0 and not contract.exact)
    if is_made:
        t.award(seat, contract.made + contract.per_bid * bid, _MADE, bid)
        if extra:
            t.award(seat, contract.per_extra * extra, _EXTRA, extra)
    else:
        lost = contract.failed_per_bid * bid + contract.failed_per_trick_off * abs(extra)
        t.award(seat, -lost, _MISSED, bid)
    for index, own in enumerate(bids):
        if own == 0 and contract.nil and tricks[index]:
            t.award(seat, -contract.nil, _NIL_MISSED, tricks[index])
        elif own == 0 and contract.nil:
            t.award(seat, contract.nil, _NIL_MADE)
    return extra if is_made else 0
