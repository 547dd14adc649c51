"""How `smart` plays a game that brings no rules of thumb: a few playouts of each move."""

from typing import Final

from mypy_extensions import i64

from dozen.bots.bare import Playout
from dozen.bots.policy import Policy
from dozen.engine import bits
from dozen.engine.chance import Rng, Seeded
from dozen.engine.parts.choices import Choices
from dozen.engine.parts.log import memory_of
from dozen.engine.state import View
from dozen.engine.table import Table

WORK: Final = 400  # simulated moves for each choice, the same on every build
MOST_MOVES: Final = 16  # of more, a random few are tried
_LEAST_DEALS: Final = 2  # before any move is dropped
_MOST_BROKEN: Final = 8  # deals, before it makes do with what it has
_LEAD_WEIGHT: Final = 0.25


class SmallSearch(Policy):
    """Plays out the round at random. The `guide` chooses no move, but may judge a position."""

    def __init__(self, guide: Policy) -> None:
        super().__init__(guide.rules)
        self.guide = guide
        self.searches = True
        self.remembers = True
        # Secrets are guessed from the log, which a bare table lacks.
        self.needs_driver = guide.needs_driver or len(guide.rules.secret_registers) > 0
        self.horizon = guide.horizon
        self.move_cost = guide.move_cost
        self.lapses = guide.lapses

    def choose(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        if choices.count() == 1:
            return choices.nth(0)
        return self.decide(View(self.rules, t, seat, memory_of(None, seat)), choices, rng)

    def decide(self, view: View, choices: Choices, rng: Rng) -> i64:
        moves = choices.listed()
        if len(moves) == 1:
            return moves[0]
        rng.shuffle(moves, len(moves))  # which also settles ties
        moves = moves[:MOST_MOVES]
        totals = dict.fromkeys(moves, 0.0)
        dealer, playout = Seeded(rng), Playout(self.rules, Rng(0))
        starters: i64 = len(moves)
        deals: i64 = 0
        work: i64 = 0
        broken: i64 = 0
        while work < WORK and broken < _MOST_BROKEN:
            ends = self._play_out(view, moves, dealer, playout)
            if not ends:
                broken += 1
                continue
            for index, t in enumerate(ends):
                totals[moves[index]] += self._worth(t, view.viewer)
                work += (t.moves - view.table.moves) * self.move_cost + 2 * t.players
            deals += 1
            moves = _best_first(moves, totals)
            if deals >= _LEAST_DEALS:
                places: i64 = 2 + (starters - 2) * max(WORK - work, 0) // WORK
                moves = moves[:places]
        return moves[0]

    def _play_out(
        self, view: View, moves: list[int], dealer: Seeded, playout: Playout
    ) -> list[Table]:
        """Where each move leads on one more deal. Empty if the rules can't play that deal."""
        ends: list[Table] = []
        shuffler = Seeded(Rng(0))
        try:
            # With nothing inferred from the log, a bare table gives the very same move.
            deal, luck = view.imagine(dealer, 0, []), dealer.rng.seed()
            deal.turn = view.viewer
            for move in moves:
                shuffler.rng.restart(luck)
                playout.rng.restart(luck, 1)
                t = deal.copy(shuffler)
                self.rules.step(t, view.viewer, move)
                ends.append(playout.run(t, deal.moves + self.horizon, deal.round))
        except Exception:  # a sample may be a position that no real game reaches
            return []
        return ends

    def _worth(self, t: Table, seat: i64) -> float:
        """So few wins and losses are mostly noise, so the lead in points counts too."""
        guide, sides = self.guide, self.rules.sides
        chance = guide.chance(t, seat)
        if t.winners and not t.winners & t.leaders(self.rules.score_sign):
            return chance  # points are not what won
        total = 0.0
        for side in sides:
            total += guide.standing(t, bits.lowest(side))
        lead = guide.standing(t, seat) - total / len(sides)
        return chance + _LEAD_WEIGHT * lead / guide.swing_of(t)

    def slip(self, t: Table, seat: i64, choices: Choices, best: i64, rng: Rng) -> i64:
        return self.guide.slip(t, seat, choices, best, rng)

    def react(self, t: Table, seat: i64) -> i64:
        return self.guide.react(t, seat)

    def interject(self, view: View) -> i64:
        return self.guide.interject(view)

    def imitate(self, t: Table, seat: i64, choices: Choices, rng: Rng) -> i64:
        return self.guide.imitate(t, seat, choices, rng)

    def candidates(self, view: View, choices: Choices) -> list[int]:
        return self.guide.candidates(view, choices)

    def chance(self, t: Table, seat: i64) -> float:
        return self.guide.chance(t, seat)


def _best_first(moves: list[int], totals: dict[int, float]) -> list[int]:
    keys = [(-totals[move], index) for index, move in enumerate(moves)]
    return [moves[key[1]] for key in sorted(keys)]
