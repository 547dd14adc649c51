"""A game's lesson, which needs no table, and the notes that a table shows at first sight."""

from dataclasses import asdict
from typing import Annotated

from dozen.api.callers import Caller, Visit
from dozen.api.operation import Json, command, query
from dozen.engine.errors import BadSetup
from dozen.engine.words import say
from dozen.host.errors import BadField, NotFound
from dozen.host.fields import within
from dozen.rulebook.lessons.attempt import Attempt
from dozen.rulebook.lessons.shelf import lesson_of, sights_of


@query("games/{game}/lesson")
async def open_lesson(caller: Caller, game: str, step: int = 0) -> Json:
    """The lesson's table as a step begins. Nothing is stored.

    The answer has `steps` (how many), `options` and a `frame`. A frame has `view`, `log`,
    `log_length` and `fresh`, as a table does. Its `step` is null while others are still to move,
    and otherwise has `number`, `say`, `show`, `point`, `unaided`, `made` and `remaining`.
    """
    attempt = _attempt(caller, game, step)
    lesson = attempt.lesson
    return {"steps": len(lesson.steps), "options": lesson.setup.options, "frame": _frame(attempt)}


@command("games/{game}/lesson/moves", repeatable=True)
async def move_in_lesson(
    caller: Caller,
    game: str,
    step: int,
    moves: Annotated[list[str], "Your moves. With none, a step that is only read goes on."],
    made: Annotated[list[str] | None, "Those that you have made in this step already."] = None,
) -> Json:
    """What your moves lead to, in frames. A wrong one is refused with the reason.

    The answer has `frames`, one for each seat that then moves.
    """
    attempt = _attempt(caller, game, step)
    if step == len(attempt.lesson.steps) - 1:
        raise BadField(say("The lesson is over."), code="lesson_over")
    for move in made or []:
        attempt.make(move)
    seen = attempt.view.log_length
    for index, move in enumerate(moves):
        # As in any batch, a closing call that is not owed is let go.
        if not (index and move == "call" and move not in attempt.view.legal_moves):
            attempt.make(move)
    frames: list[Json] = []
    skips = attempt.step.skip and not attempt.remaining
    if not attempt.remaining:
        for _ in attempt.go_on():
            if attempt.view.log_length > seen:
                frames.append(_frame(attempt, seen) | {"step": None})
                seen = attempt.view.log_length
    return {"frames": [*frames, _frame(attempt, None if skips else seen)]}


@query("tables/{id}/sights")
async def first_sights(visit: Visit) -> Json:
    """What to say the first time that each special card or rule of this table acts.

    Each of `sights` has an `id` that is the same in every language, `title`, `say`, `show`, and
    the `notes` and `moves` that set it off.
    """
    sights = sights_of(visit.table.setup)
    return {"sights": [asdict(sight) | {"id": str(sight.title)} for sight in sights]}


def _attempt(caller: Caller, name: str, step: int) -> Attempt:
    try:
        game = caller.lobby.offered(name)
    except BadSetup as error:
        raise NotFound(str(error), code="no_game") from None
    lesson = lesson_of(game)
    if lesson is None:
        raise NotFound(say("{game} has no lesson.", game=game.title), code="no_lesson")
    return Attempt(lesson, within("step", step, 0, len(lesson.steps) - 1))


def _frame(attempt: Attempt, since: int | None = None) -> Json:
    """With no `since`, the frame does not follow from the last, and has the whole log."""
    view, step = attempt.view, attempt.step
    return {
        "view": view.to_dict(),
        "log": view.log(since or 0),
        "log_length": view.log_length,
        "fresh": since is None,
        "step": {
            "number": attempt.number,
            "say": step.say,
            "show": step.show,
            "point": step.point or None,
            "unaided": step.unaided,
            "made": list(attempt.made),
            "remaining": attempt.remaining,
        },
    }
