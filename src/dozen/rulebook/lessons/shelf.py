"""Finding the lesson that a game brings."""

from functools import lru_cache
from importlib.resources.abc import Traversable

from dozen.engine.errors import BadSetup
from dozen.engine.game import Game, Setup
from dozen.rulebook.lessons.attempt import Attempt
from dozen.rulebook.lessons.script import LARGEST_LESSON, Lesson, parse_lesson, within
from dozen.rulebook.lessons.sights import Sight, sights_at
from dozen.rulebook.python_files import beside

SUFFIX = ".lesson.toml"


def has_lesson(game: Game) -> bool:
    return bool(game.lesson) or beside(game, SUFFIX).is_file()


def lesson_of(game: Game) -> Lesson | None:
    """The game's lesson, which has been played through once to check it."""
    if not has_lesson(game):
        return None
    return _checked(game, game.lesson or read_lesson_file(beside(game, SUFFIX)))


def read_lesson_file(file: Traversable) -> bytes:
    """Enough of it to tell whether it is too large."""
    try:
        with file.open("rb") as opened:
            return opened.read(LARGEST_LESSON + 1)
    except OSError as error:
        raise BadSetup(f"Can't read {str(file)!r}: {error.strerror}.") from None


def sights_of(setup: Setup) -> list[Sight]:
    lesson = lesson_of(setup.game)
    return sights_at(setup, lesson.sights if lesson else [])


@lru_cache(maxsize=64)
def _checked(game: Game, text: str | bytes) -> Lesson:
    with within(f"The lesson for {game.title} is faulty"):
        lesson = parse_lesson(game, text)
        Attempt(lesson, len(lesson.steps) - 1)
    return lesson
