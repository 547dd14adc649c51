"""Stalin: go out if a chain allows it, and else shed three and keep cards that fit each other."""

from mypy_extensions import i64

from dozen.bots.policy import offered
from dozen.bots.smart.eights import NEVER, Plan, Shedding, Taste, in_pairs
from dozen.engine import NONE, Choices, Table, bits
from dozen.engine.cards import REDS, matching, of_suit
from dozen.engine.chance import Rng

from .rules import MOST_THAT_STAY, SCRAMBLING, Stalin, fitting, fitting_on


class StalinPolicy(Shedding):
    def __init__(self, rules: Stalin) -> None:
        super().__init__(rules)
        self.game = rules
        self.needs_driver = True
        self.target, self.swing = rules.target, 0.4
        self.lapses, self.oversight = [70, 40, 17], 10  # more would drag a deal out
        self.taste = Taste(
            guard=107, suits=-12, ranks=-126, links=75, follow=26, scarce=-3, harm=-23, threat=137
        )

    def choose(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        rogues = offered(choices, self.game.rogue, t.hands[seat].held & REDS)
        return self.rogue(t, seat, rogues) if rogues else super().choose(t, seat, choices, rng)

    def react(self, t: Table, seat: i64) -> i64:
        reds = t.hands[seat].held & REDS
        return self.rogue(t, seat, reds) if reds and t[self.game.phase] == SCRAMBLING else NONE

    def rogue(self, t: Table, seat: i64, cards: i64) -> i64:
        plan = Plan(t, seat, 0)
        held = plan.held
        best: i64 = 0
        most: i64 = NEVER
        for card in bits.listed(cards):
            plan.held = held & ~bits.bit(card)
            if self.worth_kept(plan) > most:
                best, most = card, self.worth_kept(plan)
        return self.game.rogue + best

    def playable(self, t: Table, seat: i64, choices: Choices) -> i64:
        return offered(choices, 0, t.hands[seat].held & fitting(t.pile))

    def attackers(self, plan: Plan) -> i64:
        return REDS  # which have the rogue pile to fall back on

    def followers(self, plan: Plan) -> i64:
        return fitting_on(plan.top, plan.under)

    def may_stop(self, plan: Plan) -> bool:
        return plan.t[self.game.played] + plan.length() <= MOST_THAT_STAY

    def is_optional(self, plan: Plan, stop: i64) -> bool:
        return plan.t[self.game.played] > 0

    def harm(self, plan: Plan) -> i64:
        return -bits.count(self.followers(plan) & ~plan.seen)

    def linked(self, held: i64) -> i64:
        linked = in_pairs(held)
        for suit in range(4):
            linked |= held & of_suit(suit) if bits.count(held & of_suit(suit)) > 1 else 0
        return linked

    def worth_without_a_card(self, plan: Plan, move: i64) -> i64:
        """Every turn ends with a draw."""
        return self.worth(plan) if self.may_stop(plan) else NEVER

    def lacking(self, t: Table, seat: i64, move: i64, top: i64, since: list[int]) -> i64:
        return matching(top) if move == self.game.draw and since else 0
