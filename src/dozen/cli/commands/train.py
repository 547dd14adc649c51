"""`dozen train`."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

from typer import Exit, Option

from dozen.cli.commands import parameters as shared
from dozen.cli.commands.outputs import check_outputs
from dozen.engine.errors import BadSetup, DozenError
from dozen.engine.options import parse_options
from dozen.engine.text.prose import harmless

_INTERRUPTED_STATUS = 130
_BAR = 30  # columns, for a fair share twice over
Point = dict[str, Any]

Out = Annotated[Path, Option("--out", metavar="FILE", help="Where to save the bot.")]
Minutes = Annotated[float, Option("--minutes", metavar="M", help="How long to train, on one core.")]
History = Annotated[
    int, Option("--history", metavar="N", help="Also show the bot the last N moves.")
]


def train(
    game: shared.GameName,
    out: Out,
    minutes: Minutes = 10,
    players: shared.Players = None,
    option: shared.Options = None,
    quick: shared.Quick = False,
    history: History = 0,
    seed: shared.Seed = None,
    as_json: shared.AsJson = False,
) -> None:
    """Teach a bot any game by self-play. Its file then works wherever a bot is named."""
    from dozen.lookup import find_game

    found = find_game(game)
    options = {**(found.quick if quick else {}), **parse_options(option)}
    found.setup(players, options)  # before PyTorch, which is slow to load
    _check_out(out)
    from dozen.rl.training import train

    with _progress() as progress:
        model = train(
            found, minutes, players, options, seed=seed, history=history, progress=progress
        )
    model.save(out)
    about = model.about
    if as_json:
        print(json.dumps(about, indent=2))
    else:
        print(harmless(f"{about['title']}, {about['players']} players: self-play, tried on smart"))
        print("\n".join(_curve(about["curve"])))
        print(harmless(f"\nSaved {out}. Name that file wherever a bot is named, as in --bots."))
    if about["stopped"]:
        raise Exit(_INTERRUPTED_STATUS)


def _check_out(out: Path) -> None:
    from dozen.bots.learned.model import load_model

    if "," in str(out):
        raise DozenError("A bot's path can't have a comma, since commas separate bots' names.")
    check_outputs(out, None, None, inputs=[])
    try:
        if out.stat().st_size or not out.is_file():
            load_model(out)
    except FileNotFoundError:
        pass
    except OSError as error:
        raise DozenError(f"Can't write {str(out)!r}: {error.strerror}.") from None
    except BadSetup:
        raise DozenError(f"{str(out)!r} exists, and is not a bot. Use another name.") from None


def _curve(points: list[Point]) -> Iterator[str]:
    yield f"\n{'time':>7} {'choices':>13} {'games':>6} {'wins':>6} {'95% interval':>14}"
    for point in points:
        minutes, seconds = divmod(round(point["seconds"]), 60)
        line = f"{minutes:4}:{seconds:02} {point['choices']:13,}"
        if (result := point["against_smart"]) is None:
            yield f"{line}  no game ended in the time allowed"
            continue
        bar = ("█" * round(_BAR * min(result["share"] / result["fair"] / 2, 1))).ljust(_BAR)
        interval = f"{result['low']:.0%} to {result['high']:.0%}"
        line += f" {result['games']:6,} {result['share']:6.1%} {interval:>14}"
        yield f"{line}  {bar[: _BAR // 2]}│{bar[_BAR // 2 :]}".rstrip()
    yield f"{'│ is a fair share':>84}"


@contextmanager
def _progress() -> Iterator[Callable[[float, list[Point]], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.TaskProgressColumn(), progress.TimeRemainingColumn()
    console = Console(stderr=True)
    with progress.Progress(*columns, "{task.description}", console=console, transient=True) as bar:
        task = bar.add_task("", total=1)

        def show(done: float, curve: list[Point]) -> None:
            results = [point["against_smart"] for point in curve if point["against_smart"]]
            shares = " ".join(f"{result['share']:.0%}" for result in results[-5:])
            bar.update(task, completed=done, description=shares and f"against smart: {shares}")

        yield show
