"""A game's rules page and its sheets to print: in general, for a table, or for a record."""

from collections.abc import Callable
from typing import Annotated

from dozen.api.callers import Caller, Visit
from dozen.api.operation import Json, command, query
from dozen.engine.errors import BadSetup
from dozen.engine.game import Game
from dozen.engine.options import parse_options
from dozen.engine.records.record import parse_record
from dozen.engine.replay import steps
from dozen.engine.words import Language
from dozen.host.errors import NotFound
from dozen.lookup import game_of_record
from dozen.rulebook.pages.paper import print_answer, setup_for_people
from dozen.rulebook.pages.screen import rules_answer

Players = Annotated[int | None, "Without it, the words suit any number."]
Quick = Annotated[bool, "Use the game's options for a short game."]
Options = Annotated[list[str] | None, "KEY=VALUE. It may be repeated."]


@query("games/{game}/rules")
async def game_rules(
    caller: Caller, game: str, players: Players = None, quick: Quick = False, option: Options = None
) -> Json:
    """A game's rules page, as HTML that is safe to insert.

    The answer has `title` and `html`. Each `option` is `KEY=VALUE`. A pictured card is an empty
    `<playing-card>`, named by its `data-label`.
    """
    found, options = _asked(caller, game, quick, option)
    setup = found.setup(players, options)
    return await caller.lobby.around.brief(rules_answer, setup, not players, caller.language)


@query("games/{game}/print")
async def game_sheets(
    caller: Caller, game: str, players: Players = None, quick: Quick = False, option: Options = None
) -> Json:
    """The sheets for playing a game with real cards.

    The answer has `title` and `parts`, each with a `name`, `label`, `note` and `html`.
    """
    found, options = _asked(caller, game, quick, option)
    setup = setup_for_people(found, players, options)
    return await caller.lobby.around.brief(print_answer, setup, not players, caller.language)


@query("tables/{id}/rules")
async def table_rules(visit: Visit) -> Json:
    """The rules page for a table's own players and options. Its game may be an invented one.

    The answer has `title` and `html`.
    """
    return await visit.room.around.brief(
        rules_answer, visit.table.setup, False, visit.caller.language
    )


@query("tables/{id}/print")
async def table_sheets(visit: Visit) -> Json:
    """The sheets for playing with real cards, under a table's options."""
    return await visit.room.around.brief(
        print_answer, visit.table.setup, False, visit.caller.language
    )


@command("rules", repeatable=True)
async def record_rules(caller: Caller, file: bytes) -> Json:
    """The rules page of the record in the body. Nothing is stored.

    The answer has `title` and `html`.
    """
    return await caller.analyse(_of_record, rules_answer, file, caller.language)


@command("print", repeatable=True)
async def record_sheets(caller: Caller, file: bytes) -> Json:
    """The sheets for the rules of the record in the body. Nothing is stored."""
    return await caller.analyse(_of_record, print_answer, file, caller.language)


def _asked(
    caller: Caller, name: str, quick: bool, pairs: list[str] | None
) -> tuple[Game, dict[str, object]]:
    try:
        game = caller.lobby.offered(name)
    except BadSetup as error:
        raise NotFound(str(error), code="no_game") from None
    return game, {**(game.quick if quick else {}), **parse_options(pairs)}


def _of_record(answer: Callable[..., Json], data: bytes, language: Language | None) -> Json:
    return answer(next(steps(parse_record(data), game_of_record)).rules.setup, False, language)
