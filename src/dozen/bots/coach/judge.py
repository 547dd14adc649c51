"""The searches behind a hint and a review, which are the same searches.

Each is seeded by its position, so one that is not timed always ends alike. A review therefore
knows what a hint said, however it was cut into pieces.
"""

from collections.abc import Iterator
from math import sqrt
from statistics import fmean
from time import perf_counter
from typing import NamedTuple

from dozen.bots.batches import whole_batch
from dozen.bots.bot import SmartBot, own_choices
from dozen.bots.catalogue import check_budget
from dozen.bots.coach.turns import Turn
from dozen.bots.search.race import MOST_ENTRANTS, Budget, Race, entrants
from dozen.engine.chance import Rng, fold_seed
from dozen.engine.parts.log import MOVED, MOVED_SECRETLY
from dozen.engine.state import View

CLEARLY = 3.0  # standard errors
LEAST_GAIN = 0.006  # any less would be shown as 0%
SEARCHED_MOVES = 4  # of a turn; the rules of thumb finish a longer one, or it would take too long
_LIKELY = 2.0  # standard errors
_ENOUGH_DEALS = 50
_RECENT_EVENTS = 200
_SHARE_OF_TIME = 0.5  # of what is left, for each search
_LOOK = 12  # deals between looks at how a comparison stands
_MOST_DEALS = 1200
_PATIENCE = 4  # budgets, for a comparison that looks promising
_UNLIMITED = Budget(10**9)
_RANKING, _FINISHING, _MEASURING = _PURPOSES = range(3)


class Margin(NamedTuple):
    """By how much one turn beat another on the same deals, in chance of winning."""

    gain: float
    error: float
    deals: int

    @property
    def is_clear(self) -> bool:
        return self.gain >= max(LEAST_GAIN, CLEARLY * self.error)

    @property
    def is_likely(self) -> bool:
        return self.gain > 0 and self.gain >= _LIKELY * self.error

    @property
    def is_level(self) -> bool:
        """Whether enough deals were tried to say that neither turn is ahead."""
        return self.deals >= _ENOUGH_DEALS and self.gain <= self.error / 2


class Judge:
    def __init__(self, seed: int | None, iterations: int | None, seconds: float | None) -> None:
        self.seed = fold_seed(0 if seed is None else seed)
        self.iterations, limit = check_budget(iterations, seconds)
        self.deadline = perf_counter() + limit if limit and not self.iterations else None
        self._rankings: dict[int, list[int]] = {}  # by the move's number in the game

    def ranking(self, view: View) -> list[int]:
        """The moves worth a thought, best first."""
        if view.table.moves not in self._rankings:
            moves = entrants(view, own_choices(view), self._rng(view, _RANKING))
            self._rankings[view.table.moves] = self._raced(view, moves)
        return self._rankings[view.table.moves]

    def best_move(self, view: View) -> str:
        return view.rules.texts[self.ranking(view)[0]]

    def best_turn(self, view: View) -> Turn:
        return Turn(view, whole_batch(view, self.best_move(view), self.best_move))

    def forget(self) -> None:
        """Rankings are kept by move number, so they hold for one line of play only."""
        self._rankings.clear()

    def next_best(self, best: Turn) -> Turn | None:
        """The best turn that is not `best` in another order."""
        return next((turn for turn in self._rivals(best) if not turn.is_like(best)), None)

    def glance(self, one: Turn, other: Turn) -> Margin | None:
        """On fresh deals, since those that picked the winner flatter it. None if time is up."""
        race = self._race(one, other).measure(self._budget())
        return _margin(race) if race.live[0].outcomes else None

    def weigh(self, one: Turn, other: Turn) -> Margin:
        """Like `glance`, but for long enough to tell a real gain from luck."""
        race = self._race(one, other)
        for deals in range(_LOOK, _MOST_DEALS + 1, _LOOK):
            for _ in range(_LOOK):
                race.run_deal(_UNLIMITED)
            margin, spent = _margin(race), race.spent(self._budget())
            if spent >= (_PATIENCE if margin.gain > margin.error else 1) and (
                deals > _LOOK or margin.gain <= margin.error
            ):
                break
        return margin

    def chance(self, view: View, move: int) -> float:
        """The seat's chance of winning after a move."""
        race = Race(view, [move], self._rng(view, _MEASURING))
        for _ in range(_LOOK):
            race.run_deal(_UNLIMITED)
        return round(race.measure(self._budget()).live[0].mean(), 3)

    def _rivals(self, best: Turn) -> Iterator[Turn]:
        """Those that were searched come first, then those that the rules of thumb ignore."""
        steps = [best.view]
        for text in best.texts[:-1]:
            steps.append(steps[-1].after([text]))
        for searched in (True, False):
            for at, view in enumerate(steps):
                ranking = self.ranking(view)
                others = [move for move in own_choices(view).listed() if move not in ranking]
                for move in ranking[1:] if searched else self._raced(view, others[:MOST_ENTRANTS]):
                    finish = SmartBot(self._rng(view, _FINISHING)).choose
                    rest = whole_batch(view, view.rules.texts[move], finish)
                    yield Turn(best.view, best.texts[:at] + rest)

    def _raced(self, view: View, moves: list[int]) -> list[int]:
        if len(moves) < 2 or _is_deep(view):
            return moves
        race = Race(view, moves, self._rng(view, _RANKING)).run(self._budget())
        return [entrant.move for entrant in race.ranking()]

    def _race(self, *turns: Turn) -> Race:
        view = turns[0].view
        race = Race(view, [turn.numbers[0] for turn in turns], self._rng(view, _MEASURING))
        for entrant, turn in zip(race.live, turns, strict=True):
            entrant.then = turn.numbers[1:]
        return race

    def _budget(self) -> Budget:
        if self.deadline is None:
            return Budget(self.iterations)
        return Budget(0, max((self.deadline - perf_counter()) * _SHARE_OF_TIME, 1e-9))

    def _rng(self, view: View, purpose: int) -> Rng:
        return Rng(self.seed, len(_PURPOSES) * view.table.moves + purpose)


def is_composing(view: View) -> bool:
    """Whether the seat is making up a secret, such as a rule, which is a matter of taste."""
    moves = [view.rules.moves[move] for move in view.choices().listed()]
    return any(move.always_secret and not move.cards for move in moves)


def _is_deep(view: View) -> bool:
    """Whether the seat has made its searched moves, with no move by anyone else between."""
    recent = view.memory.events(view.log_length - _RECENT_EVENTS)
    movers = [seat for kind, seat, _, _ in recent if kind in (MOVED, MOVED_SECRETLY)]
    return movers[-SEARCHED_MOVES:] == [view.viewer] * SEARCHED_MOVES


def _margin(race: Race) -> Margin:
    """The error is measured from no difference, so that a few like deals prove nothing."""
    gaps = [one - other for one, other in zip(*(each.outcomes for each in race.live), strict=True)]
    if not gaps:
        return Margin(0.0, 0.0, 0)
    error = sqrt(sum(gap * gap for gap in gaps)) / len(gaps)
    return Margin(round(max(fmean(gaps), 0.0), 3), error, len(gaps))
