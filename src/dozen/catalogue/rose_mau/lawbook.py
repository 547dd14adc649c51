"""Where Rose Mau's secret rules are kept, and the dealer's two moves that change them."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import DEALER, NONE, OWNER, Choices, Table, bits
from dozen.engine.layout import Layout
from dozen.engine.words import did, listed, say, say_as
from dozen.rulebook.families.eights import OWN_KINDS

from .language import FREE, INVERT, NO_RULE, Code, class_of, rule_text
from .wording import rule_parts, rule_words

PLACES: Final = 3

STRIKE: Final = OWN_KINDS  # its value is a set of places
WRITE: Final = OWN_KINDS + 1  # its value is a rule

# An observation's names for the moves that write a rule: by class, and then for invert and free.
_SORTS: Final = [
    *["aces", *[f"{rank}s" for rank in range(2, 11)], "jacks", "queens", "kings"],
    *["clubs", "diamonds", "hearts", "spades", "red", "black", "face", "even", "odd", "good", "a"],
]


class Lawbook:
    def __init__(self, layout: Layout, free_rules: bool) -> None:
        self.free_rules = free_rules
        self.strike: i64 = len(layout.moves)
        secret = did("{seat} looked over the rules.")
        label = say_as("button", "Keep the rules")
        layout.move("strike none", label, secret, role="done", secret=secret, kind=STRIKE)
        for places in range(1, 1 << PLACES):
            which = [str(place + 1) for place in bits.listed(places)]
            # Translators: {numbers} is one rule's number or several, as in "1 and 3".
            label = say("Cross out rule {numbers}", numbers=listed(which))
            said = did("{seat} crossed out rule {numbers}.", numbers=listed(which))
            text = f"strike {' '.join(which)}"
            layout.move(text, label, said, secret=secret, kind=STRIKE, value=places)
        secret = did("{seat} wrote a secret rule.")
        self.write: i64 = len(layout.moves) - 1
        for rule in range(1, (FREE if free_rules else INVERT) + 1):
            parts, role = rule_parts(rule), "words" if rule == FREE else ""
            text, words = f"rule {rule_text(rule)}", rule_words(rule)
            said = did("{seat} wrote: {rule}.", rule=words)
            layout.move(text, words, said, None, None, role, parts, secret, WRITE, rule)
            layout.moves[-1].always_ends_batch = True  # the deal follows
            layout.moves[-1].sort = _SORTS[class_of(rule) if rule < INVERT else rule - FREE - 1]
        self.rule = _places(layout, "rule", FREE + 1, DEALER, NONE)
        self.written_at = _places(layout, "written_at", 0, DEALER, NONE)
        self.remembered: i64 = len(layout.registers)
        for seat in range(layout.players):
            _places(layout, "remembered", FREE + 1, OWNER, seat)

    def code(self, t: Table) -> Code:
        return Code(t[self.rule], t[self.rule + 1], t[self.rule + 2])

    def in_force(self, t: Table) -> list[int]:
        return [t[at] for at in range(self.rule, self.rule + PLACES) if t[at] != NO_RULE]

    def recalled(self, t: Table, seat: i64) -> list[int]:
        """The places as they stood when `seat` last dealt."""
        return [t[self.remembered + seat * PLACES + place] for place in range(PLACES)]

    def offer_strikes(self, t: Table, choices: Choices) -> None:
        """Any of the rules in force, but at least one if there is no room for another."""
        count = len(self.in_force(t))
        choices.add_each(self.strike, (1 << (1 << count)) - (2 if count == PLACES else 1))

    def offer_rules(self, t: Table, choices: Choices) -> None:
        """Any rule that is not in force."""
        first: i64
        for first in range(1, INVERT + 1, bits.WIDTH):
            new = bits.bit(min(i64(bits.WIDTH), INVERT + 1 - first)) - 1
            for place in range(PLACES):
                if first <= t[self.rule + place] < first + bits.WIDTH:
                    new &= ~(1 << (t[self.rule + place] - first))
            choices.add_each(self.write + first, new)
        if self.free_rules:
            choices.add(self.write + FREE)

    def strike_out(self, t: Table, struck: i64) -> None:
        kept: i64 = 0
        for place in range(PLACES):
            rule, written_at = t[self.rule + place], t[self.written_at + place]
            t[self.rule + place], t[self.written_at + place] = NO_RULE, 0
            if not bits.has(struck, place):
                t[self.rule + kept], t[self.written_at + kept] = rule, written_at
                kept += 1

    def add(self, t: Table, rule: i64) -> None:
        last = len(self.in_force(t))
        t[self.rule + last], t[self.written_at + last] = rule, t.moves - 1
        for place in range(PLACES):
            t[self.remembered + t.dealer * PLACES + place] = t[self.rule + place]

    def history(self, layout: Layout, made: list[tuple[int, int]]) -> list[tuple[str, int]]:
        """Each round's rules in words, each with the move that wrote it if it is a free rule."""
        lines: list[tuple[str, int]] = []
        laws: list[tuple[int, int]] = []
        rounds = 0
        for index, (_, number) in enumerate(made):
            move = layout.moves[number]
            if move.kind == STRIKE:
                laws = [law for place, law in enumerate(laws) if not bits.has(move.value, place)]
            elif move.kind == WRITE:
                laws.append((move.value, index if move.value == FREE else NONE))
                rounds += 1
                for rule, at in laws:
                    line = say("Round {round}: {rule}", round=rounds, rule=rule_words(rule))
                    lines.append((line, at))
        return lines


def _places(layout: Layout, name: str, choices: int, seen_by: i64, owner: i64) -> i64:
    for place in range(PLACES):
        layout.register(f"{name}{place + 1}", choices=choices, seen_by=seen_by, owner=owner)
    return len(layout.registers) - PLACES
