"""Playing a variant's games, and setting them out as columns with a row for each game."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from typing import cast

import numpy as np

from dozen.bots.bot import Bot
from dozen.bots.driver import Player
from dozen.bots.playouts import BotPlayout, bots_rng, deal_rng, random_games
from dozen.engine.chance import Seeded
from dozen.engine.errors import DozenError
from dozen.engine.state import State, start
from dozen.engine.table import Table
from dozen.lab.job import Job, Variant
from dozen.lab.run.forfeits import Referee
from dozen.lab.run.watcher import Watcher
from dozen.lab.stats.measures import Columns
from dozen.lab.stats.tally import Forfeits, Moves


@dataclass
class Played:
    """Some games of one variant."""

    columns: Columns = field(default_factory=dict)
    """`winners` holds a set of seats as bits, and is 0 for a game that was cut off."""
    made: dict[int, Moves] = field(default_factory=dict)
    """By number, the games that might go another way if they were played again."""
    forfeits: list[tuple[str, Forfeits]] = field(default_factory=list)


def play(job: Job, variant: Variant, numbers: range) -> Played:
    names = ["moves", "turns", "rounds", "winners"]
    names += [f"score:{seat}" for seat in range(variant.setup.players)]
    watcher, played = Watcher(variant.rules) if job.full else None, Played()
    if watcher is None and variant.is_random and variant.games_a_deal == 1:
        cells = random_games(variant.rules, job.seed, numbers.start, len(numbers))
    else:
        cells = []
        for t in _endings(variant, job.seed, numbers, watcher, played):
            cells += [t.moves, t.turns, t.round, t.winners, *t.scores]
    played.columns = columns = _columns(names, cells)
    columns["game"] = np.arange(numbers.start, numbers.stop, dtype=np.int64)
    if variant.own_bots:
        lost = [each.first for _, each in played.forfeits]
        columns["forfeit"] = np.isin(columns["game"], lost).astype(np.int64)
    if watcher is not None:
        columns |= _columns(watcher.names, watcher.cells)
        for name in dict.fromkeys(name for game in watcher.points for name in game):
            columns[name] = np.array([game[name] for game in watcher.points], dtype=np.int64)
    return played


def play_one(
    variant: Variant, seed: int, number: int, played: Played, watcher: Watcher | None = None
) -> State:
    """Through the driver, so that the game has a log and a record."""
    dealt, seating = variant.deal_of(number), variant.seating_of(number)
    own = [seat for seat, name in enumerate(seating) if name in variant.own_bots]
    with guarded(variant, seed, number):
        state = deal(variant, seed, dealt)
        referee = Referee(players_of(variant, seed, number), own, seed + dealt)
        if watcher is not None:
            watcher.watch(state.table, lambda _: referee.step(state))
        while referee.step(state):
            pass
    if referee.offender is not None:
        played.forfeits.append((seating[referee.offender], referee.forfeit(number)))
    if not variant.repeats and state.table.log is not None:
        played.made[number] = np.array(state.table.log.made(), dtype=np.int32)
    return state


def replayed(variant: Variant, seed: int, number: int, moves: Moves) -> State:
    state = deal(variant, seed, variant.deal_of(number))
    for seat, move in moves.tolist():
        state.play_number(move, seat)
    return state


def deal(variant: Variant, seed: int, number: int) -> State:
    return start(variant.setup, Seeded(deal_rng(seed, number)))


def _endings(
    variant: Variant, seed: int, numbers: range, watcher: Watcher | None, played: Played
) -> Iterator[Table]:
    """Dozen's simpler bots make the same moves without the driver's views, many times faster."""
    rules = variant.rules
    for number in numbers:
        if not (variant.is_bare and variant.repeats):
            yield play_one(variant, seed, number, played, watcher).table
            continue
        playout = BotPlayout(rules, cast(list[Bot], players_of(variant, seed, number)))
        t = playout.deal(deal_rng(seed, variant.deal_of(number)), logged=watcher is not None)
        if watcher is not None:
            watcher.watch(t, partial(playout.run, t))
        yield playout.run(t)


def players_of(variant: Variant, seed: int, number: int) -> list[Player]:
    rng = bots_rng(seed, variant.deal_of(number))
    players = variant.cast.players(variant.seating_of(number))
    for player in players:
        if isinstance(player, Bot):
            player.rng = rng  # with one between them, random bots play as in `random_games`
    return players


@contextmanager
def guarded(variant: Variant, seed: int, number: int) -> Iterator[None]:
    """Around a game that may run somebody's own code."""
    own = _seeding_random(f"{seed} {variant.deal_of(number)}")
    with _naming_failure(variant, seed, number), own if variant.own_bots else nullcontext():
        yield


@contextmanager
def _seeding_random(seed: str) -> Iterator[None]:
    """Somebody's own bot is given no seed, and is likely to use the `random` module."""
    before = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(before)


@contextmanager
def _naming_failure(variant: Variant, seed: int, number: int) -> Iterator[None]:
    """Somebody's own bot or game may fail, far away in a worker."""
    try:
        yield
    except (Exception, SystemExit) as error:
        bots = ",".join(variant.seating_of(number))
        raise DozenError(
            f"Game {number} of seed {seed}, with bots {bots}, failed. "
            f"{type(error).__name__}: {error}"
        ) from error


def _columns(names: Sequence[str], cells: list[int]) -> Columns:
    table = np.array(cells, dtype=np.int64).reshape(-1, len(names))
    return dict(zip(names, table.T, strict=True))
