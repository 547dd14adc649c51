"""Zodiac: shed the longest snake, end it on an ace, and aim the Zodiac card at a short hand."""

from mypy_extensions import i64

from dozen.bots.smart.eights import Plan, Shedding, Taste, in_pairs
from dozen.engine import Table, bits
from dozen.engine.cards import ACE, of_rank, rank_of
from dozen.rulebook.families.eights import neighbours

from .rules import STARTING, ZODIAC_PENALTY, Zodiac


class ZodiacPolicy(Shedding):
    def __init__(self, rules: Zodiac) -> None:
        super().__init__(rules)
        self.game = rules
        self.values, self.target, self.swing = rules.values, rules.target, 40.0
        self.lapses = [75, 45, 20]
        self.taste = Taste(
            wild=213,
            guard=57,
            suits=24,
            ranks=-58,
            links=96,
            follow=24,
            scarce=12,
            harm=8,
            threat=62,
            points=57,
            draw=79,
        )

    def wilds(self, t: Table, seat: i64, playable: i64) -> i64:
        return of_rank(8)

    def attackers(self, plan: Plan) -> i64:
        return of_rank(ACE) | 1 << self.game.zodiac

    def followers(self, plan: Plan) -> i64:
        t = plan.t
        if t[self.game.penalty]:
            return of_rank(ACE)
        opening = plan.length() == 1 and t[self.game.phase] == STARTING
        return 0 if opening and not plan.played & self.game.matching(t) else neighbours(plan.top)

    def harm(self, plan: Plan) -> i64:
        aces = plan.t[self.game.closing_aces] + bits.count(plan.played & of_rank(ACE))
        struck = ZODIAC_PENALTY + 1 if bits.has(plan.played, self.game.zodiac) else 0
        return struck + (2 * aces if rank_of(plan.top) == ACE else 0)

    def linked(self, held: i64) -> i64:
        return in_pairs(held) | (held & (held << 4 | held >> 4))
