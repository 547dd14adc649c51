import pytest
from lab.toys import CUT

from dozen import lab
from dozen.bots.names import listed_levels
from dozen.catalogue import BUILT_IN
from dozen.rulebook.lengths import minutes_of


@pytest.mark.parametrize("game", BUILT_IN, ids=lambda game: game.id)
def test_the_lobbys_length_is_near_what_the_lab_finds(game):
    """If this fails, run `python -m benchmarks.lengths`."""
    for players in {game.players[0], game.default_players}:
        asked = {"players": players, "options": game.quick, "seed": 2, "jobs": 1}
        found = lab.simulate(game, 9, bots="smart", **asked).tails["minutes"]["median"].value
        said = minutes_of(game)["by_players"]["quick"][str(players)]["people"]
        assert said / 2 <= found <= said * 2


def test_each_of_the_twelve_has_a_length_for_every_table():
    company = ["people", *(level["name"] for level in listed_levels())]
    for game in BUILT_IN:
        minutes = minutes_of(game)
        for length, known in minutes["by_players"].items():
            assert {int(n): list(each) for n, each in known.items()} == dict.fromkeys(
                game.players, company
            )
            assert minutes[length] == known[str(game.default_players)]["people"]


def test_a_game_that_was_not_surveyed_has_no_length():
    assert minutes_of(CUT) == {"quick": None, "full": None, "by_players": {"quick": {}, "full": {}}}
