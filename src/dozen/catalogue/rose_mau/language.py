"""Rose Mau's secret rules, and what a set of them means.

A rule is a number: 0 is an empty place, then each class with each effect, then invert and free.
"""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dozen.engine import bits
from dozen.engine.arrays import vec
from dozen.engine.cards import ALL_CARDS, JOKER, JOKERS, matching
from dozen.rulebook.families.card_classes import CLASS_CARDS, CLASS_NAMES

REVERSE: Final = 0
SKIP_1: Final = 1
SKIP_2: Final = 2
AGAIN: Final = 3
DRAW_1: Final = 4
DRAW_2: Final = 5
WILD: Final = 6
ANYTIME: Final = 7
SPLIT: Final = 8
ONLY: Final = 9  # plus the class demanded
EFFECTS: Final = 31
_EFFECT_NAMES: Final = [
    "reverse",
    "skip 1",
    "skip 2",
    "again",
    "draw 1",
    "draw 2",
    "wild",
    "anytime",
    "split",
]

MOST_PILES: Final = 4

NO_RULE: Final = 0
INVERT: Final = 683
FREE: Final = 684

_CLASS_CARDS: Final = vec[i64](CLASS_CARDS)


def rule_of(card_class: i64, effect: i64) -> i64:
    return 1 + card_class * EFFECTS + effect


def class_of(rule: i64) -> i64:
    return (rule - 1) // EFFECTS


def effect_of(rule: i64) -> i64:
    return (rule - 1) % EFFECTS


def covered_by(rule: i64) -> i64:
    """The set of cards that a rule is about."""
    if NO_RULE < rule < INVERT:
        return _CLASS_CARDS[class_of(rule)]
    return 0


def rule_text(rule: i64) -> str:
    if rule >= INVERT:
        return "invert" if rule == INVERT else "free"
    effect = effect_of(rule)
    action = f"only {CLASS_NAMES[effect - ONLY]}" if effect >= ONLY else _EFFECT_NAMES[effect]
    return f"{CLASS_NAMES[class_of(rule)]} {action}"


@mypyc_attr(free_list_len=1)  # one is made for every card tried
class Code:
    """The three places for rules, oldest first."""

    def __init__(self, first: i64, second: i64, third: i64) -> None:
        self.first = first
        self.second = second
        self.third = third

    def at(self, place: i64) -> i64:
        return self.first if place == 0 else self.second if place == 1 else self.third

    def cards_with(self, effect: i64) -> i64:
        cards: i64 = 0
        for place in range(3):
            if effect_of(self.at(place)) == effect:
                cards |= covered_by(self.at(place))
        return cards

    def good_cards(self, top: i64) -> i64:
        """The cards that are good, on turn, on a pile with this top card."""
        good = i64(ALL_CARDS) if top == JOKER else matching(top) | JOKERS
        allowed: i64 = ALL_CARDS
        inverted = False
        for place in range(3):
            rule = self.at(place)
            cards, effect = covered_by(rule), effect_of(rule)
            inverted = inverted or rule == INVERT
            if effect in (WILD, ANYTIME):
                good |= cards
            elif effect >= ONLY and bits.has(cards, top):
                allowed &= _CLASS_CARDS[effect - ONLY]
        good &= allowed
        return ~good & ALL_CARDS if inverted else good

    def effects(self, card: i64) -> i64:
        """What a good card triggers: two bits for each effect, read by the functions below."""
        found: i64 = 0
        for place in range(3):
            rule = self.at(place)
            if bits.has(covered_by(rule), card) and effect_of(rule) < ONLY:
                found += 1 << (2 * effect_of(rule))
        return found


def code_of(rules: list[int]) -> Code:
    padded = rules + [NO_RULE] * 3
    return Code(padded[0], padded[1], padded[2])


def splits(effects: i64) -> i64:
    return min(times(effects, SPLIT), 1)


def reverses(effects: i64) -> i64:
    return times(effects, REVERSE) & 1


def steps(effects: i64) -> i64:
    """How many seats on the next player is."""
    if times(effects, AGAIN):
        return 0
    return 1 + times(effects, SKIP_1) + 2 * times(effects, SKIP_2)


def draws(effects: i64) -> i64:
    return times(effects, DRAW_1) + 2 * times(effects, DRAW_2)


def times(effects: i64, effect: i64) -> i64:
    return (effects >> (2 * effect)) & 3
