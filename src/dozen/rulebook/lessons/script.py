"""A lesson as its file gives it. docs/inventing/lessons.md describes the format."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from dozen.engine.errors import BadSetup, DozenError, quote, suggest
from dozen.engine.game import Game, Setup
from dozen.engine.rules import Rules, rules_for
from dozen.engine.state import checked_seat
from dozen.engine.words import written
from dozen.rulebook.lessons.deal import Arrangement
from dozen.rulebook.lessons.sights import Sight, triggers

LARGEST_LESSON = 256 * 1024
LONGEST_LINE = 4000  # tomllib's work grows with the square of a dotted key's length

# Each table's keys. A key that is left out has this value, and one that is given has its type.
_LESSON = {"players": 0, "seat": 0, "options": {}, "shuffle": [], "step": [], "sight": []}
_SHUFFLE = {"hands": [], "top": ""}
_STEP = {
    "say": "",
    "show": "",
    "point": "",
    "play": "",
    "why": "",
    "wrong": {},
    "then": "",
    "any_order": False,
    "unaided": False,
    "skip": False,
}
_SIGHT = {"title": "", "say": "", "note": "", "move": "", "show": ""}
_TYPES = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}


@dataclass(frozen=True)
class Step:
    say: str
    show: list[str]
    """Cards to picture beside the words."""
    point: str
    """A zone to light up."""
    play: list[str]
    """The learner's moves. A step with none is read, and left with a button."""
    any_order: bool
    unaided: bool
    """Whether the learner has to find the move, with nothing lit up."""
    why: str
    wrong: dict[str, str]
    """The reasons against other legal moves. `why` serves for the rest."""
    then: list[tuple[int | None, str]]
    """The moves that follow, each with its seat unless that is the seat to move."""
    skip: bool
    """Whether those go by unseen, and may include the learner's."""


@dataclass(frozen=True)
class Lesson:
    setup: Setup
    seat: int
    shuffles: list[Arrangement]
    steps: list[Step]
    sights: list[Sight]


@contextmanager
def within(place: str) -> Iterator[None]:
    """Say where in a lesson any refusal arose."""
    try:
        yield
    except DozenError as error:
        raise BadSetup(f"{place}: {error}") from None


def parse_lesson(game: Game, text: str | bytes) -> Lesson:
    """Every name in it is checked. Whether its moves are legal shows only when it is played."""
    given = _filled(_read_toml(text), _LESSON)
    setup = game.setup(given["players"] or None, given["options"])
    rules = rules_for(setup)
    parts: dict[str, list[Any]] = {"shuffle": [], "step": [], "sight": []}
    for name, read in (("shuffle", _shuffle), ("step", _step), ("sight", _sight)):
        for number, table in enumerate(given[name], 1):
            with within(f"{name} {number}"):
                parts[name].append(read(rules, table))
    steps = parts["step"]
    if not steps:
        raise BadSetup("It has no [[step]].")
    if steps[-1].play or steps[-1].then:
        raise BadSetup("The last step closes the lesson, so it has neither `play` nor `then`.")
    seat = checked_seat(given["seat"], setup.players)
    return Lesson(setup, seat, parts["shuffle"], steps, parts["sight"])


def _read_toml(text: str | bytes) -> dict[str, Any]:
    if len(text) > LARGEST_LESSON:
        raise BadSetup(f"A lesson is at most {LARGEST_LESSON >> 10} KiB; this is larger.")
    try:
        words = text if isinstance(text, str) else text.decode("utf-8-sig")
        for number, line in enumerate(words.split("\n"), 1):
            if len(line) > LONGEST_LINE:
                raise BadSetup(f"Line {number} is over {LONGEST_LINE} characters. Break it up.")
        return tomllib.loads(words)
    except UnicodeDecodeError:
        raise BadSetup("It is not UTF-8 text.") from None
    except tomllib.TOMLDecodeError as error:
        raise BadSetup(f"It is not TOML. {error}.") from None
    except RecursionError:
        raise BadSetup("Its lists are nested too deep. A lesson needs one level.") from None


def _shuffle(rules: Rules, table: object) -> Arrangement:
    given = _filled(table, _SHUFFLE)
    if len(given["hands"]) not in (0, rules.players):
        raise BadSetup(f"`hands` lists {len(given['hands'])} hands for {rules.players} players.")
    return Arrangement(
        [_cards(rules, hand) for hand in given["hands"]], _cards(rules, given["top"])
    )


def _step(rules: Rules, table: object) -> Step:
    given = _filled(table, _STEP, needs="say")
    if given["point"]:
        _known("zone", given["point"], [zone.name for zone in rules.zones])
    given["show"] = [rules.deck.names[card] for card in _cards(rules, given["show"])]
    given["play"] = [_move(rules, move) for move in _listed(given["play"])]
    given["wrong"] = {
        _move(rules, move): written(_text(why)) for move, why in given["wrong"].items()
    }
    given["then"] = [_seated_move(rules, move) for move in _listed(given["then"])]
    given["say"], given["why"] = written(given["say"]), written(given["why"])
    return Step(**given)


def _sight(rules: Rules, table: object) -> Sight:
    given = _filled(table, _SIGHT, needs="title")
    if bool(given["note"]) == bool(given["move"]):
        raise BadSetup("It needs either a `note` or a `move` to set it off.")
    notes, moves = triggers(rules)
    starts = _listed(given["move"])
    show = given["show"].split() or [name for name in starts if name in rules.deck.numbers]
    if show == ["any"]:
        show = rules.deck.names
    for name in show:
        _known("card or option", name, [*rules.deck.names, *rules.setup.options])
    return Sight(
        written(given["title"]),
        written(given["say"]),
        [_known("note with a sentence", name, notes) for name in _listed(given["note"])],
        [_known("move that starts with", word, moves) for word in starts],
        show,
    )


def _filled(table: object, blank: dict[str, Any], needs: str = "") -> dict[str, Any]:
    if not isinstance(table, dict):
        raise BadSetup(f"It should be a table of keys, not {quote(table)}.")
    for key, value in table.items():
        wanted = type(blank[_known("key", key, list(blank))])
        if type(value) is not wanted:
            raise BadSetup(f"`{key}` should be {_TYPES[wanted]}, not {quote(value)}.")
    if needs and not table.get(needs, "").strip():
        raise BadSetup(f"It needs `{needs}`.")
    return blank | table


def _known(what: str, name: str, names: list[str]) -> str:
    if name not in names:
        raise BadSetup(f"There is no {what} {quote(name)}. {suggest(name, names)}")
    return name


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise BadSetup(f"There should be text in quotes, not {quote(value)}.")
    return value


def _listed(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def _cards(rules: Rules, names: object) -> list[int]:
    deck = rules.deck
    return [deck.numbers[_known("card", name, deck.names)] for name in _text(names).split()]


def _move(rules: Rules, text: str) -> str:
    return rules.texts[rules.read_move(text)]


def _seated_move(rules: Rules, text: str) -> tuple[int | None, str]:
    seat, colon, move = text.partition(":")
    if colon and seat.isdecimal():
        return checked_seat(int(seat), rules.players), _move(rules, move)
    return None, _move(rules, text)
