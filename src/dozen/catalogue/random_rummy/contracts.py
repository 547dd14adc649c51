"""The twelve contracts, and an exact answer to "can this hand still finish this one?".

Only the numbers held matter (for a one-colour run, those of one colour), so a hand becomes
twelve four-bit counts in one integer. The search finds the fewest wilds that make up the
shortfall. Any more wilds can then stand in for cards held, so long as one real card remains.
"""

from typing import Final

from mypy_extensions import i64

from dozen.engine import bits
from dozen.engine.arrays import vec
from dozen.engine.cards import of_rank, of_suit, suit_of
from dozen.engine.parts.bag import Bag
from dozen.engine.parts.zones import Meld
from dozen.engine.words import capital, say_as

from .deck import NUMBERED, TOP, WILD, WILD_FACES, faces_of, wild_face

SET: Final = 0
RUN: Final = 1
COLOUR_RUN: Final = 2
GROUP: Final = 3

GROUP_FROM: Final = 9
ANY_COLOUR: Final = -1
_EACH_NUMBER: Final = 0x111111111111


class Part:
    """One meld of a contract. It may start at `first`, `first + step` and so on."""

    def __init__(self, shape: i64, size: i64, first: i64 = 1, step: i64 = 1) -> None:
        self.shape = shape
        self.size = size
        self.first = first
        self.step = step
        self.is_run = shape in (RUN, COLOUR_RUN)
        self.last: i64 = TOP + 1 - size if self.is_run else TOP


class Contract:
    def __init__(self, phrase: str, parts: list[Part]) -> None:
        self.phrase = phrase  # as it reads within a sentence
        self.words = capital(phrase)
        self.parts = vec[Part](parts)
        self.size: i64 = sum([part.size for part in parts])
        self.one_colour = parts[0].shape == COLOUR_RUN


# Translators: a set is cards of one number, and a run is cards in order. 4 counts cards.
CONTRACTS: Final = [
    Contract(say_as("contract", "two sets of 4"), [Part(SET, 4)] * 2),
    Contract(say_as("contract", "three sets of 3"), [Part(SET, 3)] * 3),
    Contract(say_as("contract", "two sets of 5"), [Part(SET, 5)] * 2),
    Contract(say_as("contract", "a set of 4 and a run of 4"), [Part(SET, 4), Part(RUN, 4)]),
    Contract(say_as("contract", "four sets of 2"), [Part(SET, 2)] * 4),
    Contract(
        say_as("contract", "an even set of 3 and an odd set of 3"),
        [Part(SET, 3, 2, 2), Part(SET, 3, 1, 2)],
    ),
    Contract(say_as("contract", "two runs of 4"), [Part(RUN, 4)] * 2),
    Contract(say_as("contract", "two runs of 5"), [Part(RUN, 5)] * 2),
    Contract(say_as("contract", "a run of 7 in one colour"), [Part(COLOUR_RUN, 7)]),
    Contract(say_as("contract", "a run of 8"), [Part(RUN, 8)]),
    Contract(say_as("contract", "a run of 10"), [Part(RUN, 10)]),
    Contract(say_as("contract", "eight cards of 9 or higher"), [Part(GROUP, 8, GROUP_FROM)]),
]


def can_make(contract: Contract, hand: Bag, owed: i64) -> bool:
    """Whether the hand makes the whole contract, using at least `owed` wilds."""
    wilds = min(hand.count(WILD), contract.size - 1)
    return wilds >= owed and shortfall(contract, hand, wilds) <= wilds


def shortfall(contract: Contract, hand: Bag, limit: i64) -> i64:
    """The fewest wilds that make the contract with the hand's numbered cards, if up to `limit`."""
    if not contract.one_colour:
        return _shortfall(contract.parts, 0, _counts(hand, NUMBERED), limit)
    best = limit + 1
    for colour in range(4):
        if bits.count(hand.names & of_suit(colour) & NUMBERED) + limit >= contract.size:
            best = min(best, _shortfall(contract.parts, 0, _counts(hand, of_suit(colour)), limit))
    return best


def next_faces(contract: Contract, hand: Bag, laid: list[Meld], owed: i64) -> i64:
    """The faces that can come next after `laid`, the melds so far, and leave a way to finish."""
    if not contract.one_colour:
        return _next_faces(contract, hand, NUMBERED, laid, owed)
    faces: i64 = 0
    fixed = colour_of(laid[0]) if laid else i64(ANY_COLOUR)
    for colour in range(4):
        if fixed in (ANY_COLOUR, colour):
            faces |= _next_faces(contract, hand, of_suit(colour), laid, owed)
    return faces


def colour_of(meld: Meld) -> i64:
    """The colour that a meld demands, if it does."""
    if meld.shape == COLOUR_RUN:
        for card in meld.order:
            if card != WILD:
                return suit_of(card)
    return ANY_COLOUR


def in_colour(meld: Meld, faces: i64) -> i64:
    colour = colour_of(meld)
    return faces if colour == ANY_COLOUR else faces & ((of_suit(colour) & NUMBERED) | WILD_FACES)


