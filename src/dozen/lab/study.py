"""One whole visit to the lab: checking what is asked, playing it, and making the reports."""

import math
import numbers
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import TypedDict

from dozen.engine.chance import fold_seed
from dozen.engine.errors import BadSetup, DozenError, quote, suggest
from dozen.engine.options import checked_count
from dozen.lab.files import FilePath
from dozen.lab.job import Job, Ring, Variant
from dozen.lab.report.results import Report
from dozen.lab.report.rows import CsvFile
from dozen.lab.run.chunk import Chunk, WorkersLost
from dozen.lab.run.schedule import Run, crew_for
from dozen.lab.stats.measures import Columns
from dozen.lab.stats.tally import Tally
from dozen.lab.trials.programme import Programme

MOST_GAMES = 1_000_000_000
MOST_JOBS = 256
INTERRUPTED = "It was interrupted."
_MAIN_PART = 2 / 3  # of a time limit, when the rest is needed for the extra games


class Keywords(TypedDict, total=False):
    seed: int | None
    """Without one, a seed is picked and the report names it."""
    full: bool
    """Also measure choices, the lead, special rules, points, skill, cards and habits."""
    jobs: int | None
    """Worker processes. All cores by default; 1 plays in this process."""
    cluster: str | None
    """The address of a Dask scheduler."""
    seconds: float | None
    """Start no more games after this long."""
    csv: FilePath | None
    """Write a row for each game here."""
    rows: bool
    """Keep a row for each game in memory, for `frame()`."""
    progress: Callable[[int, int], None] | None
    """Called with the number of games played and the number planned."""


def study(variants: Sequence[Variant], games: int, settings: Keywords) -> list[Report]:
    _check(settings)
    seed = settings.get("seed")
    seed = secrets.randbelow(1_000_000_000) if seed is None else fold_seed(seed)
    path, keep, progress = settings.get("csv"), settings.get("rows"), settings.get("progress")
    games = checked_count("The number of games", games, 1, MOST_GAMES)
    job = Job(tuple(variants), games, seed, bool(settings.get("full")), bool(path or keep))
    sheet = CsvFile(path, job) if path else None
    kept: list[list[Columns]] = []
    run = Run(job)
    programme = Programme(job, run.tallies)
    played, planned = 0, games * len(variants) + programme.most_games

    def counted(chunk: Chunk) -> None:
        nonlocal played
        if chunk.rows and sheet:
            sheet.add(chunk.rows)
        if chunk.rows and keep:
            kept.append(chunk.rows)
        played += sum(tally.games for tally in chunk.tallies)
        if progress:
            progress(played, max(played, planned))

    if progress:
        progress(0, planned)
    stopped, seconds = _play(run, programme, settings, counted)
    if progress and played < planned and not stopped:
        progress(played, played)
    reports = []
    for at, (variant, trials) in enumerate(zip(variants, programme.trials, strict=True)):
        rows = [each[at] for each in kept] if keep else None
        reports.append(Report(job, stopped, seconds, variant, run.tallies[at], trials, rows))
    return reports


def _play(
    main: Run, programme: Programme, settings: Keywords, counted: Callable[[Chunk], None]
) -> tuple[str | None, float]:
    """Returns why it stopped early, if it did, and how long the main run took."""
    limit = settings.get("seconds") or math.inf
    stopped, runs = None, [main]

    def play_extra(job: Job, part: float) -> list[Tally]:
        run, now = Run(job), time.perf_counter()
        if (left := started + limit - now) > 0:
            crew.abandon()
            run.play(crew, now + part * left, counted)
        runs.append(run)
        return run.tallies

    with closing(crew_for(settings.get("jobs"), settings.get("cluster"))) as crew:
        started = time.perf_counter()  # on Windows, `monotonic` can stand still for a whole run
        try:
            try:
                main.play(crew, started + limit * (_MAIN_PART if main.job.full else 1), counted)
            finally:
                seconds = time.perf_counter() - started
            _check_played(main)
            programme.play(play_extra)
        except (KeyboardInterrupt, WorkersLost) as error:
            if not main.deals:
                raise
            stopped = str(error) if isinstance(error, WorkersLost) else INTERRUPTED
    if stopped is None and not all(run.complete for run in runs):
        stopped = "Its time ran out."
    return stopped, seconds


def _check_played(main: Run) -> None:
    """Forfeits alone still rank a tournament's bots, but say nothing of a game."""
    for variant, tally in zip(main.job.variants, main.tallies, strict=True):
        forfeited = sum(each.games for each in tally.forfeits.values())
        if forfeited and forfeited == tally.games and not isinstance(variant, Ring):
            name, first = next(iter(tally.forfeits.items()))
            raise DozenError(
                f"A bot failed in every game. Game {first.first} of seed {main.job.seed}, "
                f"with the bot {name}: {first.error}"
            )


def _check(settings: Keywords) -> None:
    for name in settings:
        if name not in Keywords.__annotations__:
            hint = suggest(name, Keywords.__annotations__)
            raise BadSetup(f"The lab has no setting {quote(name)}. {hint}")
    jobs, cluster, seconds = (settings.get(name) for name in ("jobs", "cluster", "seconds"))
    if jobs is not None:
        checked_count("The number of jobs", jobs, 1, MOST_JOBS)
    if cluster is not None and not (isinstance(cluster, str) and cluster.strip()):
        raise BadSetup(f"A cluster's address looks like tcp://host:8786, not {quote(cluster)}.")
    if seconds is not None and not (isinstance(seconds, numbers.Real) and float(seconds) > 0):
        raise BadSetup(f"A time limit is a number of seconds above 0, not {quote(seconds)}.")
