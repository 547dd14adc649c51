import io
import sys
from typing import NamedTuple

import pytest

import dozen
from dozen.cli.main import main


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def words(self):
        """The output, however it was wrapped."""
        return " ".join(self.out.split())


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("XDG_DATA_HOME", str(home))
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def run(monkeypatch, capsys):
    """Run `dozen` with these arguments, and type these lines at it."""

    def run(arguments, *lines):
        monkeypatch.setattr(sys, "argv", ["dozen", *arguments.split()])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        with pytest.raises(SystemExit) as leaving:
            main()
        return Run(leaving.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def resume(run):
    """Take seat 0 of a game. Returns the run, and the moves that were made in it."""

    def resume(state, *lines, arguments=""):
        state.record().save("game.json")
        result = run(f"play --resume game.json --seed 1 {arguments}", *lines)
        return result, dozen.replay("game.json").record().moves[state.moves_made :]

    return resume
