"""What holds for every test: its luck, and whether it is a slow one."""

import random

import pytest

import dozen

EVERY = {game.id for game in dozen.games()}
ONE = {"one-left"}
FEW = {"one-left", "jailbreak", "zodiac"}
# Of the heaviest sweeps over all games, `make test` runs a few. `make test-slow` has the rest.
QUICK_GAMES = {
    "browser/test_games.py": ONE,
    "lab/test_lengths.py": ONE,
    "lab/test_simulate.py": FEW,
    "languages/test_no_english.py::test_a_whole_game": FEW,
    "rl/": ONE | {"jailbreak"},
    "bots/test_play.py": FEW,
    "engine/test_inference.py": FEW | {"damn", "stalin"},
    "bots/coach/test_advice.py": FEW,
    "cli/test_playing.py": FEW,
    "server/test_contract.py": FEW,
    "server/test_replays.py": FEW,
    "server/test_storage.py": FEW,
}


@pytest.fixture(autouse=True)
def same_luck(request, monkeypatch):
    """Unseeded deals and bots are the same in every run. Tokens and table ids still differ."""
    monkeypatch.setattr("os.urandom", random.Random(request.node.nodeid).randbytes)


def pytest_itemcollected(item):
    game = item.callspec.params.get("game") if hasattr(item, "callspec") else None
    name = game.id if isinstance(game, dozen.Game) else str(game)
    for place, quick in QUICK_GAMES.items():
        if item.nodeid.startswith(f"tests/{place}") and name in EVERY - quick:
            item.add_marker(pytest.mark.slow)
