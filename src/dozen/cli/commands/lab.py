"""`dozen simulate` and `dozen compare`."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from dozen.cli.commands import parameters as shared
from dozen.cli.commands.outputs import check_outputs
from dozen.cli.commands.parameters import GameName, complete_option
from dozen.engine.errors import BadSetup, DozenError, quote
from dozen.engine.options import parse_options

if TYPE_CHECKING:
    from dozen.lab import Comparison, Report, Tournament

Question = Callable[..., "Report | Comparison | Tournament"]

_INTERRUPTED_STATUS = 130


Games = Annotated[int, Option("--games", "-n", metavar="GAMES", help="How many games to play.")]
Jobs = Annotated[int | None, Option("--jobs", metavar="N", help="Processes; all cores if unset.")]
Cluster = Annotated[
    str | None, Option("--cluster", metavar="ADDRESS", help="Play on this Dask scheduler.")
]
Full = Annotated[
    bool,
    Option("--full", help="Also measure choices, rules, points and skill, and what is too strong."),
]
Html = Annotated[
    Path | None, Option("--html", metavar="FILE", help="Write a full report with charts.")
]
Csv = Annotated[Path | None, Option("--csv", metavar="FILE", help="Write a row for each game.")]
Save = Annotated[
    Path | None, Option("--save", metavar="FOLDER", help="Save the unusual games as records.")
]
Sweep = Annotated[
    list[str] | None,
    Option(
        "--sweep",
        metavar="KEY=A,B,C",
        help="Compare values of an option, or of players. A second makes a grid.",
    ),
]
_side = partial(Option, metavar="KEY=VALUE", autocompletion=complete_option)
SideA = Annotated[list[str] | None, _side("--a", help="An option, or players, for A.")]
SideB = Annotated[list[str] | None, _side("--b", help="An option, or players, for B.")]
Other = Annotated[str | None, Argument(metavar="OTHER", help="A second game or game file, for B.")]


def simulate(
    game: GameName,
    games: Games = 1000,
    players: shared.Players = None,
    bots: shared.Bots = "random",
    seed: shared.Seed = None,
    option: shared.Options = None,
    quick: shared.Quick = False,
    sweep: Sweep = None,
    full: Full = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
    as_json: shared.AsJson = False,
    html: Html = None,
    csv: Csv = None,
    save: Save = None,
) -> None:
    """Playtest a game with bots: is it fair, and how long is it?"""
    from dozen import lab

    asked = table_asked(game, games, players, bots, option, quick)
    asked["full"] = full or html is not None
    asked |= {"seed": seed, "jobs": jobs, "cluster": cluster, "csv": csv}
    question: Question = _sweep(sweep) if sweep else lab.simulate
    check_outputs(html, csv, save, inputs=[game, *map(str.strip, bots.split(","))])
    answer(partial(question, game), asked, as_json, html, save)


def compare(
    game: GameName,
    other: Other = None,
    a: SideA = None,
    b: SideB = None,
    games: Games = 1000,
    players: shared.Players = None,
    bots: shared.Bots = "random",
    seed: shared.Seed = None,
    option: shared.Options = None,
    quick: shared.Quick = False,
    sweep: Sweep = None,
    full: Full = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
    as_json: shared.AsJson = False,
    html: Html = None,
    csv: Csv = None,
    save: Save = None,
) -> None:
    """Play two sets of rules on the same deals, and say what differs."""
    from dozen import lab

    if bool(sweep) == bool(a or b or other):
        raise BadSetup("Say what to compare: either --a and --b, or a second game, or --sweep.")
    asked = table_asked(game, games, players, bots, option, quick)
    asked["full"] = full or html is not None
    asked |= {"seed": seed, "jobs": jobs, "cluster": cluster, "csv": csv}
    sides = partial(lab.compare, other=other, a=parse_options(a), b=parse_options(b))
    question: Question = _sweep(sweep) if sweep else sides
    check_outputs(html, csv, save, inputs=[game, other or game, *map(str.strip, bots.split(","))])
    answer(partial(question, game), asked, as_json, html, save)


def table_asked(
    game: str, games: int, players: int | None, bots: str, pairs: list[str] | None, quick: bool
) -> dict[str, Any]:
    from dozen.lookup import find_game

    options = {**(find_game(game).quick if quick else {}), **parse_options(pairs)}
    return {"games": games, "players": players, "bots": bots, "options": options}


def _sweep(texts: list[str]) -> Question:
    from dozen import lab

    if len(texts) > 2:
        raise BadSetup(f"Two sweeps make a grid, and {len(texts)} are too many. Fix one with -o.")
    sweeps = [_values(text) for text in texts]
    if len(sweeps) == 2:
        return partial(lab.grid, sweeps=dict(sweeps))
    return partial(lab.sweep, key=sweeps[0][0], values=sweeps[0][1])


def _values(text: str) -> tuple[str, list[str]]:
    key, equals, values = text.partition("=")
    if not equals:
        raise BadSetup(f"A sweep is KEY=A,B,C, such as players=2,3,4, not {quote(text)}.")
    return key, values.strip().removesuffix(",").split(",")


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), "games"
    # No thread redraws it, since workers may be forked while it is shown.
    with progress.Progress(
        *columns,
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)


def answer(
    question: Question, asked: dict[str, Any], as_json: bool, html: Path | None, save: Path | None
) -> None:
    import logging

    from dozen.lab import Tournament
    from dozen.lab.study import INTERRUPTED

    # Dask logs tracebacks when its scheduler goes; the lab says so in one line.
    logging.getLogger("distributed.client").disabled = True
    with _progress() as progress:
        found = question(**asked, progress=progress)
    if as_json:
        print(json.dumps(found.to_dict(), indent=2))
    else:
        from rich.console import Console

        Console(width=None if sys.stdout.isatty() else 120).print(found)
    if html is not None:
        found.save_html(html)
    if save is not None and not isinstance(found, Tournament):
        _save_records(found, save)
    if found.stopped == INTERRUPTED:
        raise Exit(_INTERRUPTED_STATUS)
    if found.stopped:
        raise DozenError(found.stopped)


def _save_records(found: "Report | Comparison", folder: Path) -> None:
    from dozen.lab import Report
    from dozen.lab.files import writing

    with writing(folder):
        folder.mkdir(exist_ok=True)
    reports = [found] if isinstance(found, Report) else list(found.reports.values())
    for number, report in enumerate(reports, 1):
        prefix = f"{number}-" if len(reports) > 1 else ""
        for kind in report.unusual:
            report.record(kind).save(folder / f"{prefix}{kind}.json")
