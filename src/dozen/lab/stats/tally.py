"""Totals of many games, in a fixed amount of memory.

They are exact whole numbers, so it can't matter how the games were split between workers.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dozen.engine import bits
from dozen.lab.job import Ratios, Ring, Variant
from dozen.lab.stats import measures, points
from dozen.lab.stats.intervals import Sums
from dozen.lab.stats.measures import Column, Columns
from dozen.lab.stats.ratings import BATCHES, Win

GAMES_KEPT = 10_000  # the first so many, where the seed does not settle a game
_SIGNIFICANT_DIGITS = 3  # of a length in a histogram
_POWERS_OF_TEN = 10 ** np.arange(19, dtype=np.int64)  # NumPy 1 on Windows would pick int32

ByDeal = dict[str, Column]  # for each measure two rows: each deal's numerator and denominator
Moves = NDArray[np.int32]  # a row for each move of a game: the seat, and the move's number


class Forfeits(NamedTuple):
    """How many games one bot forfeited, and what went wrong in the first."""

    games: int
    first: int
    error: str
    traceback: str


class Unusual(NamedTuple):
    """The greater of two is the more unusual, or else the earlier."""

    size: int
    minus_number: int
    moves: int


@dataclass
class Tally:
    """One variant's totals."""

    games: int = 0
    sums: dict[str, Sums] = field(default_factory=dict)
    crossed: dict[str, NDArray[Any]] = field(default_factory=dict)
    """The products of each measure's two rows with the first variant's."""
    lengths: dict[str, Counter[int]] = field(default_factory=dict)
    unusual: dict[str, Unusual] = field(default_factory=dict)
    wins: Counter[Win] = field(default_factory=Counter)
    """A tournament's, in parts of a win."""
    forfeits: dict[str, Forfeits] = field(default_factory=dict)
    first_games: dict[int, Moves] = field(default_factory=dict)
    notable_games: dict[int, Moves] = field(default_factory=dict)
    """The unusual ones, and each bot's first forfeit."""

    def keep(self, made: dict[int, Moves], forfeits: Iterable[tuple[str, Forfeits]]) -> None:
        """Count later games' forfeits, and keep the moves of those that may be asked for."""
        for name, later in forfeits:
            known = self.forfeits.get(name, later._replace(games=0))
            self.forfeits[name] = known._replace(games=known.games + later.games)
        self.first_games |= {number: made[number] for number in made if number < GAMES_KEPT}
        notable = [-game.minus_number for game in self.unusual.values()]
        notable += [each.first for each in self.forfeits.values()]
        at_hand = self.notable_games | made
        self.notable_games = {number: at_hand[number] for number in notable if number in at_hand}

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.wins.update(other.wins)
        keys = self.sums | other.sums
        self.sums = {key: self._sums_of(key).plus(other._sums_of(key)) for key in keys}
        for key, products in other.crossed.items():
            self.crossed[key] = self.crossed.get(key, 0) + products
        for key, counts in other.lengths.items():
            self.lengths.setdefault(key, Counter()).update(counts)
        for key, game in other.unusual.items():
            self.unusual[key] = max(self.unusual.get(key, game), game)
        self.keep(other.first_games | other.notable_games, other.forfeits.items())

    def _sums_of(self, key: str) -> Sums:
        if key in self.sums:
            return self.sums[key]
        return points.none_scored(self.sums, key) if key.startswith(points.FAMILIES) else Sums()


def by_deal(variant: Variant, ratios: Ratios, deals: int) -> ByDeal:
    """The games of a deal are not independent, so the deal is the unit of every interval."""
    each = variant.games_a_deal
    found = {}
    for key, ratio in ratios.items():
        rows = np.zeros((2, deals * each), dtype=np.int64)
        rows[:, : len(ratio[0])] = ratio
        found[key] = rows.reshape(2, deals, each).sum(axis=2)
    return found


def tally(variant: Variant, games: Columns, own: ByDeal, first: ByDeal) -> Tally:
    if not len(games["game"]):
        return Tally()
    lengths = {"turns": games["turns"], "rounds": games["rounds"]}
    lengths["seconds"] = measures.seconds(games)
    return Tally(
        len(games["game"]),
        sums_of(own),
        {key: _products(own[key], first[key]) for key in own if key in first and own is not first},
        {key: _histogram(column) for key, column in lengths.items()},
        _unusual(variant, games),
        _wins(variant, games) if isinstance(variant, Ring) else Counter(),
    )


def sums_of(totals: ByDeal) -> dict[str, Sums]:
    return {key: _sums(rows) for key, rows in totals.items()}


def _sums(rows: Column) -> Sums:
    (top_squares, products), (_, bottom_squares) = _products(rows, rows)
    top, bottom = rows.sum(axis=1).tolist()
    return Sums(int(np.count_nonzero(rows[1])), top, bottom, top_squares, products, bottom_squares)


def _products(left: Column, right: Column) -> NDArray[Any]:
    """As Python's integers, which never overflow."""
    largest = int(np.abs(left).max()) * int(np.abs(right).max()) * left.shape[1]
    exact = np.int64 if largest < 2**63 else object
    products: NDArray[Any] = (left.astype(exact) @ right.T.astype(exact)).astype(object)
    return products


def _wins(ring: Ring, games: Columns) -> Counter[Win]:
    seats = [bits.lowest(side) for side in ring.rules.sides]
    won = measures.wins(ring, games)[0][seats].T.tolist()
    found: Counter[Win] = Counter()
    for number, shares in zip(games["game"].tolist(), won, strict=True):
        seating = ring.seating_of(number)
        bots = [ring.lineup.index(seating[seat]) for seat in seats]
        for bot, share in zip(bots, shares, strict=True):
            if share:
                found[Win(ring.deal_of(number) % BATCHES, tuple(sorted(bots)), bot)] += share
    return found


def _histogram(lengths: Column) -> Counter[int]:
    digits = np.searchsorted(_POWERS_OF_TEN, lengths, side="right")
    step = _POWERS_OF_TEN[np.maximum(digits - _SIGNIFICANT_DIGITS, 0)]
    values, counts = np.unique(lengths // step * step, return_counts=True)
    return Counter(dict(zip(values.tolist(), counts.tolist(), strict=True)))


def _unusual(variant: Variant, games: Columns) -> dict[str, Unusual]:
    finished = measures.played_out(games)
    gaps = measures.spread(variant, games)
    found = {}
    for kind, among, size in (
        ("longest", finished, games["turns"]),
        ("shortest", finished, -games["turns"]),
        ("most-one-sided", gaps > 0, gaps),
        ("cut-off", games["winners"] == 0, games["turns"]),
        ("shared-win", measures.tied(variant, games) > 0, games["turns"]),
    ):
        if among.any():
            at = np.flatnonzero(among)[size[among].argmax()]
            found[kind] = Unusual(int(size[at]), -int(games["game"][at]), int(games["moves"][at]))
    return found
