"""Learning a game by playing it against oneself, from fixed seeds and for a fixed amount of work.

After each stretch of play, the worths of its positions are fitted to how the round went on, and
the likings for its moves to how the worths changed after them.
"""

from math import exp, log
from typing import Final

from mypy_extensions import i64

from dozen.bots.policy import Policy
from dozen.bots.selftaught.asks import Asks
from dozen.bots.selftaught.audit import Audit
from dozen.bots.selftaught.doubts import Doubts
from dozen.bots.selftaught.instinct import Choice, Instinct, draw, is_answer
from dozen.bots.selftaught.regression import Regression
from dozen.bots.selftaught.selfplay import COOL, SelfPlay
from dozen.bots.selftaught.weights import Descent, Spread
from dozen.engine.chance import Rng, Seeded
from dozen.engine.layout import NONE
from dozen.engine.table import Table

WORK: Final = 15_000_000  # counted in features looked at, so that it is the same on every build
_MOVE_WORK: Final = 60
_MOST_ROUNDS: Final = 2000  # a tiny game needs no more
_AUDITED: Final = 12  # one move, for so many of practice
_STRETCH: Final = 60  # choices
_TRIED: Final = 3  # one answer to a claim, of so many
# How far a move may be behind the best, in units of surprise, and still be tried often.
_FIRST_HEAT: Final = 0.6
_LAST_HEAT: Final = 0.15
_DOUBTING_HEAT: Final = 0.3
# In percent of turns.
_WILD: Final = 6  # at random, so that foolish moves are still met
_CURIOUS: Final = 25  # after its first move, any band is tried, however poor it has looked
_EARNEST: Final = 30  # with no experiments
# How much of what happens once round the table later is still put down to a position, or a move.
_HOPES_REACH: Final = 0.85
_LIKINGS_REACH: Final = 0.6
_RIDGE: Final = 30.0  # examples
_LAST_WEIGHT: Final = 3.0  # of a round's last position, whose result has the least luck in it
_GROWING_WEIGHT: Final = 0.05
_NEAR_RATE: Final = 0.05
_FAR_RATE: Final = 0.025
_SETTING_PULL: Final = 0.3  # since a position's many features all pull the same way
_LEAST_PULL: Final = 0.05
_LONGEST_ROUND: Final = 1000  # moves
_FIRST_ROUNDS: Final = 5  # which show how long one takes


class Position:
    """How the sides stand on a table."""

    def __init__(self, instinct: Instinct, t: Table) -> None:
        self.features = instinct.prospects(t)
        self.points = instinct.points(t)
        self.worths = instinct.worths(self.points, self.features)


class Step:
    """A choice that was made. `turn` tells one turn from the next, and is NONE for an answer."""

    def __init__(
        self, before: Position, turn: i64, choice: Choice, odds: list[float], chosen: i64
    ) -> None:
        self.before = before
        self.turn = turn
        self.choice = choice
        self.odds = odds
        self.chosen = chosen


