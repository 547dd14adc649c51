"""Twelve: leave a card that the next player can't capture, and keep an answer to most cards."""

from typing import Final

from mypy_extensions import i64

from dozen.bots.policy import Policy, any_card
from dozen.engine import NONE, Choices, Table, bits
from dozen.engine.cards import JOKERS
from dozen.engine.chance import Rng

from .rules import Twelve, captors

_WORST: Final = -1_000_000


class TwelvePolicy(Policy):
    def __init__(self, rules: Twelve) -> None:
        super().__init__(rules)
        self.game = rules
        self.swing = 0.4 if rules.by_wins else 7.0
        self.lapses = [100, 62, 30]
        # Each is counted for one unseen card.
        self.cover: i64 = 58  # that the hand kept can capture
        self.depth: i64 = 5  # that it can capture twice
        self.stake: i64 = 14  # that captures the card played, for each card at stake
        self.shown: i64 = 33  # the same, if the next player has just shown that they lack it

    def choose(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        held = t.hands[seat].held
        capturing = held & captors(t.pile.top())
        options = capturing or held
        if options & (options - 1) == 0:
            return bits.lowest(options)
        unseen = self.unseen(t) & ~held
        # The pile's cards were all misses, so it tells what the next player could not capture.
        lacked = captors(t.pile.top(t.players - 1)) if t.pile.size >= t.players else 0
        best: i64 = NONE
        most: i64 = _WORST
        while options:
            card = bits.lowest(options)
            options &= options - 1
            worth = self.worth_kept(held & ~bits.bit(card), unseen)
            if not capturing:
                danger = captors(card) & unseen
                worth -= bits.count(danger) * self.stake * (t.pile.size - 1)
                worth += bits.count(danger & lacked) * self.shown
            if worth > most:
                best, most = card, worth
        return best

    def slip(self, t: Table, seat: i64, choices: Choices, best: i64, rng: Rng) -> i64:
        """It sees a capture, but has forgotten which cards are gone."""
        held = t.hands[seat].held
        return any_card(held & captors(t.pile.top()) or held, rng)

    def unseen(self, t: Table) -> i64:
        cards: i64 = JOKERS - 1
        for stack in t.stacks:
            if stack is not t.stock:
                for index in range(stack.size):
                    cards &= ~bits.bit(stack.order[index])
        return cards

    def worth_kept(self, held: i64, unseen: i64) -> i64:
        once: i64 = 0
        twice: i64 = 0
        while held:
            prey = captors(bits.lowest(held)) & unseen  # capturing is mutual
            held &= held - 1
            twice |= once & prey
            once |= prey
        return self.cover * bits.count(once) + self.depth * bits.count(twice)

    def lacking(self, t: Table, seat: i64, move: i64, top: i64, since: list[int]) -> i64:
        return 0 if bits.has(captors(top), move) else captors(top)
