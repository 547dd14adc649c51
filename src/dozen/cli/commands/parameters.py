"""The parameters that several commands share, and their shell completion."""

import os
import re
import sys
from typing import Annotated

import typer

from dozen.engine.errors import DozenError


def complete_game(incomplete: str) -> list[tuple[str, str]]:
    from dozen.lookup import all_games

    return [(game.id, game.title) for game in all_games() if game.id.startswith(incomplete)]


def complete_bots(incomplete: str) -> list[tuple[str, str]]:
    from dozen.bots.names import KINDS, LEVELS, label_of

    earlier = incomplete[: incomplete.rfind(",") + 1]
    names = dict.fromkeys([*(f"level:{level}" for level in LEVELS), *KINDS])
    return [(earlier + name, label_of(name)) for name in names]


def complete_option(ctx: typer.Context, incomplete: str) -> list[tuple[str, str]]:
    from dozen.lookup import find_game

    try:
        # While an option's value is missing, the game is left among the unparsed words.
        game = find_game(ctx.params.get("game") or next(iter(ctx.args), ""))
    except DozenError:
        return []
    return [
        (f"{option.name}={value}", option.help)
        for option in game.options
        for value in (("on", "off") if option.kind == "flag" else option.choices or ("",))
        if f"{option.name}={value}".startswith(incomplete)
    ]


def find_bots_here_too(names: str | None) -> str | None:
    """A person's own bot is usually a file in this folder. It comes last, to shadow nothing."""
    if names is not None and re.search(r":\s*[^\W\d]", names):
        sys.path.append(os.getcwd())
    return names


GAME = typer.Argument(
    metavar="GAME",
    help="A game's id, or the path of a game file.",
    autocompletion=complete_game,
    show_default=False,
)
GameName = Annotated[str, GAME]
Players = Annotated[
    int | None, typer.Option("--players", metavar="N", help="How many seats the table has.")
]
BOTS = typer.Option(
    "--bots",
    metavar="NAMES",
    help="Bots, separated by commas; the last fills the remaining seats. Each is level:1 to "
    "level:5, random, smart, search, search:200, search:0.5s, a trained bot's file or "
    "package.module:Name.",
    autocompletion=complete_bots,
    callback=find_bots_here_too,
)
Bots = Annotated[str, BOTS]
Seed = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="Make the deals and the bots repeatable.")
]
Options = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        "-o",
        metavar="KEY=VALUE",
        help="Set a house rule; may be repeated. 'dozen rules GAME' lists them.",
        autocompletion=complete_option,
    ),
]
Quick = Annotated[bool, typer.Option("--quick", help="Use the game's options for a short game.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