class Practice(SelfPlay):
    def __init__(self, guide: Policy) -> None:
        super().__init__(Instinct(guide), Rng(1))
        # Rules with many moves tend to be slow at listing the legal ones.
        self.move_work = (_MOVE_WORK + min(len(guide.rules.moves) // 2, 400)) * guide.move_cost
        self.work: i64 = 0
        self.dealer = Seeded(Rng(2))
        self.near = Descent(self.instinct.near, _NEAR_RATE)
        self.far = Descent(self.instinct.far, _FAR_RATE)
        self.hopes = Regression(self.instinct.hopes)
        self.doubts = Doubts(self.instinct)
        self.claim: list[int] = []  # the moves chosen in this turn
        self.weight = 1.0  # of an example, which rises since later play is better
        self.steps: list[Step] = []
        self.rounds: i64 = 0
        self.next_look: i64 = 2 * WORK // 3
        self.mood: i64 = 0  # drawn for each turn
        self.swings, self.surprises = Spread(), Spread()
        self.early_luck = self.last_luck = 0.0
        self.played: i64 = 0

    def learn(self) -> Instinct:
        while self.work < WORK:
            self.work += 20 * self.move_work
            try:
                t = self.rules.new_table(self.dealer, False)
                while t.turn != NONE and self.work < WORK and self._play_round(t):
                    pass
            except Exception:  # a fault in the rules is for a real game to report
                self.steps = []
        self.near.average()
        self.far.average()
        instinct = self.instinct
        instinct.longest = instinct.longest or _LONGEST_ROUND
        instinct.misled = Audit(instinct).misled(self.played // _AUDITED)
        return instinct

    def weigh(self, t: Table, seat: i64, moves: list[int]) -> i64:
        if is_answer(self.rules, moves):
            answer = self._answer(t, seat, moves)
            if len(moves) == 2:  # or else it has to learn which kind of doubt, too
                return answer
        before = Position(self.instinct, t)
        turn: i64 = NONE if t.awaited or seat != t.turn else t.turns * 64 + seat
        is_between = turn != NONE and bool(self.steps) and turn != self.steps[-1].turn
        if len(self.steps) >= _STRETCH * (1 if is_between else 3):
            self._review(before.worths)
        choice = Choice(self.instinct, t, seat, moves, self.asks)
        left = max(1 - float(self.work) / float(WORK), 0.0)
        heat = _LAST_HEAT + (_FIRST_HEAT - _LAST_HEAT) * left * left
        if turn != NONE and (is_between or not self.steps):
            self.mood, self.claim = self.rng.below(100), []
        if turn != NONE and self.mood < _WILD:
            odds = [1 / len(moves)] * len(moves)
        elif turn != NONE and self.steps and not is_between and self.mood < _WILD + _CURIOUS:
            odds = choice.odds(COOL, True)
        else:
            odds = choice.odds(COOL if self.mood >= 100 - _EARNEST else heat)
        self.steps.append(Step(before, turn, choice, odds, draw(odds, self.rng)))
        self.work += choice.work
        for features in before.features:
            self.work += len(features)
        self.claim.append(moves[self.steps[-1].chosen])
        return self.claim[-1]

    def _answer(self, t: Table, seat: i64, moves: list[int]) -> i64:
        """It doubts freely, so that lying is seen to have a price."""
        self.instinct.claims.update(self.claim)
        choice = Choice(self.instinct, t, seat, moves, self.asks)
        self.work += choice.work
        # A claim that was an experiment says nothing of how players lie.
        is_earnest = not self.claim or self.mood >= _WILD + _CURIOUS
        if is_earnest and self.rng.below(_TRIED) == 0:
            tried = self.doubts.learn(t, choice, moves, self.asks, self.rng.seed())
            self.work += tried * self.move_work
        return moves[draw(choice.odds(_DOUBTING_HEAT), self.rng)]

    def _play_round(self, t: Table) -> bool:
        """Returns False if it was given up as endless."""
        instinct, deal, began = self.instinct, t.round, t.moves
        before, least = instinct.points(t), self.work + WORK // _MOST_ROUNDS
        is_new = self.rounds < _FIRST_ROUNDS
        self.asks = Asks()
        self.run(t, began + (_LONGEST_ROUND if is_new else instinct.longest), deal)
        self.work = max(self.work + (t.moves - began) * self.move_work, least)
        self.played += t.moves - began
        if t.turn != NONE and t.round == deal:
            self._review(Position(instinct, t).worths)
            return False
        self.rounds += 1
        room = (4 if is_new else 3) * (t.moves - began) // 2 + 20
        instinct.longest = max(instinct.longest, min(room, _LONGEST_ROUND))
        for side, lead in enumerate(instinct.points(t)):
            self.swings.add(lead - before[side])
        instinct.swing = self.swings.size()
        self._review(instinct.results(t, 0.0), True)
        return True

    def _review(self, end: list[float], is_scored: bool = False) -> None:
        """Learn from the stretch of moves that ended with these worths."""
        if self.steps:
            self._note_luck(end, is_scored)
            self._fit_hopes(end)
            self._fit_likings(end)
            self.steps = []

    def _note_luck(self, end: list[float], is_scored: bool) -> None:
        """Where worths foretell little, moves have to be judged by the round's result."""
        first, last = self.steps[0].before.worths, self.steps[-1].before.worths
        if is_scored:
            self.early_luck *= 0.98
            self.last_luck *= 0.98
        for side, worth in enumerate(last):
            early, late = worth - first[side], end[side] - worth
            self.early_luck += early * early
            self.last_luck += late * late if is_scored else 0.0
        self.instinct.blindness = self.last_luck / (self.last_luck + self.early_luck or 1.0)

    def _fading(self, least: float) -> float:
        """From the reach for a circuit of the table, that for one turn."""
        reach = least + (1 - least) * self.instinct.blindness
        return exp(log(reach) / float(self.rules.players))

    def _begins_turn(self, at: int) -> bool:
        turn = self.steps[at].turn
        return turn != NONE and at > 0 and turn != self.steps[at - 1].turn

    def _fit_hopes(self, end: list[float]) -> None:
        fading, last = self._fading(_HOPES_REACH), len(self.steps) - 1
        every = int(3 * self.rules.players // 2) | 1  # since neighbours are much alike
        skip, aims = int(self.rng.below(every)), end
        for at in range(last, -1, -1):
            before = self.steps[at].before
            if at == last or at % every == skip:
                hopes = [aim - before.points[side] for side, aim in enumerate(aims)]
                self.hopes.add(
                    before.features, hopes, self.weight * (_LAST_WEIGHT if at == last else 1.0)
                )
            if self._begins_turn(at):
                aims = [it + fading * (aims[side] - it) for side, it in enumerate(before.worths)]
        self.work += self.hopes.refit(_RIDGE * self.weight) // 8
        self.weight += _GROWING_WEIGHT

    def _fit_likings(self, end: list[float]) -> None:
        fading, later = self._fading(_LIKINGS_REACH), [0.0] * len(end)
        for at in range(len(self.steps) - 1, -1, -1):
            step = self.steps[at]
            worths, side = step.before.worths, self.instinct.side_of[step.choice.seat]
            self.surprises.add(end[side] - worths[side] + later[side])
            _pull(self.near, step, step.choice.near, end[side] - worths[side])
            _pull(self.far, step, step.choice.far, later[side])
            if self._begins_turn(at):
                later = [fading * (end[each] - it + later[each]) for each, it in enumerate(worths)]
                end = worths
        self.instinct.surprise = self.surprises.size()
        self.near.settle()
        self.far.settle()
        if self.work >= self.next_look:
            self.next_look += WORK // 40
            self.near.remember()
            self.far.remember()


def _pull(descent: Descent, step: Step, guesses: list[float], gain: float) -> None:
    """Bring the chosen move's lead over the mean of its choice nearer to what it gained."""
    choice, error = step.choice, gain - guesses[step.chosen]
    for index, each in enumerate(step.odds):
        error += each * guesses[index]
    descent.errors.add(error)
    error /= descent.errors.size()
    by_band = dict.fromkeys(choice.settings, 0.0)
    for index, each in enumerate(step.odds):
        pull = error * ((1.0 if index == step.chosen else 0.0) - each)
        if abs(pull) > _LEAST_PULL:
            descent.pull(choice.features[index], pull)
        if by_band:
            by_band[choice.bands[index]] += pull
    for band, pull in by_band.items():
        if abs(pull) > _LEAST_PULL:
            descent.pull(choice.settings[band], pull * _SETTING_PULL)
