import pytest
from lab.toys import CUT

from dozen import lab
from dozen.catalogue import BUILT_IN
from dozen.rulebook.lengths import typical_minutes


@pytest.mark.parametrize("game", BUILT_IN, ids=lambda game: game.id)
def test_the_lobbys_length_is_near_what_the_lab_finds(game):
    """If this fails, run `python -m benchmarks.games`."""
    report = lab.simulate(game, 9, options=game.quick, bots="smart", seed=2, jobs=1)
    quick = typical_minutes(game, quick=True)
    assert quick / 2 <= report.tails["minutes"]["median"].value <= quick * 2
    assert (quick < typical_minutes(game, quick=False)) == bool(game.quick)


def test_a_game_that_was_not_surveyed_has_no_length():
    assert typical_minutes(CUT, quick=False) is None
