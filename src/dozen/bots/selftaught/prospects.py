"""The features of a seat's prospects. They read the true table, or a sample of it."""

from typing import Final

from mypy_extensions import i64

from dozen.bots.selftaught.outline import FEW, MOST_REGISTERS, MOST_ROWS, Outline, is_unseen
from dozen.bots.selftaught.weights import clip, rough
from dozen.engine import bits
from dozen.engine.layout import NONE
from dozen.engine.parts.zones import Hand, Zone
from dozen.engine.table import Table

# A feature is a question, and one of up to 64 answers.
_Q: Final = 64
_BY_ROW: Final = (1 + 4 * MOST_REGISTERS) * _Q
# Of each register.
_BY_HAND: Final = _Q
_BY_HIGH_CARDS: Final = 2 * _Q
_BY_TOP_CARD: Final = 3 * _Q
# Of each row, after the ranks of its cards.
_SUIT: Final = _Q
_SIZE: Final = 2 * _Q
_ANY_CARD: Final = _SIZE + 63
_FELLOWS: Final = 3 * _Q
_RUN: Final = 4 * _Q
_UNMATCHED: Final = _RUN + 8
_PILE_SUIT: Final = 5 * _Q
_HEAVIEST: Final = 6 * _Q  # of a hand
_PAIRS: Final = 6 * _Q  # of a place
_COUNTED_RANK: Final = 7 * _Q  # with how many copies, or how far apart the two of a pair lie
_WIDE: Final = 3 * _Q
_ROW: Final = 10 * _Q
_PLACES: Final = MOST_ROWS  # the rows that are places count as one, and so do the unseen ones
_UNSEEN: Final = MOST_ROWS + 1
FEATURES: Final = _BY_ROW + (MOST_ROWS + 2) * _ROW


def prospects(found: list[int], outline: Outline, t: Table, zones: list[Zone], seat: i64) -> None:
    like = outline.cards
    found.append((t.turn - seat) % t.players)
    placed: list[int] = []  # a row and then its card, for each place
    for row, index in enumerate(outline.own[seat]):
        zone = zones[index]
        if not zone.size:
            continue
        alike = _PLACES if outline.is_place[row] else row
        at = _BY_ROW + (_UNSEEN if zone.veiled or is_unseen(zone.spec) else alike) * _ROW
        cards = zone.cards()
        for card in cards:
            found.append(at + like.ranks[card])
            found.append(at + _SUIT + like.suits[card])
            found.append(at + _ANY_CARD)
        found.append(at + _SIZE + rough(zone.size))
        if isinstance(zone, Hand):
            _add_shape(found, outline, t, at, zone.held)
        elif outline.is_place[row] and not zone.veiled:
            _add_pairs(found, outline, placed, row, cards[-1])
        elif like.has_copies:
            for card in set(cards):
                found.append(
                    at
                    + _COUNTED_RANK
                    + (4 * like.ranks[card] + min(cards.count(card), 4) - 1) % _WIDE
                )
    _add_registers(found, outline, t, seat)


def _add_registers(found: list[int], outline: Outline, t: Table, seat: i64) -> None:
    """A seat's own may be a bid, or the tricks that it has won. A shared one may name trumps."""
    like, hand = outline.cards, t.hands[seat]
    before: i64 = NONE
    for index, register in enumerate(outline.registers[seat]):
        spec, value, at = t.layout.registers[register], t[register], (1 + 4 * index) * _Q
        if spec.owner != NONE:
            found.append(at + clip(value, -8, 55))
            high = bits.count(hand.held & like.high)
            gap = value if before == NONE else before - value
            found.append(at + _BY_HAND + 8 * min(hand.size, 7) + clip(gap, -3, 4))
            found.append(at + _BY_HIGH_CARDS + clip(gap - high, -4, 4))
            before = max(value, 0)
        elif spec.seats and value == seat:
            found.append(at)
            if t.pile.size:  # it may be the seat whose card the others must beat
                found.append(at + _BY_TOP_CARD + like.ranks[t.pile.top()])
        elif 4 <= spec.choices <= 6 and 0 <= value <= 4:
            found.append(at + rough(bits.count(hand.held & like.of_suit[value])))
            found.append(at + _BY_HAND + rough(bits.count(hand.held & like.of_suit[value + 1])))


def _add_shape(found: list[int], outline: Outline, t: Table, at: i64, held: i64) -> None:
    """How a hand hangs together, and how much of it is of the suit on the pile."""
    like, rest = outline.cards, held
    while rest:
        fellows: i64 = held & like.same_rank[bits.lowest(rest)]
        rest &= ~fellows
        found.append(at + _FELLOWS + rough(bits.count(fellows)))
    for card in bits.listed(held):
        if held & like.next_to[card]:
            found.append(at + _RUN + min(bits.count(held & like.next_to[card]), 2))
    found.append(at + _UNMATCHED + rough(bits.count(held) - like.matched(held)))
    if bits.count(held) <= FEW:
        for card in bits.listed(like.heaviest(held)):
            found.append(at + _HEAVIEST + like.faces[card])
    if t.pile.size:
        found.append(at + _PILE_SUIT + rough(bits.count(held & like.same_suit[t.pile.top()])))


def _add_pairs(found: list[int], outline: Outline, placed: list[int], row: i64, card: i64) -> None:
    like, at = outline.cards, _BY_ROW + row * _ROW
    for index in range(0, len(placed), 2):
        if like.ranks[placed[index + 1]] == like.ranks[card]:
            found.append(at + _PAIRS + placed[index])
            apart = abs(outline.spots[row] - outline.spots[placed[index]])
            found.append(
                _BY_ROW + _PLACES * _ROW + _COUNTED_RANK + (16 * apart + like.ranks[card]) % _WIDE
            )
        elif like.suits[placed[index + 1]] == like.suits[card]:
            found.append(at + _PAIRS + 32 + placed[index])
    placed.append(row)
    placed.append(card)
