"""The piece of a job that a worker does: some deals, with every variant."""

import pickle
import time
from dataclasses import dataclass
from typing import Protocol

from dozen.engine.errors import BadSetup, DozenError
from dozen.lab.job import Job, Trial
from dozen.lab.run.games import play
from dozen.lab.stats.measures import Columns, ratios
from dozen.lab.stats.tally import Tally, by_deal, sums_of, tally

MOST_DEATHS = 5  # on one chunk, before it is taken to be the cause


@dataclass(frozen=True)
class Chunk:
    deals: range
    tallies: list[Tally]
    rows: list[Columns]
    seconds: float


class WorkersLost(DozenError):
    """The rest of a job can't be played."""


class Crew(Protocol):
    """Whatever plays chunks. It returns each one exactly once, whichever workers die."""

    def size(self) -> int:
        """How many chunks it can take at a time."""

    def start(self, job: Job, deals: range) -> None: ...

    def collect(self) -> list[Chunk]:
        """Wait a little, and return the chunks that have finished."""

    def abandon(self) -> None:
        """Forget the chunks that have not."""

    def close(self) -> None: ...


def play_chunk(job: Job, deals: range) -> Chunk:
    started = time.perf_counter()
    if trials := [each for each in job.variants if isinstance(each, Trial)]:
        tallies = [_trial_tally(job, trial, deals) for trial in trials]
        return Chunk(deals, tallies, [], time.perf_counter() - started)
    played = [(each, play(job, each, job.numbers(each, deals))) for each in job.variants]
    totals = [by_deal(each, ratios(each, games.columns), len(deals)) for each, games in played]
    tallies = [
        tally(variant, games.columns, own, totals[0])
        for (variant, games), own in zip(played, totals, strict=True)
    ]
    for each, (_, games) in zip(tallies, played, strict=True):
        each.keep(games.made, games.forfeits)
    rows = [games.columns for _, games in played] if job.rows else []
    return Chunk(deals, tallies, rows, time.perf_counter() - started)


def _trial_tally(job: Job, trial: Trial, deals: range) -> Tally:
    numbers = job.numbers(trial, deals)
    return Tally(len(numbers), sums_of(by_deal(trial, trial.ratios(job.seed, numbers), len(deals))))


def pack(job: Job) -> bytes:
    try:
        return pickle.dumps(job)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise BadSetup(
            f"This game can't be sent to workers ({error}). "
            "Define its rules at the top level of a module, or use one job."
        ) from None


def play_packed(packed: bytes, deals: range) -> Chunk | DozenError:
    """For a worker, which hands a failure back rather than die or log it."""
    try:
        return play_chunk(pickle.loads(packed), deals)
    except DozenError as error:
        return error
    except Exception as error:
        return DozenError(f"A worker failed. {type(error).__name__}: {error}")


def too_many_deaths(deals: range) -> WorkersLost:
    return WorkersLost(
        f"{MOST_DEATHS} workers in a row died while playing deals {deals[0]} to {deals[-1]}."
    )
