"""Names that nobody typed. They are stored in English, and shown in each reader's language."""

import re
from contextlib import suppress

from dozen.bots.cast import CAST
from dozen.engine.errors import BadSetup
from dozen.engine.words import joined, say, say_as
from dozen.lookup import registered_game

_OF_THE_CAROL = (
    say_as("a bot's name", "Partridge"),
    say_as("a bot's name", "Dove"),
    say_as("a bot's name", "Swan"),
    say_as("a bot's name", "Goose"),
    say_as("a bot's name", "Blackbird"),
    say_as("a bot's name", "Hen"),
    say_as("a bot's name", "Piper"),
    say_as("a bot's name", "Drummer"),
)
EXTRAS = (  # none of these is a character
    say_as("a bot's name", "Wren"),
    say_as("a bot's name", "Finch"),
    say_as("a bot's name", "Heron"),
    say_as("a bot's name", "Lark"),
    say_as("a bot's name", "Robin"),
    say_as("a bot's name", "Owl"),
    say_as("a bot's name", "Swift"),
    say_as("a bot's name", "Crane"),
    say_as("a bot's name", "Tern"),
    say_as("a bot's name", "Rook"),
)
BOTS = (*_OF_THE_CAROL, *EXTRAS[:4])

_BY_ENGLISH = {name: name for name in (*(each.name for each in CAST), *BOTS, *EXTRAS)}
_NUMBERED = re.compile(r"(.+) ([1-9][0-9]{0,2})")


def blank(number: int) -> str:
    """For someone who gives no name."""
    return say("Player {number}", number=number)


def worded_name(stored: str, *, is_bot: bool = False) -> str:
    """The same text, as a message if it is one of these names. A person called Robin stays so."""
    if numbered := _NUMBERED.fullmatch(stored):
        if stored == blank(int(numbered[2])):
            return blank(int(numbered[2]))
        if is_bot:
            return joined(" ", [worded_name(numbered[1], is_bot=True), numbered[2]])
    return _BY_ENGLISH.get(stored, stored) if is_bot else stored


def worded_title(game: str, stored: str) -> str:
    """The same text, as a message if the installed game of that id has it."""
    with suppress(BadSetup):
        if (title := registered_game(game).title) == stored:
            return title
    return stored
