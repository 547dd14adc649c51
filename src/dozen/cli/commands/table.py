"""The terminal table's commands."""

import json
from pathlib import Path
from typing import Annotated

import typer

from dozen.cli.commands.parameters import (
    BOTS,
    GAME,
    AsJson,
    Options,
    Players,
    Quick,
    Seed,
)
from dozen.engine.options import parse_options


def games(as_json: AsJson = False) -> None:
    """List the games."""
    if as_json:
        from dozen.lookup import all_games

        print(json.dumps([game.to_dict() for game in all_games()], indent=2), flush=True)
        return
    from dozen.cli.terminal.display.screen import Screen
    from dozen.cli.terminal.game_list import show_games

    screen = Screen()
    show_games(screen)
    screen.show("", "Learn one with 'dozen rules GAME', and play it with 'dozen play GAME'.")


def play(
    game: Annotated[str | None, GAME] = None,
    players: Players = None,
    bots: Annotated[str | None, BOTS] = None,
    seed: Seed = None,
    options: Options = None,
    quick: Quick = False,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the record here, as the game goes."),
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Seat only bots, and watch.")] = False,
) -> None:
    """Play against bots in the terminal.

    With no GAME, asks which. The bots play at level 2 of 5, unless --bots names another, such as
    level:4.
    """
    from dozen.cli.terminal.play import Wishes, play_new, play_saved

    wishes = Wishes(game, players, parse_options(options), quick, bots, seed, save, watch)
    if resume is None:
        play_new(wishes)
    else:
        play_saved(resume, wishes)


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")],
    as_json: AsJson = False,
    review: Annotated[
        int | None,
        typer.Option(
            metavar="SEAT",
            help="Chart this seat's chance of winning, and show its costliest moves. "
            "At the terminal table you are seat 0.",
        ),
    ] = None,
    game: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="The Python file of the game, if it is your own."),
    ] = None,
) -> None:
    """Check a saved game, and tell its story."""
    from dozen.cli.terminal.review import show_replay
    from dozen.lookup import find_game

    if game is not None:
        find_game(game)
    show_replay(file, as_json, review)
