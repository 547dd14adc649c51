"""What is to be played. A game depends only on the job and on its own number."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from dozen.bots.catalogue import check_fit, fill_seats
from dozen.bots.learned.bot import LearnedBot
from dozen.bots.learned.experts import has_expert
from dozen.bots.names import KINDS, level_of
from dozen.bots.playouts import can_play_bare
from dozen.bots.smart.catalogue import how_smart_plays, policy_for
from dozen.engine.chance import Rng
from dozen.engine.errors import BadSetup
from dozen.engine.game import Setup
from dozen.engine.rules import Rules, rules_for
from dozen.lab.cast import Bots, Cast
from dozen.rulebook.python_files import is_from_file

SKILL_GAMES = 400

Ratios = dict[str, tuple[NDArray[np.int64], NDArray[np.int64]]]
"""For each measure, each game's part of its numerator and of its denominator."""


@dataclass(frozen=True)
class Variant:
    """One set of rules with its bots. They move one seat on for each game of a deal."""

    label: str
    setup: Setup
    lineup: tuple[str, ...]
    cast: Cast

    @staticmethod
    def seated(label: str, setup: Setup, bots: Bots | Cast) -> "Variant":
        """The last bot fills the remaining seats."""
        cast = Cast.of(bots)
        variant = Variant(label, setup, tuple(fill_seats(cast.listed, setup.players)), cast)
        variant.check_bots()
        return variant

    def check_bots(self) -> None:
        """A trained bot knows only one setup, and should say so before any game is played."""
        for name in self.own_bots:
            try:
                check_fit([self.cast.sources[name]], self.setup)
            except BadSetup as error:
                raise BadSetup(f"{name} can't play here. {error}") from None

    @property
    def rules(self) -> Rules:
        return rules_for(self.setup)

    @property
    def fair_share(self) -> float:
        """Of the wins, for a seat. Partners each have their side's."""
        return 1 / len(self.rules.sides)

    @cached_property
    def bots(self) -> list[str]:
        return list(dict.fromkeys(self.lineup))

    @cached_property
    def own_bots(self) -> list[str]:
        """Those that are not Dozen's."""
        return [name for name in self.bots if not self.cast.built_in(name)]

    @property
    def timed_bots(self) -> list[str]:
        return [name for name in self.bots if self.cast.built_in(name).endswith("s")]

    @cached_property
    def repeats(self) -> bool:
        """Whether the seed settles every game. Somebody's own bot or policy may not obey it."""
        policy = self.setup.game.policy
        is_own = policy is not None and not self.is_random and not _is_dozens(policy)
        return not (is_own or self.own_bots or self.timed_bots)

    @property
    def is_random(self) -> bool:
        return all(self.cast.built_in(name) == "random" for name in self.bots)

    @cached_property
    def is_bare(self) -> bool:
        """Whether its bots can play without views, which is many times faster."""
        return not self.own_bots and can_play_bare(self.rules, self.cast.players(self.bots))

    @property
    def searches(self) -> bool:
        """Whether it has a smart bot that searches, for want of rules of thumb."""
        kinds = map(self.cast.built_in, self.bots)
        return any(kind in KINDS[1:-1] for kind in kinds) and policy_for(self.rules).searches

    @property
    def is_slow(self) -> bool:
        return self.searches or not self.is_bare

    def how_plays(self, name: str) -> str:
        """A phrase to follow "plays by"."""
        kind, _, budget = self.cast.built_in(name).partition(":")
        if kind == "smart":
            return how_smart_plays(self.rules)
        if kind == "level":
            return f"{how_smart_plays(self.rules)}, with slips"
        if kind == "random":
            return "chance"
        if kind and (budget.strip().isdigit() or not has_expert(self.rules)):
            return "a search"
        is_learned = kind or isinstance(self.cast.sources[name], LearnedBot)
        return "what it learned" if is_learned else "its own code"

    @property
    def strongest(self) -> str:
        """The bot that should do best. Somebody's own bot is the one on trial."""
        return max(self.bots, key=lambda name: _level(self.cast.built_in(name)))

    @cached_property
    def rotations(self) -> list[tuple[str, ...]]:
        """The different seatings."""
        seats = range(len(self.lineup))
        return list(dict.fromkeys(self.lineup[-step:] + self.lineup[:-step] for step in seats))

    @property
    def games_a_deal(self) -> int:
        return len(self.rotations)

    def deal_of(self, number: int) -> int:
        return number // self.games_a_deal

    def seating_of(self, number: int) -> tuple[str, ...]:
        return self.rotations[number % len(self.rotations)]

    def seatings(self, numbers: NDArray[np.int64]) -> NDArray[np.str_]:
        """`seating_of` each of many games."""
        return np.array(self.rotations)[numbers % len(self.rotations)]

    def with_challenger(self) -> "Variant":
        """One skilled side among random ones."""
        lineup = ["smart" if side & 1 else "random" for side in self.rules.allies]
        return replace(self, lineup=tuple(lineup), cast=Cast.of("smart,random"))


class Ring(Variant):
    """A tournament: `lineup` is any number of bots, and each of them takes a whole side.

    For each deal they stand in a new order round a ring, which turns one step for each game.
    So every bot plays every side of every deal once, whether they outnumber the sides or not.
    """

    @property
    def games_a_deal(self) -> int:
        return len(self.lineup)

    def seating_of(self, number: int) -> tuple[str, ...]:
        count, sides = len(self.lineup), len(self.rules.sides)
        ring, places = _draw(self.deal_of(number), count, sides)
        return tuple(
            self.lineup[ring[(number + places[self.rules.sides.index(side)]) % count]]
            for side in self.rules.allies
        )

    def seatings(self, numbers: NDArray[np.int64]) -> NDArray[np.str_]:
        found = [self.seating_of(number) for number in numbers.tolist()]
        return np.array(found, dtype=np.str_).reshape(len(numbers), self.setup.players)


@dataclass(frozen=True)
class Trial(Variant):
    """Extra games, which a subclass plays and measures. Each deal has one seating."""

    last_move: int
    """A game that goes on for longer is given up."""
    is_logged: ClassVar[bool] = False

    @property
    def games_a_deal(self) -> int:
        return 1

    def seating_of(self, number: int) -> tuple[str, ...]:
        return self.rotations[self.deal_of(number) % len(self.rotations)]

    def ratios(self, seed: int, numbers: range) -> Ratios:
        raise NotImplementedError


@dataclass(frozen=True)
class Job:
    """`games` games of each variant, on the same deals."""

    variants: tuple[Variant, ...]
    games: int
    seed: int
    full: bool = False
    rows: bool = False

    @property
    def deals(self) -> int:
        return max(variant.deal_of(self.games - 1) for variant in self.variants) + 1

    def numbers(self, variant: Variant, deals: range) -> range:
        """The games that `variant` plays on these deals."""
        each = variant.games_a_deal
        return range(self.games)[deals.start * each : deals.stop * each]


@lru_cache(maxsize=1)
def _draw(deal: int, bots: int, sides: int) -> tuple[list[int], list[int]]:
    """The order of the bots round the ring, and each side's place at it."""
    rng, ring, places = Rng(deal, 1), list(range(bots)), list(range(sides))
    rng.shuffle(ring, bots)
    rng.shuffle(places, sides)
    return ring, places


def _is_dozens(code: object) -> bool:
    module = getattr(code, "func", code).__module__
    return module.startswith("dozen.") and not is_from_file(module)


def _level(built_in: str) -> tuple[int, int]:
    level, budget = level_of(built_in), built_in.partition(":")[2]
    return len(KINDS) if level is None else level, int(budget) if budget.isdecimal() else 0
