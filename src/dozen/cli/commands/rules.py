"""`dozen rules` and `dozen print`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from dozen.cli.commands.outputs import check_outputs
from dozen.cli.commands.parameters import GameName, Options, Players, Quick
from dozen.engine.errors import BadSetup, DozenError, quote
from dozen.engine.options import parse_options
from dozen.engine.words import Language

Lang = Annotated[str, typer.Option("--lang", metavar="CODE", help="The language, such as de.")]


def rules(
    game: GameName,
    players: Players = None,
    options: Options = None,
    quick: Quick = False,
    lang: Lang = "en",
) -> None:
    """Show a game's rules and options."""
    from dozen.cli.terminal.display.screen import Screen
    from dozen.cli.terminal.game_list import show_rules
    from dozen.lookup import find_game

    found = find_game(game)
    asked = {**(found.quick if quick else {}), **parse_options(options)}
    show_rules(Screen(), found.setup(players, asked), players is None, _language(lang))


def print_sheets(
    game: GameName,
    html: Annotated[Path, typer.Option("--html", metavar="FILE", help="The file to write.")],
    players: Players = None,
    options: Options = None,
    quick: Quick = False,
    lang: Lang = "en",
) -> None:
    """Write sheets to print, for playing with real cards.

    They are a player aid, the rules, a score sheet, and the deck if the game has one of its own.
    Open FILE in a browser and print it at 100%, on A4 or Letter.
    """
    from dozen.cli.printout import printout
    from dozen.engine.text.prose import harmless
    from dozen.lookup import find_game
    from dozen.rulebook.pages.paper import setup_for_people

    found = find_game(game)
    asked = {**(found.quick if quick else {}), **parse_options(options)}
    document = printout(setup_for_people(found, players, asked), players is None, _language(lang))
    check_outputs(html, None, None, inputs=[game])
    try:
        html.write_text(document, "utf-8")
    except OSError as error:
        raise DozenError(f"Can't write {str(html)!r}: {error.strerror}.") from None
    print(f"Wrote {harmless(str(html))}. Open it in a browser, and print it at 100%.")


def _language(tag: str) -> Language | None:
    """By its code, a locale such as de_AT.UTF-8, or its own name."""
    from dozen.locale import language, offered

    named = {each["name"].casefold(): each["code"] for each in offered()}
    code = named.get(tag.casefold(), tag.partition(".")[0])
    found = language(code)
    if found is None and re.split("[-_]", code.casefold())[0] != "en":
        known = ", ".join(f"{each['code']} ({each['name']})" for each in offered())
        raise BadSetup(f"Dozen has no language {quote(tag)}. Choose from: {known}.")
    return found
