"""What a round of Rose Mau has shown about the secret rules, and whether a guess agrees."""

from typing import Final, NamedTuple

from mypy_extensions import i64

from dozen.engine import bits
from dozen.engine.cards import ALL_CARDS, JOKER, matching
from dozen.rulebook.families.card_classes import CLASS_CARDS

from . import language
from .language import (
    ANYTIME,
    INVERT,
    ONLY,
    WILD,
    Code,
    class_of,
    effect_of,
    rule_of,
)

UNSEEN: Final = -1
CLASSES_OF: Final = [
    [index for index, cards in enumerate(CLASS_CARDS) if (cards >> card) & 1]
    for card in range(JOKER + 1)
]
_EFFECTS_BY_KIND: Final = [
    [language.REVERSE],
    [language.SPLIT],
    [language.DRAW_1, language.DRAW_2],
    [language.SKIP_1, language.SKIP_2, language.AGAIN],
]


class Trial(NamedTuple):
    """A card that was tried, and what followed. What nobody could tell is UNSEEN."""

    seat: int
    on_turn: bool
    card: int
    top: int
    good: bool
    reversed: int = UNSEEN
    steps: int = UNSEEN  # to the next player, in the new direction
    draws: int = UNSEEN
    split: int = UNSEEN


class History(NamedTuple):
    this_round: list[Trial]
    last_round: list[Trial]


class Evidence:
    """Sets of on-turn attempts are bit sets too, so judging a guess takes a few operations."""

    def __init__(self, attempts: list[Trial], players: i64) -> None:
        self.players = players
        self.tried = [attempt for attempt in attempts if attempt.on_turn]
        self.accepted = 0
        self.matched = 0
        self.with_card = [0] * len(CLASS_CARDS)
        self.with_top = [0] * len(CLASS_CARDS)
        self.off_turn_good: i64 = 0
        self.off_turn_bad: i64 = 0
        self.played: i64 = 0
        # For each possible outcome, the cards that were never seen to do otherwise.
        self.reversed = [ALL_CARDS] * 2
        self.steps = [ALL_CARDS] * players
        self.draws = [ALL_CARDS] * 7
        self.split = [ALL_CARDS] * 2
        for index, attempt in enumerate(self.tried):
            self._add(attempt, 1 << index)
        for attempt in attempts:
            if not attempt.on_turn and attempt.good:
                self.off_turn_good |= bits.bit(attempt.card)
            elif not attempt.on_turn:
                self.off_turn_bad |= bits.bit(attempt.card)

    def _add(self, attempt: Trial, item: int) -> None:
        card, top = attempt.card, attempt.top
        if card == JOKER or top == JOKER or bits.has(matching(top), card):
            self.matched |= item
        for card_class in CLASSES_OF[card]:
            self.with_card[card_class] |= item
        for card_class in CLASSES_OF[top]:
            self.with_top[card_class] |= item
        if attempt.good:
            self.accepted |= item
            self.played |= bits.bit(card)
            _rule_out(self.reversed, attempt.reversed, card)
            _rule_out(self.steps, attempt.steps, card)
            _rule_out(self.draws, attempt.draws, card)
            _rule_out(self.split, attempt.split, card)

    def agrees(self, rules: list[int]) -> bool:
        return self.repairs(rules, 0) is None

    def repairs(self, rules: list[int], room: i64) -> list[int] | None:
        """None if `rules` agree with everything. Else rules of which one at least is missing.

        `room` is how many more may be added, which can shorten the list.
        """
        code = language.code_of(rules)
        anytime = code.cards_with(ANYTIME)
        if anytime & self.off_turn_bad:
            return []
        if self.off_turn_good & ~anytime:
            return _covering(bits.lowest(self.off_turn_good & ~anytime), [ANYTIME])

        everything = (1 << len(self.tried)) - 1
        fitting = everything & ~self.accepted if INVERT in rules else self.accepted
        fits, barred = self.matched, 0
        for rule in rules:
            if rule < INVERT and effect_of(rule) >= ONLY:
                barred |= self._barred_by(rule)
            elif rule < INVERT and effect_of(rule) in (WILD, ANYTIME):
                fits |= self.with_card[class_of(rule)]
        if barred & fitting:
            return []
        if fitting & ~fits:
            return _covering(self._one_of(fitting & ~fits).card, [WILD, ANYTIME]) if room else []
        unexplained = fits & ~barred & ~fitting
        wrongs = self._wrong_effects(code)
        # Each kind of fault needs a rule of its own. With none to spare, that must mend it whole.
        spare = room - len([wrong for wrong in wrongs if wrong]) - (1 if unexplained else 0)
        if spare < 0:
            return []
        for kind, wrong in enumerate(wrongs):
            if wrong:
                needed = 0 if spare else wrong
                covering = _covering(bits.lowest(wrong), _EFFECTS_BY_KIND[kind])
                return [rule for rule in covering if language.covered_by(rule) & needed == needed]
        return self._demands(unexplained, fitting, room) if unexplained else None

    def _demands(self, unexplained: int, fitting: int, room: i64) -> list[int]:
        """The `only` rules that bar one of these attempts, or all if there is room for one rule."""
        attempt = self._one_of(unexplained)
        demands = [ONLY + c for c in range(len(CLASS_CARDS)) if c not in CLASSES_OF[attempt.card]]
        needed = unexplained if room == 1 else 0
        return [
            rule
            for rule in _covering(attempt.top, demands)
            if self._barred_by(rule) & (fitting | needed) == needed
        ]

    def _barred_by(self, rule: i64) -> int:
        return self.with_top[class_of(rule)] & ~self.with_card[effect_of(rule) - ONLY]

    def _one_of(self, items: int) -> Trial:
        return self.tried[items.bit_length() - 1]

    def _wrong_effects(self, code: Code) -> list[int]:
        """For each kind of effect, the cards that were seen to do otherwise than `code` says."""
        wrongs = [0, 0, 0, 0]
        rest = self.played
        while rest:
            card = bits.lowest(rest)
            alike = rest  # the cards that the same rules cover
            for place in range(3):
                covered = language.covered_by(code.at(place))
                alike &= covered if bits.has(covered, card) else ~covered
            rest &= ~alike
            effects = code.effects(card)
            wrongs[0] |= alike & ~self.reversed[language.reverses(effects)]
            wrongs[1] |= alike & ~self.split[language.splits(effects)]
            wrongs[2] |= alike & ~self.draws[language.draws(effects)]
            wrongs[3] |= alike & ~self.steps[language.steps(effects) % self.players]
        return wrongs


def _rule_out(outcomes: list[int], seen: int, card: i64) -> None:
    if seen != UNSEEN:
        for outcome in range(len(outcomes)):
            if outcome != seen:
                outcomes[outcome] &= ~bits.bit(card)


def _covering(card: i64, effects: list[int]) -> list[int]:
    return [rule_of(card_class, effect) for card_class in CLASSES_OF[card] for effect in effects]
