"""What Dozen's own bots are called."""

import re
from functools import lru_cache
from typing import Any

from dozen.engine.errors import BadSetup, quote
from dozen.engine.words import say, say_as

KINDS = ("random", "level:1", "level:2", "level:3", "smart", "search")
"""The weakest first, so that each level is at its own number."""
LEVELS = range(1, len(KINDS))
NEWCOMERS_BOT = "level:2"

_OTHER_NAMES = {"easy": "random", "medium": "smart", "hard": "search"}
_LEVEL = re.compile(r"level(?:\s*:\s*(?P<any>.*)|[\s_-]*(?P<digits>[0-9]*))", re.DOTALL)


def split_name(name: object) -> tuple[str, str | None]:
    """The kind of bot, which is in `KINDS` if it is Dozen's, and what follows the colon."""
    if not isinstance(name, str):
        raise BadSetup(f"A bot's name is text, such as 'smart', not {quote(name)}.")
    if found := _LEVEL.fullmatch(name.casefold().strip()):
        number = found["any"] or found["digits"]
        if number not in map(str, LEVELS):
            raise BadSetup(f"There is no bot {quote(name)}. The levels are level:1 to level:5.")
        return KINDS[int(number)], None
    kind, colon, written = (part.strip() for part in name.casefold().partition(":"))
    return _OTHER_NAMES.get(kind, kind), written if colon else None


@lru_cache(maxsize=256)
def level_of(name: str) -> int | None:
    """A bot's level, with 0 for `random` and None for a bot that is not Dozen's."""
    try:
        kind, _ = split_name(name)
    except BadSetup:
        return None
    return KINDS.index(kind) if kind in KINDS else None


def plain_name(name: str) -> str:
    """One spelling for a name of Dozen's, however it was typed. Any other name is left alone."""
    if level_of(name) is None:
        return name
    if _LEVEL.fullmatch(name.casefold().strip()):
        return f"level:{level_of(name)}"
    kind, written = split_name(name)
    return kind if written is None else f"{kind}:{''.join(written.split())}"


def label_of(name: str) -> str:
    """What a table calls one of Dozen's bots, or "" for any other."""
    level = level_of(name)
    if level is None:
        return ""
    return say("Level {level}", level=level) if level else say_as("a bot's level", "Random")


def listed_levels() -> list[dict[str, Any]]:
    """The bots that a lobby offers. `also` has the other name of the same bot."""
    names = {level: f"level:{level}" for level in LEVELS}
    return [
        {
            "name": name,
            "level": label_of(name),
            "number": level,
            "also": [] if KINDS[level] == name else [KINDS[level]],
        }
        for level, name in names.items()
    ]
