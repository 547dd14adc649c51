"""What the "Invent a game" form asks for. Nothing here is stored."""

import json
from typing import Annotated
from urllib.parse import parse_qsl

from dozen.api.callers import Caller
from dozen.api.operation import Json, command, query
from dozen.engine.words import translated
from dozen.gamefile.definition import read_design, slug
from dozen.gamefile.form import cards_answer, mistake_answer, sheet_answer, vocabulary_answer
from dozen.gamefile.language.mistakes import Mistake
from dozen.gamefile.reader import parse_game, sheet_named_in, with_deck
from dozen.gamefile.writer import write_game
from dozen.lookup import game_from_definition
from dozen.rulebook.pages.paper import print_answer
from dozen.rulebook.pages.screen import rules_answer


@query("invent")
async def vocabulary(_: Caller) -> Json:
    """All that a game file can say, from which the page builds its form."""
    return vocabulary_answer()


@command("invent/check", repeatable=True)
async def check(caller: Caller, definition: Json) -> str:
    """The game and its rules page. A draft is often wrong, so a mistake is an answer too."""
    found: Json
    try:
        game = await caller.lobby.around.brief(game_from_definition, definition)
        found = {"game": game.to_dict() | {"definition": game.definition}}
        found |= rules_answer(game.setup(), any_players=True)
    except Mistake as mistake:
        found = {"mistake": mistake_answer(mistake, definition)}
    found |= cards_answer(definition)
    # A mistake's place is the caller's own key, which may not be valid Unicode.
    return json.dumps(translated(found, caller.language))


@command("invent/file", repeatable=True)
async def write_file(caller: Caller, definition: Json) -> Json:
    game = await caller.lobby.around.brief(game_from_definition, definition)
    return {"name": f"{slug(game.title)}.toml", "text": write_game(game.definition or {})}


@command("invent/open", repeatable=True)
async def open_file(caller: Caller, file: bytes) -> Json:
    """A file that names a spreadsheet gets that name back, and is opened with its cards."""
    return await caller.lobby.around.brief(_opened, file, None)


@command("invent/open-with", repeatable=True)
async def open_with_deck(caller: Caller, text: str, deck: list[Json]) -> Json:
    return await caller.lobby.around.brief(_opened, text.encode(errors="replace"), deck)


@command("invent/deck", repeatable=True)
async def open_sheet(
    caller: Caller,
    file: bytes,
    answers: Annotated[str, "The inventor's corrections, written as a query string."] = "",
) -> Json:
    corrections = dict(parse_qsl(answers, keep_blank_values=True))
    return await caller.lobby.around.brief(sheet_answer, file, corrections)


@command("invent/print", repeatable=True)
async def print_draft(caller: Caller, definition: Json) -> Json:
    game = await caller.lobby.around.brief(game_from_definition, definition)
    return await caller.lobby.around.brief(print_answer, game.setup(), True)


def _opened(file: bytes, deck: list[Json] | None) -> Json:
    """Contradictions are let through, for the form to show and its user to mend."""
    definition = parse_game(file)
    if deck is not None:
        definition = with_deck(definition, deck)
    if sheet := sheet_named_in(definition):
        return {"spreadsheet": sheet.rpartition("/")[2]}
    return {"definition": read_design(definition).definition()}
