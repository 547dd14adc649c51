"""What a game's author wrote: its rules page, and the facts at the head of it."""

import re
import tomllib
from dataclasses import dataclass
from functools import lru_cache
from importlib import resources
from typing import Any

from dozen.engine.errors import BadSetup, quote, suggest
from dozen.engine.game import Game
from dozen.engine.words import written
from dozen.rulebook.python_files import beside

WEIGHTS = ("light", "medium", "heavy")
_FACTS = re.compile(r"\+\+\+\n(.*?)^\+\+\+\n", re.DOTALL | re.MULTILINE)
# A line such as `<!-- eights.md -->` stands for that file of the families.
_INCLUDE = re.compile(r"^<!-- ([a-z_]+\.md) -->\n", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    text: str
    is_template: bool = False
    weight: str = ""
    also_called: tuple[str, ...] = ()
    mild_title: str = ""
    """What the family setting calls the game."""
    best_with: tuple[int, ...] = ()
    """The fewest and the most players that the inventor recommends."""
    start_here: str = ""
    """Why a newcomer might begin with this game."""
    aid: tuple[str, ...] = ("You need", "The deal", "Scoring")
    """The sections that follow the summary on the printed player aid."""


def facts_of(game: Game) -> dict[str, Any]:
    """What a lobby shows. One game's broken page must not close it: opening the page says why."""
    try:
        source = source_of(game)
    except (BadSetup, UnicodeError):
        source = Source("")
    return {
        "weight": source.weight or None,
        "also_called": list(map(written, source.also_called)),
        "mild_title": written(source.mild_title) or None,
        "mild_id": source.mild_title.lower() or None,
        "best_with": list(source.best_with) or None,
        "start_here": written(source.start_here) or None,
    }


@lru_cache(maxsize=64)
def source_of(game: Game) -> Source:
    text = "" if callable(game.page) else game.page or _page_file(game)
    if head := _FACTS.match(text):
        return Source(text[head.end() :], True, **_read_facts(game, head[1]))
    return Source(text)


def _page_file(game: Game) -> str:
    file = beside(game, ".md")
    if not file.is_file():
        return ""
    families = resources.files("dozen.rulebook.families")
    return _INCLUDE.sub(
        lambda found: (families / found[1]).read_text("utf-8"), file.read_text("utf-8-sig")
    )


def _is_list_of(kind: type, value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, kind) for each in value)


_CHECKS: dict[str, tuple[str, Any]] = {
    "weight": ("light, medium or heavy", lambda value: value in WEIGHTS),
    "also_called": ("a list of names", lambda value: _is_list_of(str, value)),
    "mild_title": ("one word", lambda value: isinstance(value, str) and value.isalnum()),
    "best_with": ("[fewest, most]", lambda value: _is_list_of(int, value) and len(value) == 2),
    "start_here": ("a sentence", lambda value: isinstance(value, str)),
    "aid": ("a list of headings", lambda value: _is_list_of(str, value)),
}


def _read_facts(game: Game, text: str) -> dict[str, Any]:
    fault = f"The facts at the head of {game.title}'s rules page are wrong."
    try:
        facts = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadSetup(f"{fault} {error}.") from None
    for key, value in facts.items():
        if key not in _CHECKS:
            raise BadSetup(f"{fault} There is no fact {quote(key)}. {suggest(key, _CHECKS)}")
        wanted, is_right = _CHECKS[key]
        if not is_right(value):
            raise BadSetup(f"{fault} {key} is {wanted}, not {quote(value)}.")
    return {key: tuple(value) if isinstance(value, list) else value for key, value in facts.items()}
