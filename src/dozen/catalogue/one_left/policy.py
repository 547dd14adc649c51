"""One Left: keep aces for the end, attack with 2s and 3s, and give away the loneliest card."""

from typing import Final

from mypy_extensions import i64

from dozen.bots.policy import any_card
from dozen.bots.smart.eights import NEVER, OUT, Plan, Shedding, Taste
from dozen.engine import Choices, Table, bits
from dozen.engine.cards import ACE, KING, of_rank, rank_of
from dozen.engine.chance import Rng

from .rules import GIVING, OneLeft

ATTACKERS: Final[i64] = of_rank(2) | of_rank(3) | of_rank(KING)


class OneLeftPolicy(Shedding):
    def __init__(self, rules: OneLeft) -> None:
        super().__init__(rules)
        self.game = rules
        self.taste = Taste(
            wild=430, guard=109, suits=-15, ranks=-15, follow=43, scarce=35, harm=6, threat=206
        )

    def choose(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        if t[self.game.phase] != GIVING:
            return super().choose(t, seat, choices, rng)
        plan = Plan(t, seat, of_rank(ACE))
        held = plan.held
        best: i64 = 0
        most: i64 = NEVER
        for card in bits.listed(held):
            plan.held = held & ~bits.bit(card)
            worth = self.worth(plan)
            if worth > most:
                best, most = card, worth
        return self.game.give + best

    def slip(self, t: Table, seat: i64, choices: Choices, best: i64, rng: Rng) -> i64:
        plain = t.hands[seat].held & ~of_rank(ACE)
        if t[self.game.phase] == GIVING and plain:
            return self.game.give + any_card(plain, rng)
        return super().slip(t, seat, choices, best, rng)

    def wilds(self, t: Table, seat: i64, playable: i64) -> i64:
        return of_rank(ACE)

    def attackers(self, plan: Plan) -> i64:
        return ATTACKERS

    def harm(self, plan: Plan) -> i64:
        rank = rank_of(plan.top)
        return 3 if rank == 3 else min(plan.t.pile.size, 2) if rank == 2 else 2 * int(rank == KING)

    def worth(self, plan: Plan) -> i64:
        gives_last = plan.played != 0 and plan.left == 1 and rank_of(plan.top) == KING
        return OUT if gives_last else super().worth(plan)
