"""The person's side of a match: the prompt, and all that can be typed at it."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from rich.table import Table
from rich.text import Text

from dozen.bots.coach import hint
from dozen.cli.terminal.display.menu import Item, build_menu, draw_menu
from dozen.cli.terminal.display.screen import flow
from dozen.cli.terminal.display.story import worth_telling
from dozen.cli.terminal.game_list import show_rules
from dozen.cli.terminal.match import Match
from dozen.cli.terminal.typed_turn import read_turn
from dozen.engine.errors import DozenError, IllegalMove
from dozen.engine.state import State
from dozen.engine.text.shapes import ViewJson

_PICK = re.compile(r"#?([0-9]{1,6})[.)]?")
_ALIASES = {"?": "help", "q": "quit", "exit": "quit", "undo": "back", "hand": "table"}
_LOG_LINES = 40
_HELP = {
    "2": "Pick a move by its number.",
    "9s 9d 7d": "Type a whole turn on one line; its closing done is implied.",
    "8s hearts": "A card or a suit alone will do, wherever only one move uses it.",
    "7h call": "Make a call in the same breath, if it turns out to be owed.",
    "hint": "Ask the coach for a good turn, and why. Ask again for the numbers.",
    "back": "Take back your last step, if it showed you nothing new.",
    "table": "Show the table again.",
    "log": "Show what has happened lately.",
    "rules": "Show the rules of this game.",
    "step": "Be asked whenever you could move out of turn. Again turns it off.",
    "save [FILE]": "Save the game, and play on.",
    "quit": "Save the game, and leave. So do Ctrl-C and Ctrl-D.",
}


class Quit(Exception):
    """The person is leaving."""


class Prompter:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.screen = match.screen
        self._is_stepping = self._knows_stepping = False
        self._earlier: list[State] = []  # the state before each step that can be taken back
        self._steps: tuple[str, ...] = ()
        self._menu: dict[int, Item] = {}
        self._on_enter: list[str] = []
        self._advice: list[str] = []
        self._may_wait = False
        self._drawn_at = -1  # the moves made when the person last moved
        self._waited_at = -1  # and when they last let play go on
        self._commands: dict[str, Callable[[], None]] = {
            "help": self._help,
            "hint": self._hint,
            "back": self._back,
            "table": self._draw_all,
            "log": self._log,
            "rules": lambda: show_rules(self.screen, match.state.rules.setup),
            "step": self._step,
            "quit": self._quit,
        }
        self.screen.completions = self._completions

    def act(self, may_wait: bool) -> bool:
        """Ask until the person has made a whole batch of moves (True) or lets play go on."""
        self.match.keep()
        moved = self._take_turn(may_wait)
        self.match.keep()
        return moved

    def _take_turn(self, may_wait: bool) -> bool:
        self._may_wait, self._earlier, self._steps, self._advice = may_wait, [], (), []
        self.match.tell()
        shown = self.match.view.to_dict()
        if not may_wait and [choice["role"] for choice in shown["choices"]] == ["done"]:
            self.match.play(shown["moves"])
            return True
        if self._waited_at == self.match.state.moves_made:
            self.screen.say("Nobody moves.")
        elif self._drawn_at == self.match.state.moves_made:
            self.match.board.draw_cards(shown)
        else:
            self.match.board.draw(shown)
        self._offer()
        while True:
            line = self.screen.ask()
            try:
                moves = self._understand(line)
                if moves is None:
                    self._waited_at = self.match.state.moves_made
                    return False
                if moves and self._make(moves):
                    return True
            except DozenError as error:
                self.screen.show(self.match.looks.words(str(error), "yellow"), indent=2)

    def wants_a_say(self) -> bool:
        """Whether to stop for a move out of turn. The first time, says how to have that."""
        if not self._knows_stepping:
            self._knows_stepping = True
            self.screen.say("(This game has moves out of turn. To be asked, type step.)", "dim")
        return self._is_stepping

    def _understand(self, line: str) -> list[str] | None:
        """The moves that a line asks for: none if it was a command, None to let play go on."""
        word, _, rest = line.partition(" ")
        command = _ALIASES.get(line.casefold(), line.casefold())
        if command in self._commands:
            self._commands[command]()
        elif word.casefold() == "save":
            self._save(rest.strip().strip("\"'"))
        elif not line and (self._advice or self._on_enter):
            return self._advice or self._on_enter
        elif command in ("", "wait") and self._may_wait and not self._earlier:
            return None
        elif not line:
            self._offer()
        elif (pick := _PICK.fullmatch(line)) and int(pick[1]) in self._menu:
            return self._pick(self._menu[int(pick[1])])
        elif pick and pick[1] not in self.match.state.rules.numbers:
            raise IllegalMove(f"There is no number {pick[1]} on the menu.")
        else:
            return read_turn(self.match.view, line, self.match.lineup.names)
        return []

    def _pick(self, item: Item) -> list[str]:
        if item.steps:
            self._steps = item.steps
            self._offer()
        return list(item.moves)

    def _make(self, moves: list[str]) -> bool:
        """Make moves, and return whether they ended a batch."""
        match = self.match
        view, ends, words = match.view, False, ""
        for move in moves:
            choice = next((c for c in view.to_dict()["choices"] if c["move"] == move), None)
            if choice and choice["role"] == "words":
                words = self.screen.ask("In your own words: ")
            if ends := choice is None or choice["ends_batch"]:
                break
            view = view.after([move])
        if not ends and view.legal_moves == ["done"]:
            moves, ends = [*moves, "done"], True
        before = match.state.clone()
        match.play(moves)
        if words:
            match.remember(words)
        self._drawn_at, self._steps, self._advice = match.state.moves_made, (), []
        if match.state.table.round != before.table.round:
            self._drawn_at = -1
        match.tell()
        if not ends:
            self._earlier.append(before)
            match.board.draw_cards(match.view.to_dict())
            self._offer()
        return ends

    def _offer(self) -> None:
        view, looks = self.match.view, self.match.looks
        shown = view.to_dict()
        self._menu = build_menu(view, shown, self._steps)
        self._on_enter = shown["suggestion"]
        lines = [Text(), looks.words(self._question(shown), "bold")]
        if self._on_enter:
            after = view.after(self._on_enter).to_dict()["zones"]
            melds = [z for z in after if z["layout"] == "meld" and z not in shown["zones"]]
            ready = [Text("Ready arrangement:"), *map(self.match.board.meld, melds)]
            lines.append(flow(ready, self.screen.width - 2))
        lines.extend(draw_menu(self._menu, looks, self.screen.width - 2))
        if self._advice:
            lines.append(Text(f"Enter plays the hint: {', '.join(self._advice)}", "dim"))
        elif self._may_wait and not self._earlier:
            lines.append(Text("Enter lets play go on.", "dim"))
        elif self._on_enter:
            lines.append(Text("Enter takes the ready arrangement; back changes your mind.", "dim"))
        elif silent := [each["move"] for each in shown["choices"] if each["role"] == "let go"]:
            self._on_enter = silent
            lines.append(Text("Enter lets it go.", "dim"))
        elif len(shown["moves"]) == 1:
            self._on_enter = shown["moves"]
            lines[-1].append("   (or Enter)", "dim")
        self.screen.show(*lines, indent=2)

    def _question(self, shown: ViewJson) -> str:
        debtor, prompt = shown["owes_call"], shown["prompt"]
        if self._steps:
            return " ".join(self._steps) + "…"
        if shown["to_move"] is None:
            return "Is it your turn? Only the dealer knows. A move out of turn may cost a card."
        if debtor is None or (prompt and shown["moves"] == ["call"]):
            return prompt or "It is not your turn, but you may move."
        if debtor == shown["seat"]:
            return f"You owe a call. Make it before you are caught! {prompt}"
        return f"{{{debtor}}} owes a call, and has not made it. {prompt}"

    def _help(self) -> None:
        table = Table.grid(padding=(0, 3))
        for typed, meaning in _HELP.items():
            table.add_row(Text(typed, "cyan"), meaning)
        self.screen.show(table, indent=2)
        self._offer()

    def _hint(self) -> None:
        advice = hint(self.match.view)
        words = advice.text if self._advice else f"{advice.label}: {advice.why}"
        self._advice = advice.moves
        self.screen.show(self.match.looks.words(words, "green"), indent=2)
        self.screen.say(f"Enter plays it: {', '.join(self._advice)}", "dim")

    def _back(self) -> None:
        self._advice = []
        if self._steps:
            self._steps = self._steps[:-1]
        elif self._earlier:
            self.match.state = self._earlier.pop()
            self.match.story.told = self.match.view.log_length
            self.screen.say("Taken back.")
            self.match.board.draw_cards(self.match.view.to_dict())
        else:
            raise IllegalMove("There is nothing to take back: a finished move stands.")
        self._offer()

    def _draw_all(self) -> None:
        self.match.board.draw(self.match.view.to_dict())
        self._offer()

    def _log(self) -> None:
        view = self.match.view
        self.match.story.tell(worth_telling(view)[-_LOG_LINES:], view)

    def _step(self) -> None:
        self._is_stepping, self._knows_stepping = not self._is_stepping, True
        stops = "whenever you could move out of turn" if self._is_stepping else "only for your turn"
        self.screen.say(f"Play now stops {stops}.")

    def _save(self, name: str) -> None:
        self.match.save(Path(os.path.expanduser(name)) if name else None)
        self._earlier = []  # what is written down stands

    def _quit(self) -> None:
        raise Quit

    def _completions(self) -> list[str]:
        moves = self.match.view.legal_moves
        return [*self._commands, "save", *" ".join(moves).lower().split()]
