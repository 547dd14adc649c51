"""The list of games, the picker, and a game's rules."""

from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import Markdown, TableElement
from rich.table import Table
from rich.text import Text

from dozen.cli.terminal.display.screen import Screen
from dozen.engine.errors import BadSetup, DozenError
from dozen.engine.game import Game, Setup
from dozen.engine.text.prose import harmless
from dozen.engine.words import Language
from dozen.lookup import all_games, find_game
from dozen.rulebook.pages import rules_page


class _WholeWordTable(TableElement):
    """On a narrow screen Rich would cut a long word short, and an option's name with it."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for table in super().__rich_console__(console, options):
            for column in table.columns if isinstance(table, Table) else ():
                column.overflow = "fold"
            yield table


class _Page(Markdown):
    elements = Markdown.elements | {"table_open": _WholeWordTable}


def show_games(screen: Screen, numbered: bool = False) -> None:
    table = Table(box=None, header_style="dim", pad_edge=False)
    table.add_column("Game", no_wrap=True, style="cyan")
    table.add_column("Players", no_wrap=True)
    table.add_column("")
    for number, game in enumerate(all_games(), 1):
        about = Text.assemble((f"{game.title}. ", "bold"), game.pitch)
        table.add_row(Text(f"{number:>2}) " * numbered + game.id), game.player_range, about)
    screen.show(table)


def pick_game(screen: Screen) -> Game | None:
    """The game that the person picks, or None if they would rather not."""
    games = {str(number): game for number, game in enumerate(all_games(), 1)}
    screen.completions = lambda: [game.id for game in games.values()]
    show_games(screen, numbered=True)
    screen.show("")
    while True:
        try:
            answer = screen.ask("Which game? ")
        except EOFError:
            screen.show("")
            raise BadSetup("No game was picked. Name one: dozen play GAME") from None
        if answer.casefold() in ("q", "quit", "exit"):
            return None
        if (answer.isdigit() and answer not in games) or not answer:
            screen.say(f"Type a number from 1 to {len(games)}, a game's name, or quit.", "yellow")
            continue
        try:
            return games.get(answer) or find_game(answer)
        except DozenError as error:
            screen.say(str(error), "yellow")


def show_rules(
    screen: Screen, setup: Setup, any_players: bool = False, language: Language | None = None
) -> None:
    lines = rules_page(setup.game, setup, any_players, language).split("\n")
    page = "\n".join(map(harmless, lines))
    screen.show(_Page(page, hyperlinks=False))
