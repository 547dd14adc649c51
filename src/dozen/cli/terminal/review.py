"""Looking back at a game: its story, and the coach's review of one seat."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from rich.progress import BarColumn, MofNCompleteColumn, Progress
from rich.text import Text

from dozen.bots.coach.reviews import reviews_so_far
from dozen.cli.terminal.display.board import Board
from dozen.cli.terminal.display.looks import Looks
from dozen.cli.terminal.display.screen import Screen
from dozen.cli.terminal.display.story import Story
from dozen.cli.terminal.lineup import saved_names
from dozen.cli.terminal.saves import load
from dozen.engine.records.record import Record

_HEIGHT = 8
_BLOCKS = " ▁▂▃▄▅▆▇█"
_AXIS = {_HEIGHT - 1: "100% ┤", _HEIGHT // 2 - 1: " 50% ┤"}
_MARGIN = "     │"


def show_replay(file: Path, as_json: bool, seat: int | None) -> None:
    state, extra = load(file)
    view = state.view(seat)
    if as_json:
        summary = {
            "game": state.game.id,
            "players": state.players,
            "options": state.options,
            "moves": state.moves_made,
            "to_move": state.to_move,
            "is_over": state.is_over,
            "cut_off": state.cut_off,
            "scores": state.scores,
            "winners": state.winners,
        }
        if seat is not None:
            summary["review"] = _review(state.record(), seat)
        print(json.dumps(summary), flush=True)
        return
    screen = Screen()
    looks = Looks(state.rules.deck, saved_names(extra, state.players), screen.has_colour)
    story, shown = Story(screen, looks), view.to_dict()
    heading = f"{state.game.title}: {state.players} players, {state.moves_made} moves"
    screen.say(heading, "bold yellow")
    if seat is None:
        story.catch_up(view)
    if state.is_over:
        story.conclude(shown)
    elif seat is None:
        Board(screen, looks, [""] * state.players, {}).draw(shown)
        screen.say("The game is not over. To play on, use: dozen play --resume FILE")
    if seat is not None:
        show_review(screen, looks, state.record(), seat)


def show_review(screen: Screen, looks: Looks, record: Record, seat: int) -> None:
    screen.say("The coach is going over the game…", "dim")
    review = _watched_review(screen, record, seat) if screen.is_live else _review(record, seat)
    costliest, is_whole = review["costliest"], review["examined"] == review["decisions"]
    heading = f"The chance of winning for {{{seat}}}, by what could be known at the time"
    if review["chances"]:
        screen.show("", looks.words(heading, "bold"), indent=2)
    marks = [mistake["move"] for mistake in costliest]
    screen.show(*chart(review["chances"], marks, screen.width - 10), "", indent=2)
    if not is_whole:
        seen = f"{review['examined']:,} of this seat's {review['decisions']:,} turns"
        screen.say(f"The coach has looked at only {seen}, spread over the game.", "yellow")
    none = "The coach found no costly move" + ("." if is_whole else " among them.")
    screen.say("The costliest moves" if costliest else none, "bold")
    for rank, mistake in enumerate(costliest, 1):
        cost = f", which cost about {mistake['cost']:.0%} of a win"
        _show_move(screen, looks, f"{rank}) Move {mistake['move'] + 1}{cost}", mistake)
    if good := review["best"]:
        screen.say("A good move", "bold")
        _show_move(screen, looks, f"Move {good['move'] + 1}", good)


def _show_move(screen: Screen, looks: Looks, where: str, move: dict[str, Any]) -> None:
    screen.say(where, "yellow")
    screen.show(looks.words(move["text"]), looks.words(move["why"], "green"), indent=5)


def chart(chances: list[dict[str, Any]], marks: list[int], width: int) -> list[Text]:
    """An area chart of chances over the game's moves, with `marks` numbered beneath it."""
    if not chances:
        return []
    first, last = chances[0]["move"], chances[-1]["move"]
    width = max(width, 10)

    def column_of(move: int) -> int:
        return min(max(0, (move - first) * width // (last - first + 1)), width - 1)

    # Each chance holds until the next; the last one has the last column in any case.
    by_column = {column_of(point["move"]): point["chance"] for point in chances}
    by_column[width - 1] = chances[-1]["chance"]
    eighths: list[int] = []
    for column in range(width):
        known = column in by_column
        eighths.append(round(by_column[column] * 8 * _HEIGHT) if known else eighths[-1])

    lines = []
    for row in reversed(range(_HEIGHT)):
        blocks = "".join(_BLOCKS[min(max(height - 8 * row, 0), 8)] for height in eighths)
        lines.append(Text.assemble((_AXIS.get(row, _MARGIN), "dim"), (blocks, "cyan")))
    axis = [Text("─", "dim") for _ in range(width)]
    for rank, move in enumerate(marks, 1):
        free = [column for column in range(width) if axis[column].plain == "─"]
        axis[min(free, key=lambda x: abs(x - column_of(move)))] = Text(str(rank), "bold yellow")
    ends = f"move {first + 1}", f"move {last + 1}"
    lines.append(Text.assemble(("  0% └", "dim"), *axis))
    lines.append(Text(" " * len(_MARGIN) + ends[0] + ends[1].rjust(width - len(ends[0])), "dim"))
    return lines


def _review(record: Record, seat: int) -> dict[str, Any]:
    *_, found = reviews_so_far(record, seat)
    return found.to_dict()


def _watched_review(screen: Screen, record: Record, seat: int) -> dict[str, Any]:
    pieces = reviews_so_far(record, seat)
    found = next(pieces)
    columns = BarColumn(), MofNCompleteColumn(), "turns. Ctrl-C shows what has been found so far."
    with (
        suppress(KeyboardInterrupt),
        Progress(*columns, console=screen.console, transient=True) as bar,
    ):
        task = bar.add_task("", total=found.planned)
        for found in pieces:
            bar.update(task, completed=found.examined)
    return found.to_dict()
