"""What has been learned of one setup: a liking for each move, and a worth for each position."""

from math import exp
from typing import Final

from mypy_extensions import i64

from dozen.bots.policy import Policy, defines
from dozen.bots.selftaught.asks import Asks
from dozen.bots.selftaught.moves import Sight
from dozen.bots.selftaught.outline import Outline
from dozen.bots.selftaught.prospects import FEATURES, prospects
from dozen.bots.selftaught.questions import PER_SORT
from dozen.bots.selftaught.weights import total
from dozen.engine import bits
from dozen.engine.chance import Rng
from dozen.engine.layout import NONE
from dozen.engine.rules import Rules
from dozen.engine.table import Table

# What a win adds to a worth, in swings: if points decided it, and if they did not.
_WIN: Final = 1.0
_BARE_WIN: Final = 4.0
# In units of surprise.
_SURENESS: Final = 0.4  # for each unit of `doubts`
_BENEFIT_OF_DOUBT: Final = 0.5
_RELUCTANCE: Final = 0.2  # to move off turn


class Instinct:
    """A side's worth is how far above the mean of all sides it should end the round, in points."""

    def __init__(self, guide: Policy) -> None:
        self.guide = guide
        self.rules = rules = guide.rules
        self.outline = Outline(rules)
        self.firsts: list[int] = [bits.lowest(side) for side in rules.sides]  # a seat of each
        self.side_of = [rules.sides.index(side) for side in rules.allies]
        # What a move adds to its side's worth by the end of the turn, which is quick to learn,
        # and what it adds after that, which is mostly luck.
        self.near = [0.0] * (self.outline.sort_count * PER_SORT)
        self.far = self.near.copy()
        self.doubts = [0.0] * PER_SORT  # by position: the log of the odds that a challenge pays
        self.hopes = [0.0] * FEATURES  # what a side's cards add to the points that it has
        self.is_guided = defines(guide, "chance")
        self.swing = 1.0  # how far a round moves a side's points
        self.surprise = 1.0  # how far a move and those soon after it move a worth
        self.blindness = 0.0  # the share of a round's luck that shows only when it is scored
        self.longest: i64 = 0  # moves, after which a round is taken to be going in circles
        self.misled: set[int] = set()  # the bands of moves that samples judge wrongly
        self.claims: set[int] = set()  # the moves that have led to a challenge

    def prospects(self, t: Table) -> list[list[int]]:
        """The features of each side."""
        zones, found = t.zones(), [list[int]() for _ in self.firsts]
        for seat, side in enumerate(self.side_of):
            prospects(found[side], self.outline, t, zones, seat)
        return found

    def worths(self, points: list[float], features: list[list[int]]) -> list[float]:
        hopes = _leads([total(self.hopes, each) for each in features])
        return [lead + hopes[side] for side, lead in enumerate(points)]

    def points(self, t: Table) -> list[float]:
        return _leads([self.guide.standing(t, seat) for seat in self.firsts])

    def results(self, t: Table, win: float) -> list[float]:
        """The worths once a round has ended. A win counts too, unless many rounds add up to it.

        `win` is its weight where points decided it.
        """
        worths, leaders = self.points(t), t.leaders(self.rules.score_sign)
        if not t.winners or (t.round > 1 and t.winners == leaders):
            return worths
        wins = _leads([self.guide.chance(t, seat) for seat in self.firsts])
        is_by_points = t.winners & leaders and max(worths) > min(worths) and not self.is_guided
        weight = self.swing * (win if is_by_points else _BARE_WIN)
        return [worth + weight * wins[side] for side, worth in enumerate(worths)]

    def judge(self, t: Table, deal: i64, seat: i64) -> float:
        """A seat's worth, on a table that has been played on from round number `deal`."""
        if t.turn == NONE or t.round != deal:
            return self.results(t, _WIN)[self.side_of[seat]]
        return self.worths(self.points(t), self.prospects(t))[self.side_of[seat]]


class Choice:
    """Some moves of a seat, with their features and what those add up to."""

    def __init__(
        self, instinct: Instinct, t: Table, seat: i64, moves: list[int], asks: Asks
    ) -> None:
        sight = Sight(instinct.outline, t, seat, asks)
        self.seat = seat
        self.features = [sight.of_move(move) for move in moves]
        self.near = [total(instinct.near, features) for features in self.features]
        self.far = [total(instinct.far, features) for features in self.features]
        self.bands = [instinct.outline.bands[move] for move in moves]
        self.settings: dict[int, list[int]] = {}  # the position's features, by band
        self.work: i64 = 2 * len(sight.zones)
        for features in self.features:
            self.work += len(features)
        self.position: list[int] = []
        if self.bands.count(self.bands[0]) < len(moves):
            position = self.position = sight.of_position()
            for band in dict.fromkeys(self.bands):
                self._add_setting(instinct, band, [band * PER_SORT + at for at in position])
        self.likings = [(it + self.far[at]) / instinct.surprise for at, it in enumerate(self.near)]
        if is_answer(instinct.rules, moves):
            at = moves.index(instinct.rules.let_go)
            doubt = max(self.likings[:at] + self.likings[at + 1 :])
            self.likings[at] = doubt - _SURENESS * total(instinct.doubts, self.position)

    def _add_setting(self, instinct: Instinct, band: int, features: list[int]) -> None:
        self.settings[band] = features
        self.work += len(features)
        near, far = total(instinct.near, features), total(instinct.far, features)
        for index, its in enumerate(self.bands):
            if its == band:
                self.near[index] += near
                self.far[index] += far

    def odds(self, heat: float, is_level: bool = False) -> list[float]:
        """A band is as likely as its best move, or a dozen poor cards would hide one good one."""
        best = max(self.likings)
        odds = [exp(max((liking - best) / heat, -500.0)) for liking in self.likings]
        for band in self.settings:
            members = [at for at, its in enumerate(self.bands) if its == band]
            scale = (1.0 if is_level else max([odds[at] for at in members])) / total(odds, members)
            for at in members:
                odds[at] *= scale
        whole = total(odds, list(range(len(odds))))
        return [each / whole for each in odds]


def earnest_choice(instinct: Instinct, t: Table, seat: i64, moves: list[int], asks: Asks) -> Choice:
    """Practice is full of wild claims, made to see what happens, and real players make fewer."""
    choice = Choice(instinct, t, seat, moves, asks)
    for at, move in enumerate(moves):
        if move == NONE:
            choice.likings[at] += _RELUCTANCE
        elif move == instinct.rules.let_go:
            choice.likings[at] += _BENEFIT_OF_DOUBT
    return choice


def is_answer(rules: Rules, moves: list[int]) -> bool:
    """Whether the moves are a choice of doubting a claim or letting it go."""
    return rules.let_go != NONE and len(moves) > 1 and rules.let_go in moves


def draw(odds: list[float], rng: Rng) -> i64:
    """An index, by its odds."""
    left = float(rng.word()) / 4294967296.0
    for index, each in enumerate(odds):
        left -= each
        if left < 0:
            return index
    return len(odds) - 1


def _leads(amounts: list[float]) -> list[float]:
    """How far each is above the mean. Somebody who plays alone is compared with 0."""
    mean = 0.0
    for amount in amounts if len(amounts) > 1 else []:
        mean += amount / len(amounts)
    return [amount - mean for amount in amounts]
