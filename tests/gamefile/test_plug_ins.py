"""The guide's game, installed through its entry point, gets all of Dozen."""

import json
import os
import subprocess
import sys

import pytest
from gamefile import guide
from gamefile.making import MAU_MAU, stacked
from pettingzoo.test import api_test

import dozen
from dozen.bots.driver import Driver
from dozen.rl import aec_env
from dozen.rulebook.pages import rules_page


@pytest.fixture
def trumps(tmp_path):
    with guide.installed(tmp_path) as folder:
        yield folder


def test_the_guides_game_is_under_100_lines():
    assert len(guide.MODULE.splitlines()) < 100


def test_it_is_listed_with_its_page(trumps):
    assert dozen.games()[-1] is dozen.game("Trumps")
    assert "The highest trump takes the trick" in rules_page(dozen.game("trumps"))


def test_it_passes_the_guides_own_test(trumps):
    names = {}
    exec(guide.TEST, names)
    names["test_trumps"]()


def test_it_plays_as_its_page_says(trumps):
    state = stacked("trumps", ["AH KC 2C 3C 4C 5C 6C", "KH 2S 3S 4D 5D 6D 7D"], "9S")
    state.play("AH")
    with pytest.raises(dozen.IllegalMove, match="follow suit"):
        state.play("2S")
    for move in ("KH", "KC", "2S", "7D", "6C"):
        state.play(move)
    assert (state.scores, state.to_move) == ([1, 2], 1)


def test_every_bot_plays_it(trumps):
    bots = [dozen.bot("random", 1), dozen.bot("smart", 2), dozen.bot("search", 3, iterations=10)]
    state = Driver(bots, 4).run(dozen.new("trumps", 3, {"rounds": 1}, seed=5))
    assert sum(state.scores) == 7


def test_the_command_line_and_the_labs_workers_find_it(trumps):
    path = os.pathsep.join(filter(None, [str(trumps), os.environ.get("PYTHONPATH")]))
    command = "simulate trumps -n 40 --jobs 2 --seed 1 -o rounds=1 --json"
    done = subprocess.run(
        [sys.executable, "-c", "from dozen.cli.main import main; main()", *command.split()],
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        check=True,
    )
    report = json.loads(done.stdout)
    assert (report["games"], report["moves"], report["cut_off"]) == (40, 40 * 4 * 7, 0)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("game", ["trumps", MAU_MAU], ids=["plug-in", "file"])
def test_it_is_an_environment_and_so_is_a_game_file(trumps, game):
    api_test(aec_env(game), num_cycles=50)


def test_broken_plug_ins_break_nothing_else(tmp_path, caplog):
    modules = {
        "trumps": guide.MODULE,
        "raises": "raise RuntimeError('out of\\ncheese')",
        "exits": "raise SystemExit(3)",
        "impostor": "import dataclasses, dozen\n"
        "GAME = dataclasses.replace(dozen.game('damn'), id='twelve')",
    }
    broken = {
        "raises": ("raises:GAME", "RuntimeError: out of cheese"),
        "exits": ("exits:GAME", "SystemExit"),
        "missing": ("no_such_module:GAME", "No module named"),
        "wrong": ("trumps:Trumps", "not a dozen.Game"),
        "impostor": ("impostor:GAME", "already called 'twelve'"),
    }
    entries = {name: target for name, (target, _) in broken.items()} | {"trumps": "trumps:GAME"}
    with guide.installed(tmp_path, modules, {"dozen.games": entries}):
        assert [game.id for game in dozen.games()[12:]] == ["trumps"]
        assert len(caplog.messages) == len(broken)
        for name, (_, cause) in broken.items():
            with pytest.raises(dozen.BadSetup, match=f"'{name}' did not load.*{cause}"):
                dozen.new(name)
