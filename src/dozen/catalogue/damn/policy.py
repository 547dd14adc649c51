"""Damn: play the card that is hardest to answer, and keep a hand that answers the most."""

from math import exp
from typing import Final

from mypy_extensions import i64

from dozen.bots.policy import Policy, similar_move
from dozen.engine import NONE, Choices, Table, bits
from dozen.engine.cards import JOKERS
from dozen.engine.chance import Rng

from .rules import Damn, fitting

_DECK: Final = JOKERS - 1
_WORST: Final = -1_000_000


class DamnPolicy(Policy):
    def __init__(self, rules: Damn) -> None:
        super().__init__(rules)
        self.game = rules
        self.remembers = True
        self.horizon = 16
        self.move_cost = 2
        self.swing = 2.5 if rules.short else 12.0
        self.lapses = [100, 62, 30]
        self.gambles: i64 = 50  # the percentage of slips
        # Each is counted for one card that a rival may hold.
        self.cover: i64 = 10  # that the hand kept can answer
        self.risk: i64 = 20  # that answers the card played
        self.retort: i64 = 15  # the same, if the hand answers that in turn

    def choose(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        held, aside = t.hands[seat].held, t.hands[self.game.asides + seat].held
        options = aside or held & fitting(t.pile)
        if not options:
            return choices.nth(0)
        theirs = self.rivals_may_hold(t, seat) & ~held & ~aside
        best: i64 = NONE
        most: i64 = _WORST
        while options:
            card = bits.lowest(options)
            options &= options - 1
            answered = next_to(held ^ bits.bit(card)) & theirs
            worth = self.cover * bits.count(answered)
            if not aside:
                answers = next_to(bits.bit(card)) & theirs
                worth += self.retort * bits.count(answers & answered)
                worth -= self.risk * bits.count(answers)
            if worth > most:
                best, most = card, worth
        return self.game.keep + best if aside else best

    def slip(self, t: Table, seat: i64, choices: Choices, best: i64, rng: Rng) -> i64:
        """Any card that fits, or now and then a gamble in place of the only one."""
        may_gamble = choices.count() == 2 and choices.has(self.game.flip)
        if may_gamble and rng.below(100) < self.gambles:
            return self.game.flip
        return similar_move(self.rules, choices, best, rng)

    def rivals_may_hold(self, t: Table, seat: i64) -> i64:
        support = t.stacks[self.game.supports + seat].memo(seat)
        cards = _DECK if support is None else _DECK & ~support.names
        out_of_play = t.stock.memo(seat)
        cards &= -1 if out_of_play is None else ~out_of_play.names
        for index in range(t.pile.size):
            cards &= ~bits.bit(t.pile.order[index])
        return cards

    def lacking(self, t: Table, seat: i64, move: i64, top: i64, since: list[int]) -> i64:
        return next_to(bits.bit(top)) if move == self.game.flip else 0

    def standing(self, t: Table, seat: i64) -> float:
        return -float(self.game.cards_left(t, seat))

    def rounds_left(self, t: Table) -> float:
        return 1.0

    def chance(self, t: Table, seat: i64) -> float:
        """The short game goes to the first out. Else all win but the one with the most cards."""
        if t.winners or self.game.short:
            return super().chance(t, seat)
        turns_left = t[self.game.turns_left] if self.game.turn_limit else 1000
        spread = min(self.swing, 1.0 + float(turns_left) / 4)
        total = own = 0.0
        for other in range(t.players):
            cards = self.game.cards_left(t, other) + t.hands[self.game.asides + other].size
            weight = exp(float(cards) / spread) if cards else 0.0
            total += weight
            own += weight if other == seat else 0.0
        return (1.0 - own / total) / float(t.players - 1)


def next_to(cards: i64) -> i64:
    """The cards one rank from any of these, round the corner too."""
    ranks = ((cards | cards >> 1 | cards >> 2 | cards >> 3) & 0x1111111111111) * 15
    return (ranks << 4 | ranks >> 4 | ranks >> 48 | (ranks & 15) << 48) & _DECK
