"""Crazy Pairs: shed the longest chain of covered pairs, and save 8s and 4s for need."""

from mypy_extensions import i64

from dozen.bots.smart.eights import Plan, Shedding, Taste, in_pairs
from dozen.engine import Table, bits
from dozen.engine.cards import JACK, of_rank, of_suit, rank_of, suit_of

from .rules import COVERED, PAIRED, VALUES, CrazyPairs, pair_cards


class CrazyPairsPolicy(Shedding):
    def __init__(self, rules: CrazyPairs) -> None:
        super().__init__(rules)
        self.game = rules
        self.values, self.target, self.swing = VALUES, rules.target, 40.0
        self.taste = Taste(
            wild=81,
            guard=71,
            suits=9,
            ranks=-54,
            links=2,
            follow=17,
            scarce=11,
            harm=-17,
            threat=129,
            points=20,
            draw=22,
        )

    def wilds(self, t: Table, seat: i64, playable: i64) -> i64:
        return of_rank(8)

    def attackers(self, plan: Plan) -> i64:
        return of_rank(4)

    def followers(self, plan: Plan) -> i64:
        rank = of_rank(rank_of(plan.top))
        if rank == plan.wilds:
            return 0
        covers = plan.held & ~rank & ~plan.wilds
        pairs = pair_cards(plan.held & rank, covers)
        return pairs if self.may_stop(plan) else pairs | (covers & of_suit(suit_of(plan.top)))

    def may_stop(self, plan: Plan) -> bool:
        opening = plan.length() == 1 and plan.t[self.game.phase] not in (COVERED, PAIRED)
        return opening or rank_of(plan.top) != rank_of(plan.under)

    def harm(self, plan: Plan) -> i64:
        return 4 * bits.count(plan.played & of_rank(4)) + bits.count(plan.played & of_rank(JACK))

    def linked(self, held: i64) -> i64:
        return in_pairs(held)
