"""Trying a move on a sampled deal, to see how it turns out."""

from mypy_extensions import i64

from dozen.bots.bare import Playout
from dozen.bots.policy import Policy
from dozen.bots.search.tells import barred_cards
from dozen.engine.chance import Rng, Seeded
from dozen.engine.parts.choices import Choices
from dozen.engine.state import View
from dozen.engine.table import Table


class Imagination(Playout):
    """Moves tried on one deal meet the same luck too, so that what differs is the move."""

    def __init__(self, view: View, policy: Policy, rng: Rng) -> None:
        super().__init__(view.rules, Rng(0))
        self.view = view
        self.policy = policy
        self.interrupts = policy.interrupts
        self.barred = barred_cards(view, policy)
        self.dealer = Seeded(rng)
        self.shuffler = Seeded(Rng(0))
        self.watchers: i64 = 1 << view.viewer if policy.remembers and not policy.searches else 0
        self.table = view.table
        self.luck: i64 = 0
        self.playouts: i64 = 0
        self.work: i64 = 0  # simulated moves, weighted by their cost

    def deal(self) -> None:
        """Sample the deal on which the next moves are tried."""
        self.table = self.view.imagine(self.dealer, self.watchers, self.barred)
        self.luck = self.dealer.rng.seed()
        self.work += len(self.view.unseen) // 8

    def pick(self, t: Table, choices: Choices) -> i64:
        return self.policy.imitate(t, t.turn, choices, self.rng)

    def pick_off_turn(self, t: Table, seat: i64, choices: Choices) -> i64:
        return self.policy.react(t, seat)

    def outcome(self, move: i64, then: list[int]) -> float:
        """The seat's chance after these moves, once the policy has played out the round."""
        t = self.begin()
        self.rules.step(t, self.view.viewer, move)
        for following in then:
            self.rules.step(t, self.view.viewer, following)
        return self.finish(t)

    def begin(self) -> Table:
        self.shuffler.rng.restart(self.luck)
        self.rng.restart(self.luck, 1)
        self.interrupters = 0
        t = self.table.copy(self.shuffler, self.watchers)
        t.turn = self.view.viewer  # in a blind game, a seat that is asked to move knows that much
        return t

    def finish(self, t: Table) -> float:
        policy = self.policy
        self.run(t, self.table.moves + policy.horizon, self.table.round)
        self.playouts += 1
        self.work += (t.moves - self.table.moves) * policy.move_cost + 2 * t.players
        return policy.chance(t, self.view.viewer)
