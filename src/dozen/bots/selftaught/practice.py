"""Learning a game by playing it: an actor and a critic, both linear, from fixed seeds.

After each stretch of play, a move is liked more if the turns that followed it went better than
the critic expected, and the critic is moved towards what happened.
"""

from typing import Final

from mypy_extensions import i64

from dozen.bots.policy import Policy
from dozen.bots.selftaught.instinct import K, Choice, Instinct, draw
from dozen.bots.selftaught.moves import Asks
from dozen.bots.selftaught.selfplay import SelfPlay
from dozen.bots.selftaught.weights import Spread, Weights
from dozen.engine.chance import Rng, Seeded
from dozen.engine.layout import NONE
from dozen.engine.table import Table

_MOVE_WORK: Final = 40
_LEAST_PULL: Final = 0.05
_LONGEST_ROUND: Final = 1000  # moves


class Step:
    """How things stood before a move, and what was chosen."""

    def __init__(self, instinct: Instinct, t: Table) -> None:
        self.features = instinct.prospects(t)
        self.points = instinct.points(t)
        self.worths = instinct.worth(t, self.features)
        self.turn: i64 = NONE if t.awaited else t.turns * 64 + t.turn
        self.choice: Choice | None = None
        self.odds: list[float] = []
        self.chosen: i64 = 0


class Practice(SelfPlay):
    def __init__(self, guide: Policy) -> None:
        super().__init__(Instinct(guide), Rng(1))
        self.dealer = Seeded(Rng(2 + int(K.get("seed", 0))))
        self.steps: list[Step] = []
        self.work: i64 = 0
        self.swings = Spread()
        self.surprises = Spread()
        self.played: i64 = 0
        self.rounds: i64 = 0
        self.longest: i64 = 0
        self.weight = 1.0

    def weigh(self, t: Table, seat: i64, moves: list[int]) -> i64:
        step = Step(self.instinct, t)
        if seat != t.turn:
            step.turn = NONE
        if len(self.steps) >= K["stretch"] and step.turn not in (NONE, self.steps[-1].turn):
            self._review(step.worths)
        self.steps.append(step)
        choice = step.choice = Choice(self.instinct, t, seat, moves, self.asks)
        step.odds = choice.odds(1 / (K["heat"] + K["hot"] * max(1 - self.work / K["work"], 0) ** 2))
        step.chosen = draw(step.odds, self.rng)
        self.work += choice.work
        for features in step.features:
            self.work += len(features)
        return moves[step.chosen]

    def learn(self, work: i64) -> Instinct:
        while self.work < work:
            self.work += 20 * _MOVE_WORK
            try:
                t = self.rules.new_table(self.dealer, False)
                while t.turn != NONE and self.work < work and self._play_round(t):
                    pass
            except Exception:  # a fault in the rules is for a real game to report
                if K.get("debug"):
                    raise
                self.steps = []
        self.instinct.info = (self.played, self.rounds, round(self.instinct.surprise, 2), round(self.instinct.near.errors.size(), 2), round(self.instinct.far.errors.size(), 2))
        return self.instinct

    def _play_round(self, t: Table) -> bool:
        """Returns False if it was given up as endless."""
        instinct, deal, began = self.instinct, t.round, t.moves
        before = instinct.points(t)
        self.asks = Asks()
        self.run(t, began + (self.longest if self.rounds >= 5 else _LONGEST_ROUND), deal)
        self.work += (t.moves - began) * (_MOVE_WORK + len(self.rules.moves) // 2)
        self.played += t.moves - began
        if t.turn != NONE and t.round == deal:
            self._review(Step(instinct, t).worths)
            return False
        for side, lead in enumerate(instinct.points(t)):
            self.swings.add(lead - before[side])
        instinct.swing = self.swings.size()
        self._review(instinct.result(t))
        self.rounds += 1
        if self.rounds <= 5:
            self.longest = max(self.longest, 2 * (t.moves - began))
        return True

    def _review(self, after: list[float]) -> None:
        """Go back over the stretch of moves that ended with these worths."""
        instinct, players = self.instinct, int(self.rules.players)
        fading, lasting = K["lam"] ** (1 / players), K["vlam"] ** (1 / players)
        later, errors = [0.0] * len(after), [0.0] * len(after)
        ended = after  # the worths once this step's turn, and the answers to it, were over
        every = int(K["every"] * players) | 1
        skip = self.rng.below(every)
        for back, step in enumerate(reversed(self.steps)):
            errors = [after[at] - it + errors[at] for at, it in enumerate(step.worths)]
            after = step.worths
            if back == 0 or back % every == skip:
                hopes = [it + errors[at] - step.points[at] for at, it in enumerate(after)]
                instinct.worths.add(step.features, hopes, self.weight * (1 if back else K["last"]))
            choice = step.choice
            assert choice is not None
            side = instinct.side_of[choice.seat]
            self.surprises.add(ended[side] - after[side] + later[side])
            self._fit(instinct.near, step, choice, choice.near, ended[side] - after[side])
            self._fit(instinct.far, step, choice, choice.far, later[side])
            at = len(self.steps) - back - 2
            if step.turn != NONE and at >= 0 and self.steps[at].turn != step.turn:
                later = [fading * (ended[at] - it + later[at]) for at, it in enumerate(after)]
                errors = [lasting * error for error in errors]
                ended = after
        instinct.surprise = self.surprises.size()
        instinct.worths.refit(K["ridge"] * self.weight)
        instinct.near.settle()
        instinct.far.settle()
        self.weight += K["grow"]
        self.work += instinct.worths.work // 8
        instinct.worths.work = 0
        self.steps = []

    def _fit(self, weights: Weights, step: Step, choice: Choice, guesses: list[float], gain: float) -> None:
        error = gain - guesses[step.chosen]
        for index, each in enumerate(step.odds):
            error += each * guesses[index]
        weights.errors.add(error)
        error /= weights.errors.size()
        by_band = dict.fromkeys(choice.settings, 0.0)
        for index, each in enumerate(step.odds):
            pull = error * (float(index == step.chosen) - each)
            if abs(pull) > _LEAST_PULL:
                weights.pull(choice.features[index], pull)
            if by_band:
                by_band[choice.bands[index]] += pull
        for band, pull in by_band.items():
            if abs(pull) > _LEAST_PULL:
                weights.pull(choice.settings[band], pull * K["bandpull"])
