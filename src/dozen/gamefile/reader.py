"""From a game file's bytes to its game, with advice for the slips that TOML won't forgive."""

import os
import re
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

from dozen.engine.errors import BadSetup
from dozen.engine.game import Game
from dozen.gamefile.definition import make_game
from dozen.gamefile.language.keys import typed_key
from dozen.gamefile.language.mistakes import at
from dozen.gamefile.spreadsheet.grid import LARGEST_SHEET
from dozen.gamefile.spreadsheet.reading import read_sheet
from dozen.rulebook.lessons.shelf import read_lesson_file

LARGEST_FILE = 48 * 1024
# tomllib's work grows with the square of a dotted key's length.
LONGEST_LINE = 1000

# The first pattern that the faulty line matches gives the advice.
_ADVICE = {
    r"^[^\"'#]*[“”„‘’«»]|=\s*\"[^\"]*[“”]\s*$": 'Use straight quotes ("), not curly ones.',
    r"^[^\"'#]*[^\S \t]": "It holds an unusual space or line break. Type the line again.",
    r"^\s*\[": "A section's name stands alone in square brackets, as in [deal].",
    r"^[^=]*$": "Write it as key = value, or start it with # if it is a comment.",
    r"(?a)^\s*[^\s\"'=][^=]*?(?:\s[^\s=]|[^\w\s=-])[^=]*=": (
        'A key with spaces or signs goes in quotes, as in "red kings" = "skip".'
    ),
    r"=\s*(?:#.*)?$": "Put a value after the =.",
    r"(?i)=\s*(?:true|false|yes|no)\s*(?:#.*)?$": "Write true or false, in small letters.",
    r"=\s*\[": 'A list looks like ["wild", "pick up 4"].',
    r"=\s*[0-9+-][0-9,. ]*(?:#.*)?$": "Write a plain whole number, such as 5.",
    r"\\": "A backslash in quotes is written twice.",
    r"": 'Text goes between one pair of straight quotes, as in title = "Our Eights".',
}


def read_game(path: str | os.PathLike[str]) -> Game:
    name = repr(os.fspath(path))
    data = _bytes_of(path, LARGEST_FILE)
    try:
        definition = parse_game(data)
        if sheet := sheet_named_in(definition):
            with at("deck"):
                definition = with_deck(definition, _read_sheet_at(Path(path).parent / sheet))
        game = make_game(definition)
    except BadSetup as error:
        raise BadSetup(f"In {name}, {error}") from None
    lesson = Path(path).with_suffix(".lesson.toml")
    return replace(game, lesson=read_lesson_file(lesson)) if lesson.is_file() else game


def sheet_named_in(definition: dict[str, Any]) -> str:
    deck = definition.get(typed_key(definition, "deck"))
    return deck.strip().replace("\\", "/") if isinstance(deck, str) else ""


def with_deck(definition: dict[str, Any], deck: object) -> dict[str, Any]:
    return definition | {typed_key(definition, "deck"): deck}


def _read_sheet_at(path: Path) -> list[dict[str, Any]]:
    if path.suffix.casefold() not in (".csv", ".tsv", ".txt"):
        raise BadSetup(f"{path.name!r} is no CSV file. Save the sheet as “CSV UTF-8”.")
    data = _bytes_of(path, LARGEST_SHEET)
    try:
        return read_sheet(data)
    except BadSetup as error:
        raise BadSetup(f"In {path.name!r}, {error}") from None


def _bytes_of(path: str | os.PathLike[str], most: int) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise BadSetup(f"Can't read {os.fspath(path)!r}: {cause}.") from None


def parse_game(data: bytes) -> dict[str, Any]:
    """The definition in a file, not yet checked."""
    if len(data) > LARGEST_FILE:
        raise BadSetup(f"size: A game file is at most {LARGEST_FILE >> 10} KiB; this is larger.")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadSetup(f"line {line}: It is not UTF-8 text. Save the file as UTF-8.") from None
    if text.lstrip().startswith("{"):
        raise BadSetup("line 1: It is JSON, as a saved game is. A game file is TOML.")
    lines = re.split(r"\r\n?|\n", text)
    for number, words in enumerate(lines, 1):
        if len(words) > LONGEST_LINE:
            raise BadSetup(f"line {number}: It is over {LONGEST_LINE} characters. Shorten it.")
    try:
        return tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        raise BadSetup(_explain(str(error), lines)) from None
    except RecursionError:
        raise BadSetup("nesting: Lists are nested too deep. A game needs one level.") from None


def _explain(error: str, lines: list[str]) -> str:
    found = re.search(r"\(at line (\d+),", error)
    number = int(found[1]) if found else len("\n".join(lines).rstrip().split("\n"))
    if error.startswith(("Cannot overwrite", "Cannot declare")):
        advice = 'It repeats an earlier key or section. Make them one: 8 = ["wild", "skip"].'
    else:
        advice = next(said for slip, said in _ADVICE.items() if re.search(slip, lines[number - 1]))
    return f"line {number}: {advice}"
