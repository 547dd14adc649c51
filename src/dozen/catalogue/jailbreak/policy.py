"""Jailbreak: hunt when the likely haul is worth the risk of a liberator, and count the jacks."""

from math import inf

from mypy_extensions import i64

from dozen.bots.policy import Policy
from dozen.engine import Choices, Table, bits
from dozen.engine.cards import KING, rank_of
from dozen.engine.chance import Rng

from .rules import ATTORNEYS, FULL_PRISON, INSPECTORS, LIBERATORS, Jailbreak


class JailbreakPolicy(Policy):
    def __init__(self, rules: Jailbreak) -> None:
        super().__init__(rules)
        self.game = rules
        self.remembers = True
        self.move_cost = 2
        # In hundredths of a convict.
        self.eagerness: i64 = 45
        self.haul: i64 = 183  # for each convict that the hunt is likely to bring
        self.liberator: i64 = 33  # for each that it is likely to lose to a red jack
        self.inspector: i64 = 34  # for each that a red ace is likely to bring or release
        self.attorney: i64 = 646  # for turning up a black king
        self.trailing: i64 = 12  # for each convict by which the best rival leads
        self.ending: i64 = 32  # the same, divided by the size of the stock
        self.misjudgement: i64 = 800  # the most by which a slip is out
        self.lapses = [100, 65, 33]

    def choose(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        return self.game.hunt if self.appeal(t, seat) > 0 else self.game.pass_

    def slip(self, t: Table, seat: i64, choices: Choices, best: i64, rng: Rng) -> i64:
        """It misjudges the odds, and is too bold or too timid."""
        error = float(rng.below(2 * self.misjudgement) - self.misjudgement)
        return self.game.hunt if self.appeal(t, seat) > error else self.game.pass_

    def appeal(self, t: Table, seat: i64) -> float:
        """How much better it is to hunt than to pass."""
        game = self.game
        freed = self.next_is(t, seat, LIBERATORS)
        if freed > 0.99:
            return -inf  # else the last two jacks could free each other for ever
        own = game.convicts(t, seat)
        rival: i64 = 0
        pot: i64 = 1
        highest: i64 = 0
        for other in range(t.players):
            if other != seat:
                rival = max(rival, game.convicts(t, other))
            if game.hunted(t, other).size:
                pot += 1
                highest = max(highest, rank_of(game.hunted(t, other).top()))
        to_come = (t.dealer - seat - 1) % t.players
        # The chance that a card beats the highest so far, and then all those still to come.
        beaten = max(float(highest) - 0.5, 0.0) / KING
        wins = (1.0 - beaten ** float(to_come + 1)) / float(to_come + 1)
        inspection = FULL_PRISON - own if own <= FULL_PRISON else -((own + 1) // 2)
        worth = wins * float(self.haul * (pot + to_come))
        worth += self.next_is(t, seat, ATTORNEYS) * float(self.attorney)
        worth += self.next_is(t, seat, INSPECTORS) * float(self.inspector * inspection)
        worth -= freed * float(self.liberator * own)
        worth += float(
            self.eagerness + (rival - own) * (self.trailing + self.ending // t.stock.size)
        )
        return float(worth)

    def next_is(self, t: Table, seat: i64, cards: i64) -> float:
        """The chance that the stock's top card is one of `cards`, as far as the seat recalls."""
        placed: i64 = 0
        in_stock: i64 = 0
        for stack in t.stacks:
            memo = stack.memo(seat)
            if memo is not None:
                placed |= memo.names
                in_stock |= memo.names if stack is t.stock else 0
        for other in range(t.players):
            placed |= self.game.stuck(t, other).tally().names
        unplaced = len(t.layout.deck.cards) - bits.count(placed)
        share = float(t.stock.size - bits.count(in_stock)) / float(max(unplaced, 1))
        expected = float(bits.count(cards & in_stock)) + float(bits.count(cards & ~placed)) * share
        return expected / float(t.stock.size)