def additions(meld: Meld) -> i64:
    """The faces that can be added to a finished meld."""
    if meld.shape == SET:
        return faces_of(meld.numbers[0])
    if meld.shape == GROUP:
        return faces_of(9) | faces_of(10) | faces_of(11) | faces_of(12)
    low: i64 = meld.numbers[0]
    above = low + meld.size
    faces: i64 = 0
    if low > 1:
        faces |= faces_of(low - 1)
    if above <= TOP:
        faces |= faces_of(above)
    return in_colour(meld, faces)


def replacements(meld: Meld) -> i64:
    """The cards that can take the place of one of a meld's wilds."""
    if not bits.has(meld.bag.names, WILD):
        return 0
    cards: i64 = 0
    for index in range(meld.size):
        if meld.order[index] == WILD:
            cards |= of_rank(meld.numbers[index])
    return in_colour(meld, cards)


def most_melds(players: int) -> int:
    """Only contract 5 has melds of two cards, and each player lays it once."""
    cards = 2 * WILD + 10
    return 4 * players + (cards - 8 * players) // 3


def _next_faces(contract: Contract, hand: Bag, usable: i64, laid: list[Meld], owed: i64) -> i64:
    left = contract.size - 1  # cards to lay after this one
    real_needed: i64 = 1
    for meld in laid:
        left -= meld.size
        for card in meld.order:
            real_needed = real_needed if card == WILD else 0
    index: i64 = len(laid)
    if laid and laid[-1].size < contract.parts[index - 1].size:
        index -= 1
    part = contract.parts[index]
    first, last, rest = part.first, part.last, part.size - 1
    if index < len(laid):
        rest -= laid[index].size
        if part.shape != GROUP:
            first = last = laid[index].numbers[-1] + (1 if part.is_run else 0)

    counts, wilds = _counts(hand, usable), hand.count(WILD)
    after_real, after_wild = min(wilds, left), min(wilds - 1, left - real_needed)
    faces: i64 = 0
    number = first
    while number <= last:
        if _count(counts, number) and after_real >= owed:
            without = counts - _one(number)
            if _finishes(contract.parts, index, number, rest, without, after_real):
                faces |= hand.names & usable & of_rank(number)
        wild_fits = after_wild >= max(owed - 1, 0)
        if wild_fits and _finishes(contract.parts, index, number, rest, counts, after_wild):
            faces |= 1 << wild_face(number)
        number += part.step
    return faces


def _finishes(
    parts: vec[Part], index: i64, number: i64, rest: i64, counts: i64, wilds: i64
) -> bool:
    """Whether part `index` can have `rest` more cards after `number`, and the later parts all."""
    part = parts[index]
    used = _usable(part.shape, number + 1 if part.is_run else number, rest, counts)
    wilds -= rest - _total(used)
    return wilds >= 0 and _shortfall(parts, index + 1, counts - used, wilds) <= wilds


def _shortfall(parts: vec[Part], index: i64, counts: i64, limit: i64) -> i64:
    """The fewest wilds for the parts from `index` on. Any answer above `limit` means too many."""
    if index == len(parts):
        return 0
    part = parts[index]
    if part.shape == GROUP:
        return part.size - _total(_usable(GROUP, GROUP_FROM, part.size, counts))
    best = limit + 1
    # Sets that only sets follow are of one size, or of different numbers: the fullest is best.
    greedy = part.shape == SET and parts[-1].shape == SET
    number = _fullest(part, counts) if greedy else part.first
    last = number if greedy else part.last
    while number <= last and best > 0:
        used = _usable(part.shape, number, part.size, counts)
        short = part.size - _total(used)
        if short < best:
            best = min(best, short + _shortfall(parts, index + 1, counts - used, best - 1 - short))
        number += part.step
    return best


def _fullest(part: Part, counts: i64) -> i64:
    best = number = part.first
    while number <= TOP:
        best = number if _count(counts, number) > _count(counts, best) else best
        number += part.step
    return best


def _usable(shape: i64, number: i64, size: i64, counts: i64) -> i64:
    """The counts of the held cards that go into `size` places starting at `number`."""
    if shape == SET:
        return min(size, _count(counts, number)) * _one(number)
    if shape == GROUP:
        used: i64 = 0
        for high in range(GROUP_FROM, TOP + 1):
            used += min(size - _total(used), _count(counts, high)) * _one(high)
        return used
    present = (counts | counts >> 1 | counts >> 2 | counts >> 3) & _EACH_NUMBER
    return present & (_one(number + size) - _one(number))


def _counts(hand: Bag, cards: i64) -> i64:
    """How many of each number the hand holds among `cards`. It has at most two of a card."""
    return _per_number(hand.names & cards & NUMBERED) + _per_number(hand.ones & cards & NUMBERED)


def _per_number(cards: i64) -> i64:
    pairs = cards - ((cards >> 1) & 0x555555555555)
    return (pairs & 0x333333333333) + ((pairs >> 2) & 0x333333333333)


def _one(number: i64) -> i64:
    return bits.bit(4 * (number - 1))


def _count(counts: i64, number: i64) -> i64:
    return (counts >> (4 * (number - 1))) & 15


def _total(counts: i64) -> i64:
    """The sum of counts that add up to less than 16."""
    counts += counts >> 24
    counts += counts >> 12
    return (counts + (counts >> 4) + (counts >> 8)) & 15
