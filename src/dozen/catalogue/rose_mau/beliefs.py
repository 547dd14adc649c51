"""A seat's idea of Rose Mau's secret rules: guesses that agree with the round so far.

The fewest rules that explain the evidence are found by a search that always mends one thing
that a guess gets wrong. Rules that could have gone unnoticed are then added: those that
seemed to hold in the last round, and others at random.
"""

from typing import Final

from mypy_extensions import i64

from dozen.engine import NONE, Table
from dozen.engine.chance import Rng
from dozen.engine.rules import Beliefs
from dozen.rulebook.families.card_classes import CLASS_CARDS

from .evidence import Evidence, History
from .language import INVERT, NO_RULE, ONLY, Code, code_of, rule_of

EXPLANATIONS: Final = 8
_PADDING_TRIES: Final = 40


class KnownRules(Beliefs):
    """The dealer's: there is nothing to guess. `codes` are guesses for a bot to vote with."""

    def __init__(self, codes: list[Code]) -> None:
        self.codes = codes


class RecalledRules(KnownRules):
    """The last dealer's, until the new one has struck any out."""

    def __init__(self, first_place: i64, rules: list[int]) -> None:
        super().__init__([code_of(rules)])
        self.first_place = first_place
        self.rules = rules

    def fill(self, t: Table, rng: Rng) -> None:
        _fill(t, self.first_place, self.rules, rng)


class GuessedRules(KnownRules):
    """The last dealer has `recalled` the old rules, and knows that at most `new` differ."""

    def __init__(
        self,
        t: Table,
        first_place: i64,
        most: i64,
        history: History,
        seat: i64,
        recalled: list[int],
        new: int,
    ) -> None:
        super().__init__([])
        self.first_place = first_place
        self.most = most
        self.hunches: list[int] = []  # rules that seemed to hold in the last round
        self.recalled = recalled
        self.new = new
        rng = Rng(t.moves)
        if recalled:
            self.hunches = [rule for rule in recalled if NO_RULE < rule <= INVERT]
        elif history.last_round and not t.layout.blind:
            self.evidence = Evidence(history.last_round, t.players)
            self.hunches = (self._explain(1, rng) or [[]])[0]
        attempts = history.this_round
        # In a blind game, attempts are taken to be on turn until no rules can explain that.
        for trusted in (attempts, [each for each in attempts if each.seat == seat], []):
            self.evidence = Evidence(trusted, t.players)
            self.explanations = self._explain(EXPLANATIONS, rng)
            if self.explanations:
                break
        self.codes = [code_of(self._padded(rules, rng)) for rules in self.explanations * 2]

    def fill(self, t: Table, rng: Rng) -> None:
        rules = self._padded(self.explanations[rng.below(len(self.explanations))], rng)
        rng.shuffle(rules, len(rules))
        _fill(t, self.first_place, rules, rng)

    def _explain(self, wanted: int, rng: Rng) -> list[list[int]]:
        for size in range(self.most + 1):
            found: list[list[int]] = []
            starts: list[list[int]] = [[], [INVERT]] if size else [[]]
            while starts and len(found) < wanted:
                index = len(found) % len(starts)
                rules = self._complete(starts[index], size, rng)
                if rules is None:
                    del starts[index]
                else:
                    found.append(rules)
            if found:
                return found
        return []

    def _complete(self, rules: list[int], size: i64, rng: Rng) -> list[int] | None:
        if not self._fits_memory(rules):
            return None
        repairs = self.evidence.repairs(rules, size - len(rules))
        if repairs is None:
            return rules
        if len(rules) < size:
            rng.shuffle(repairs, len(repairs))
            for rule in [rule for rule in self.hunches if rule in repairs] + repairs:
                found = None if rule in rules else self._complete([*rules, rule], size, rng)
                if found is not None:
                    return found
        return None

    def _padded(self, explanation: list[int], rng: Rng) -> list[int]:
        rules = explanation.copy()
        for rule in self.hunches:
            if rng.below(4):  # dealers keep most rules
                self._add_if_unnoticed(rule, rules)
        for _ in range(self.most - len(rules)):
            self._add_if_unnoticed(likely_rule(rng), rules)
        for _ in range(_PADDING_TRIES):
            if not rules:  # a dealer must write one
                self._add_if_unnoticed(likely_rule(rng), rules)
        return rules

    def _add_if_unnoticed(self, rule: int, rules: list[int]) -> None:
        room = len(rules) < self.most and rule not in rules
        if room and self._fits_memory([*rules, rule]) and self.evidence.agrees([*rules, rule]):
            rules.append(rule)

    def _fits_memory(self, rules: list[int]) -> bool:
        if not self.recalled:
            return True
        return len([rule for rule in rules if rule not in self.recalled]) <= self.new


def _fill(t: Table, first_place: i64, rules: list[int], rng: Rng) -> None:
    for place, rule in enumerate(rules):
        t[first_place + place] = rule
    if t.layout.blind and t.turn != NONE:
        dealt = t.pile.size > 0
        t.turn = rng.below(t.players) if dealt else t.dealer
        t.direction = 1 - 2 * rng.below(2) if dealt else 1


def likely_rule(rng: Rng) -> i64:
    """Most of the language is `only` rules, but people write those about one time in four."""
    if rng.below(32) == 0:
        return INVERT
    classes = len(CLASS_CARDS)
    effect = ONLY + rng.below(classes) if rng.below(4) == 0 else rng.below(ONLY)
    return rule_of(rng.below(classes), effect)
