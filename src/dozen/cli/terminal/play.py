"""`dozen play`: setting a game up, and deciding who is asked for the next move."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import typer
from rich.text import Text

from dozen import new
from dozen.bots.catalogue import check_fit
from dozen.bots.names import NEWCOMERS_BOT
from dozen.cli.terminal.display.screen import Screen
from dozen.cli.terminal.display.story import worth_telling
from dozen.cli.terminal.game_list import pick_game
from dozen.cli.terminal.lineup import PERSON, Lineup, saved_bots, was_watched
from dozen.cli.terminal.match import Match
from dozen.cli.terminal.person import Prompter, Quit
from dozen.cli.terminal.review import show_review
from dozen.cli.terminal.saves import Saver, load
from dozen.engine.errors import BadSetup
from dozen.engine.game import Game
from dozen.engine.options import Value
from dozen.engine.state import State
from dozen.lookup import find_game

_RECAP = 12
_INTERRUPTED = 130


@dataclass(frozen=True)
class Wishes:
    """What the command line asks for."""

    game: str | None
    players: int | None
    options: dict[str, str]
    quick: bool
    bots: str | None
    seed: int | None
    save: Path | None
    watch: bool

    def options_for(self, game: Game) -> dict[str, Value]:
        return {**(game.quick if self.quick else {}), **self.options}

    def lineup(self, state: State, usual: str = NEWCOMERS_BOT) -> Lineup:
        bots = usual if self.bots is None else self.bots
        lineup = Lineup.of(bots, state.players, self.watch, self.seed)
        check_fit(lineup.driver.players, state.rules.setup)
        return lineup


def play_new(wishes: Wishes) -> None:
    screen, saver = Screen(), Saver(wishes.save, {})
    game = pick_game(screen) if wishes.game is None else find_game(wishes.game)
    if game is not None:
        state = new(game, wishes.players, wishes.options_for(game), wishes.seed)
        _run(Match(state, wishes.lineup(state), saver, screen))


def play_saved(file: Path, wishes: Wishes) -> None:
    asked = None if wishes.game is None else find_game(wishes.game)  # its record may need it
    state, extra = load(file, wishes.seed)
    _check_agrees(state, asked, wishes)
    usual = saved_bots(extra, state.players, wishes.watch) if wishes.bots is None else wishes.bots
    # What bots make of a person's game is another game, and never replaces theirs unasked.
    taken_over = wishes.watch and not was_watched(extra)
    if taken_over:
        extra.pop("names", None)
    saver = Saver(wishes.save, extra)
    if wishes.save is None and not state.is_over and not taken_over:
        saver.path = file
    _run(Match(state, wishes.lineup(state, usual), saver, Screen()))


def _check_agrees(state: State, asked: Game | None, wishes: Wishes) -> None:
    game = state.game
    if asked is not None and asked.id != game.id:
        raise BadSetup(f"The saved game is {game.title}, not {asked.title}.")
    if wishes.players not in (None, state.players):
        raise BadSetup(f"The saved game has {state.players} players, not {wishes.players}.")
    for key, value in game.setup(state.players, state.options | wishes.options_for(game)).values:
        if value != state.options[key]:
            raise BadSetup(f"The saved game has {key}={state.options[key]}, which can't change.")


def _run(match: Match) -> None:
    lineup, screen = match.lineup, match.screen
    match.saver.extra.setdefault("names", lineup.names)
    match.saver.extra["bots"] = lineup.bots
    worth_saving = True
    with match.interrupts.caught():
        try:
            _sit(match)
        except (Quit, EOFError):
            return
        except KeyboardInterrupt:
            raise typer.Exit(_INTERRUPTED) from None
        except BrokenPipeError:
            worth_saving = lineup.person is not None  # `--watch | head` leaves no file behind
            raise
        finally:
            if match.state.is_over:
                match.saver.discard_unasked()
            if match.saver.path is not None or (worth_saving and not match.state.is_over):
                match.leave()
    if lineup.person is not None:
        screen.show("")
        with suppress(EOFError):
            if screen.ask("Review your game? [Y/n] ").casefold() in ("", "y", "yes", "review"):
                show_review(screen, match.looks, match.state.record(), PERSON)
            return
        screen.show("")


def _sit(match: Match) -> None:
    try:
        _welcome(match)
        _play_out(match)
        match.tell()
        match.story.conclude(match.view.to_dict())
    finally:
        # A closing window ends the input and then signals, which must not cut the save short.
        match.interrupts.ignore()


def _welcome(match: Match) -> None:
    game, view, screen = match.state.game, match.view, match.screen
    screen.show("", Text(game.title, "bold yellow"), Text(game.pitch), indent=2)
    if goal := view.to_dict()["goal"]:
        screen.say(f"Goal: {goal}")
    if match.lineup.person is not None:
        screen.say("New to it? Type rules. Stuck? Type hint or help. To leave, type quit.", "dim")
    screen.show("")
    recap = worth_telling(view)[-_RECAP:]
    match.story.told = recap[0]["n"] if recap else 0
    match.tell()


def _play_out(match: Match) -> None:
    person = None if match.lineup.person is None else Prompter(match)
    was_race = False
    while not (state := match.state).is_over:
        # Bots are too quick to race against: a person comes first with a call, and in a race.
        is_race = state.rules.is_race(state.table)
        joins = PERSON in state.waiting_for if state.table.awaited else not was_race
        is_first = state.owes_call == PERSON or (is_race and joins)
        was_race = is_race
        if person and is_first and person.act(may_wait=match.view.to_move != PERSON):
            continue
        state = match.state  # a step taken back replaces it
        found = match.lineup.driver.next_move(state)
        if person and found is None:
            person.act(may_wait=match.view.to_move is None)
        elif found and not (person and not is_first and _cuts_in(person, state, found)):
            match.play_for_bot(*found)


def _cuts_in(person: Prompter, state: State, coming: tuple[int, str]) -> bool:
    """Offer the person a move ahead of a bot's, and return whether they made one."""
    if not state.legal_moves(PERSON) or coming == (state.owes_call, "call"):
        return False
    if state.owes_call is not None or state.view(PERSON).to_move is None:
        return person.act(may_wait=True)
    if state.to_move == PERSON or state.rules.is_race(state.table):
        return False
    return person.wants_a_say() and person.act(may_wait=True)
