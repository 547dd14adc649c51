"""Bitch: shed whole ranks, and hold jokers and pick-up cards against an attack."""

from mypy_extensions import i64

from dozen.bots.smart.eights import Plan, Shedding, Taste
from dozen.engine import Table, bits
from dozen.engine.cards import ACE, JOKERS, of_rank, rank_of

from .rules import (
    GOING_ON,
    GOING_ON_WILD,
    Bitch,
    pick_up,
    pick_up_cards,
    wild_cards,
)


class BitchPolicy(Shedding):
    def __init__(self, rules: Bitch) -> None:
        super().__init__(rules)
        self.game = rules
        self.taste = Taste(
            wild=155,
            guard=86,
            suits=37,
            ranks=-23,
            follow=25,
            scarce=12,
            harm=-10,
            threat=72,
            draw=116,
        )
        self.joker: i64 = 6  # for keeping one, beyond a wild card's worth
        self.lapses, self.oversight = [100, 62, 28], 100
        self.horizon = 70
        self.swing = 1.6

    def wilds(self, t: Table, seat: i64, playable: i64) -> i64:
        return wild_cards(t.scores[seat])

    def attackers(self, plan: Plan) -> i64:
        return pick_up_cards(plan.t.scores[plan.seat])

    def followers(self, plan: Plan) -> i64:
        begun = plan.t[self.game.phase] in (GOING_ON, GOING_ON_WILD)
        rank = plan.t[self.game.first_rank] if begun else rank_of(bits.lowest(plan.played))
        return of_rank(rank) | JOKERS

    def is_optional(self, plan: Plan, stop: i64) -> bool:
        """It is easy, too, to forget which rank is wild on this level."""
        fitting = plan.held & (self.game.matching(plan.t) | JOKERS)
        return not fitting if stop == self.game.draw else super().is_optional(plan, stop)

    def harm(self, plan: Plan) -> i64:
        harm = bits.count(plan.played & of_rank(ACE))
        attacking = plan.played & self.attackers(plan)
        while attacking:
            harm += pick_up(bits.lowest(attacking), plan.t.scores[plan.seat])
            attacking &= attacking - 1
        return harm

    def worth_kept(self, plan: Plan) -> i64:
        jokers = bits.count(plan.held & JOKERS) + bits.count(plan.spare & JOKERS)
        second = self.taste.wild if jokers > 1 else 0
        return super().worth_kept(plan) + self.joker * jokers + second

    def standing(self, t: Table, seat: i64) -> float:
        """Minus the turns to go, roughly: long hands shed faster than short ones."""
        level: i64 = t.scores[seat]
        return -3.0 * float(level) - 0.15 * float(level * level) - 0.45 * float(t.hands[seat].size)

    def rounds_left(self, t: Table) -> float:
        lowest: i64 = min(t.scores)
        return 2.0 + 2.0 * float(lowest)
