"""One game at the terminal, from the deal until it ends or is left."""

import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path

from dozen.bots.names import level_of
from dozen.cli.terminal.display.board import Board
from dozen.cli.terminal.display.looks import Looks
from dozen.cli.terminal.display.screen import Screen
from dozen.cli.terminal.display.story import Story, worth_telling
from dozen.cli.terminal.interrupts import Interrupts
from dozen.cli.terminal.lineup import Lineup, saved_words
from dozen.cli.terminal.saves import Saver
from dozen.engine.errors import DozenError, IllegalMove, quote
from dozen.engine.state import State, View
from dozen.rulebook.python_files import file_of

_PACE = 0.45
# A search takes up to a second. A forced move takes as long, or its speed would give it away.
_PACE_WITH_SEARCH = 1.0
_RESULT_PAUSE = 1.5


class Match:
    """Holds the game, and is the only one to change it."""

    def __init__(self, state: State, lineup: Lineup, saver: Saver, screen: Screen) -> None:
        self.state = state
        self.lineup = lineup
        self.saver = saver
        self.screen = screen
        self.looks = Looks(state.rules.deck, lineup.names, screen.has_colour)
        self.story = Story(screen, self.looks)
        self.board = Board(screen, self.looks, lineup.levels, saved_words(saver.extra))
        self.interrupts = Interrupts()
        self._kept_at = -1  # the moves made at the last save between turns
        self._warned = False
        slow = lineup.person is None or lineup.searches
        self._pace = _PACE_WITH_SEARCH if slow else _PACE

    @property
    def view(self) -> View:
        return self.state.view(self.lineup.person)

    def play(self, moves: list[str]) -> None:
        """Make the person's moves, all or none."""
        with self.interrupts.held():
            self.state.play_batch(moves, self.lineup.person)

    def remember(self, words: str) -> None:
        """Keep the free text that came with the last move."""
        self.board.words[str(self.state.moves_made - 1)] = words
        self.saver.extra["words"] = self.board.words

    def play_for_bot(self, seat: int, move: str) -> None:
        try:
            with self.interrupts.held():
                self.state.play(move, seat)
        except IllegalMove as error:
            bot = quote(self.lineup.bots[seat])
            raise DozenError(f"The bot {bot} chose {quote(move)}: {error}") from None
        if self.state.to_move != seat:
            self.tell(pause=True)
            if self.lineup.person is None and self.screen.is_live and self.state.to_move == 0:
                self.board.draw(self.view.to_dict())  # once a lap, for someone watching
                self.screen.show("")

    def tell(self, pause: bool = False) -> None:
        """Tell what has happened since the last telling."""
        view = self.view
        if pause and self.screen.is_live and worth_telling(view, self.story.told):
            self.screen.pace(self._pace)
        told = self.story.catch_up(view)
        if any(entry["kind"] == "round" for entry in told) and not view.is_over:
            self.screen.pace(0)
            self.screen.pace(_RESULT_PAUSE)

    def save(self, path: Path | None = None) -> None:
        with self.interrupts.held():
            notes = self.saver.save(self.state.record(), path)
        self._report_save(notes)

    def keep(self) -> None:
        """Save between turns, in silence unless something is amiss."""
        if self._kept_at == self.state.moves_made or self.state.is_over:
            return
        self._kept_at = self.state.moves_made
        try:
            with self.interrupts.held():
                notes = self.saver.keep(self.state.record())
        except DozenError as error:
            notes, self._warned = [] if self._warned else [str(error)], True
        for note in notes:
            self.screen.say(note, "yellow")

    def leave(self) -> None:
        notes = self.saver.save_somewhere(self.state.record())
        with suppress(OSError):  # the terminal may be what has gone
            self.screen.show("")
            self._report_save(notes)

    def _report_save(self, notes: list[str]) -> None:
        for note in notes:
            self.screen.say(note, "yellow")
        path = str(self.saver.path)
        path = f"./{path}" if path.startswith("-") else path
        source = [file] if (file := file_of(self.state.game)) else []
        if self.state.is_over:
            self.screen.say("Saved. To see the game again:")
            self.screen.command(
                command_line(["dozen", "replay", path, *["--game"] * len(source), *source])
            )
            return
        words = [
            "dozen",
            "play",
            *source,
            "--resume",
            path,
            *["--watch"] * (self.lineup.person is None),
        ]
        bots = [bot for bot in self.lineup.bots if bot is not None]
        if None in map(level_of, bots):
            words += ["--bots", ",".join(bots)]
        self.screen.say("Saved. To resume:")
        self.screen.command(command_line(words))


def command_line(words: list[str]) -> str:
    """Quoted for this system's shells. Only double quotes suit both cmd and PowerShell."""
    if sys.platform == "win32":
        return " ".join(w if re.fullmatch(r"[\w./\\:-]+", w) else f'"{w}"' for w in words)
    return shlex.join(words)
