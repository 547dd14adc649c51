"""A game in a Python file or folder, named by its path. That runs it, so no stranger may name one.

The file becomes a module of this one, with its path spelled into its name. A worker process that
unpickles the game therefore finds the same file by itself.
"""

import os
import sys
import traceback
from importlib import import_module, resources
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.resources.abc import Traversable
from importlib.util import spec_from_loader
from pathlib import Path

from dozen.engine import Game
from dozen.engine.errors import BadSetup
from dozen.locale import add_folder

__path__: list[str] = []
_PREFIX = f"{__name__}.file_"


class _Finder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if not name.startswith(_PREFIX) or "." in name.removeprefix(_PREFIX):
            return None  # a folder's own modules are found as any package's are
        path = os.fsdecode(bytes.fromhex(name.removeprefix(_PREFIX)))
        return spec_from_loader(name, SourceFileLoader(name, path))


sys.meta_path.append(_Finder())


def is_python(path: str | os.PathLike[str]) -> bool:
    return os.fspath(path).casefold().endswith(".py") or is_game_folder(path)


def is_game_folder(path: str | os.PathLike[str]) -> bool:
    return os.path.isfile(os.path.join(path, "__init__.py"))


def load_game(path: str | os.PathLike[str]) -> Game:
    shown, file = repr(os.fspath(path)), Path(path).resolve()
    folder = file if is_game_folder(file) else None
    file = folder / "__init__.py" if folder else file
    if not file.is_file():
        raise BadSetup(f"Can't read {shown}: there is no such file.")
    try:
        game = getattr(import_module(_PREFIX + os.fsencode(file).hex()), "GAME", None)
        if isinstance(game, Game):
            game.rules(game.setup())  # a slip in its declarations shows now, with its line
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [f for f in frames if f.filename == str(file) or Path(f.filename).parent == folder]
        where = f", line {own[-1].lineno}" if own else ""
        where += f" of {Path(own[-1].filename).name}" if own and folder else ""
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise BadSetup(f"In {shown}{where}: {cause}") from error
    if not isinstance(game, Game):
        raise BadSetup(f"{shown} defines no game. It needs a line such as GAME = Game(...).")
    bring_words(game)
    return game


def bring_words(game: Game) -> None:
    """A game's own translations are in a folder called `locale`, beside the module of its rules."""
    if file := getattr(sys.modules.get(game.rules.__module__), "__file__", None):
        add_folder(Path(file).with_name("locale"))


def is_from_file(module: str) -> bool:
    return module.startswith(_PREFIX)


def beside(game: Game, suffix: str) -> Traversable:
    """The file that is named like the module of the game's rules, but for its suffix."""
    module = game.rules.__module__
    package, _, stem = module.rpartition(".")
    if package and not is_from_file(module):
        return resources.files(package) / f"{stem}{suffix}"
    return Path(getattr(sys.modules.get(module), "__file__", "")).parent / f"{stem}{suffix}"


def file_of(game: Game) -> str | None:
    """The path of the Python file that a game came from, if it did."""
    for name, module in list(sys.modules.items()):
        if is_from_file(name) and getattr(module, "GAME", None) is game:
            return module.__file__
    return None


def loaded_games() -> list[Game]:
    """The games of the files that this process has run, the latest first."""
    modules = [module for name, module in list(sys.modules.items()) if is_from_file(name)]
    games = [getattr(module, "GAME", None) for module in reversed(modules)]
    return [game for game in games if isinstance(game, Game)]
