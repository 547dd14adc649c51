"""Advanced Switch: shed costly cards early, and switch hands when the one on the left is better."""

from typing import Final

from mypy_extensions import i64

from dozen.bots.smart.eights import Plan, Shedding, Taste
from dozen.engine.cards import ACE, JACK, JOKER, of_rank, rank_of
from dozen.engine.table import Table

from .rules import VALUES, AdvancedSwitch

A_TWO: Final = 25  # it doubles a hand that is worth about this


class AdvancedSwitchPolicy(Shedding):
    def __init__(self, rules: AdvancedSwitch) -> None:
        super().__init__(rules)
        self.game = rules
        self.values = [VALUES[rank_of(card)] or A_TWO for card in range(JOKER)]
        self.taste = Taste(
            wild=145,
            guard=-13,
            suits=38,
            ranks=-33,
            follow=-15,
            scarce=20,
            harm=68,
            threat=15,
            points=34,
            draw=100,
        )
        self.switch_gain: i64 = 236  # for each card fewer in the hand that a 5 brings
        self.switch: i64 = 79  # for playing a 5 at all
        self.swing = 22.0

    def wilds(self, t: Table, seat: i64, playable: i64) -> i64:
        return of_rank(ACE)

    def attackers(self, plan: Plan) -> i64:
        return of_rank(2)

    def harm(self, plan: Plan) -> i64:
        rank = rank_of(plan.top)
        twin = 2 if plan.top == plan.under else 0
        return twin + (3 if rank == 2 else 1 if rank == 8 or rank == JACK else 0)

    def worth(self, plan: Plan) -> i64:
        worth = super().worth(plan)
        if rank_of(plan.top) == 5:
            coming = plan.t.hands[plan.t.left(plan.seat)].size
            worth += self.switch_gain * (plan.left - coming) + self.switch
        return worth

    def lacking(self, t: Table, seat: i64, move: i64, top: i64, since: list[int]) -> i64:
        return of_rank(2) if move == self.game.take else 0

    def rounds_left(self, t: Table) -> float:
        runner_up: i64 = sorted(t.scores)[1]
        return 1.0 + float(max(self.game.target - runner_up, 0)) / self.swing
