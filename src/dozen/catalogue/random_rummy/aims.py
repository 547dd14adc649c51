"""Sorting a Rummy hand into the contracts that it is nearest to."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import NONE, bits
from dozen.engine.parts.bag import Bag

from .contracts import CONTRACTS, Contract, can_make, shortfall
from .deck import NUMBERED, WILD

CARD: Final = 100  # the cost of being one card short
# How much harder than the easiest each contract is. A hard one is taken when the chance comes.
PRIZES: Final = [130, 120, 290, 60, 20, 0, 60, 190, 240, 130, 240, 260]


class Aim:
    """The most promising of the contracts `todo`, and the cards that it leaves over."""

    def __init__(self, todo: i64, hand: Bag, ambition: i64) -> None:
        self.hand = hand
        self.index: i64 = NONE
        self.short: i64 = 0  # of numbered cards, before wilds are counted
        wilds = hand.count(WILD)
        least: i64 = 100 * CARD
        for index in range(len(CONTRACTS)):
            if bits.has(todo, index):
                prize: i64 = PRIZES[index] * ambition // 100
                limit = min(wilds + (least + prize) // CARD, CONTRACTS[index].size)
                short = shortfall(CONTRACTS[index], hand, max(limit, wilds))
                cost = CARD * max(short - wilds, 0) - prize
                if cost < least:
                    self.index, self.short, least = index, short, cost
        self.contract = CONTRACTS[self.index]
        self.todo = todo & ~bits.bit(self.index)
        self.missing = max(self.short - wilds, 0)

    def wants(self, card: i64) -> bool:
        self.hand.add(card)
        nearer = shortfall(self.contract, self.hand, self.short) < self.short
        self.hand.drop_each(bits.bit(card))
        return nearer

    def spare(self) -> Bag:
        return without(self.hand, core(self.contract, self.hand))


def core(contract: Contract, hand: Bag) -> Bag:
    """The cards that bring the hand as near to the contract as it can be, with fewest wilds."""
    short = shortfall(contract, hand, contract.size)
    kept = Bag()
    for card in hand.cards():
        if card < WILD or (card == WILD and kept.count(WILD) < short):
            kept.add(card)
    for card in kept.cards():
        if bits.has(NUMBERED, card):
            kept.drop_each(bits.bit(card))
            if shortfall(contract, kept, short) > short:
                kept.add(card)
    return kept


def haul(first: i64, todo: i64, hand: Bag, each: i64) -> i64:
    """The worth of laying contract `first`, and then the hardest that the rest can make."""
    worth: i64 = 0
    while first != NONE:
        worth += each + PRIZES[first]
        todo &= ~bits.bit(first)
        hand = without(hand, core(CONTRACTS[first], hand))
        first = NONE
        for index in range(len(CONTRACTS)):
            harder = bits.has(todo, index) and (first == NONE or PRIZES[index] > PRIZES[first])
            if harder and can_make(CONTRACTS[index], hand, 0):
                first = index
    return worth


def without(hand: Bag, cards: Bag) -> Bag:
    rest = copy_of(hand)
    for card in cards.cards():
        rest.drop_each(bits.bit(card))
    return rest


def copy_of(hand: Bag) -> Bag:
    twin = Bag()
    twin.assign(hand)
    return twin
