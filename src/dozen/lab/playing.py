"""Playing a variant's games, and setting them out as columns with a row for each game."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

import numpy as np
from numpy.typing import NDArray

from dozen.bots.base import Bot
from dozen.bots.catalogue import load_bot
from dozen.bots.driver import Driver
from dozen.bots.playouts import bots_rng, deal_rng, random_games
from dozen.engine.chance import Seeded
from dozen.engine.errors import DozenError
from dozen.engine.state import State, start
from dozen.lab.job import Job, Variant
from dozen.lab.watching import Watcher

Column = NDArray[np.int64]
Columns = dict[str, Column]


def play(job: Job, variant: Variant, numbers: range) -> Columns:
    """`winners` holds a set of seats as bits, and is 0 for a game that was cut off."""
    names = ["moves", "turns", "rounds", "winners"]
    names += [f"score:{seat}" for seat in range(variant.setup.players)]
    watcher = Watcher(variant.rules) if job.full else None
    if watcher is None and variant.bots == ["random"]:
        cells = random_games(variant.rules, job.seed, numbers.start, len(numbers))
    else:
        cells = []
        for number in numbers:
            t = play_one(variant, job.seed, number, watcher).table
            cells += [t.moves, t.turns, t.round, t.winners, *t.scores]
    columns = _columns(names, cells)
    columns["game"] = np.arange(numbers.start, numbers.stop, dtype=np.int64)
    return columns if watcher is None else columns | _columns(watcher.names, watcher.cells)


def play_one(variant: Variant, seed: int, number: int, watcher: Watcher | None = None) -> State:
    dealt = variant.deal_of(number)
    seeded = _seeding_random(f"{seed} {dealt}") if variant.has_own_bots else nullcontext()
    with _naming_failure(variant, seed, number), seeded:
        state = deal(variant, seed, dealt)
        rng = bots_rng(seed, dealt)
        players = [load_bot(name, 0) for name in variant.seating_of(number)]
        for player in players:
            if isinstance(player, Bot):
                player.rng = rng  # with one between them, they play as they do on a bare table
        driver = Driver(players, seed + dealt)
        if watcher is None:
            return driver.run(state)
        watcher.watch(state, driver)
        return state


def deal(variant: Variant, seed: int, number: int) -> State:
    return start(variant.setup, Seeded(deal_rng(seed, number)))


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
    except Exception as error:
        bots = ",".join(variant.seating_of(number))
        raise DozenError(
            f"Game {number} of seed {seed}, with bots {bots}, failed. "
            f"{type(error).__name__}: {error}"
        ) from error


def _columns(names: Sequence[str], cells: list[int]) -> Columns:
    table = np.array(cells, dtype=np.int64).reshape(-1, len(names))
    return dict(zip(names, table.T, strict=True))
