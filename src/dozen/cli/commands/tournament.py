"""`dozen tournament`."""

from functools import partial
from typing import Annotated

from typer import Option

from dozen.cli.commands import parameters as shared
from dozen.cli.commands.lab import Cluster, Csv, Games, Html, Jobs, answer, table_asked
from dozen.cli.commands.outputs import check_outputs

Entrants = Annotated[
    str,
    Option(
        "--bots",
        metavar="A,B,C",
        help="Two or more bots, however many seats there are. Each is level:1 to level:5, "
        "random, smart, search, search:200, search:0.5s, a trained bot's file or "
        "package.module:Name.",
        autocompletion=shared.complete_bots,
        callback=shared.find_bots_here_too,
    ),
]


def tournament(
    game: shared.GameName,
    bots: Entrants,
    games: Games = 1000,
    players: shared.Players = None,
    seed: shared.Seed = None,
    option: shared.Options = None,
    quick: shared.Quick = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
    as_json: shared.AsJson = False,
    html: Html = None,
    csv: Csv = None,
) -> None:
    """Rate bots against each other, on common deals and in every seat."""
    from dozen import lab

    asked = table_asked(game, games, players, bots, option, quick)
    asked |= {"seed": seed, "jobs": jobs, "cluster": cluster, "csv": csv}
    check_outputs(html, csv, None, inputs=[game, *map(str.strip, bots.split(","))])
    answer(partial(lab.tournament, game), asked, as_json, html, None)
