"""A game is its folder: a copy, anywhere and under any id, is the same game."""

import pickle
import shutil
from pathlib import Path

import pytest

import dozen
from dozen.bots.coach import hint
from dozen.bots.driver import Driver
from dozen.catalogue import BUILT_IN
from dozen.rulebook.lengths import minutes_of
from dozen.rulebook.lessons.shelf import lesson_of
from dozen.rulebook.pad.sums import add_up
from dozen.rulebook.pages.page import Page

CATALOGUE = Path(__file__).parents[2] / "src/dozen/catalogue"


def copied(game, place):
    folder = shutil.copytree(CATALOGUE / game.id.replace("-", "_"), place / "mine")
    declared = (folder / "__init__.py").read_text("utf-8")
    assert f'id="{game.id}"' in declared
    declared = declared.replace(f'id="{game.id}"', f'id="my-{game.id}"')
    (folder / "__init__.py").write_text(declared, "utf-8")
    return folder


def moves_of_bots(game, name):
    state = dozen.new(game, options={**game.quick, "max_moves": 40}, seed=3)
    Driver([dozen.bot(name, seat) for seat in range(state.players)], 1).run(state)
    return state.record().moves


def hints(game):
    state, bot, found = dozen.new(game, options=game.quick, seed=3), dozen.bot("smart", 1), []
    while len(found) < 3:
        view = state.view(state.to_move)
        if state.moves_made > 5:
            found.append(hint(view, seed=1, iterations=4).to_dict())
        state.play(bot.choose(view))
    return found


def pad(game):
    if game.pad is None:
        return None
    seats = [{}, {"hand": 2 if game.pad.fields and game.pad.fields[-1].kind == "count" else []}]
    try:
        return add_up(game.setup(2), []), add_up(game.setup(2), [{"seats": seats, "winner": 0}])
    except dozen.BadSetup as refusal:
        return add_up(game.setup(2), []), str(refusal)


@pytest.mark.parametrize("game", BUILT_IN, ids=lambda game: game.id)
def test_a_copy_outside_the_package_brings_all_that_the_game_has(game, tmp_path):
    mine = dozen.game(copied(game, tmp_path))
    assert (mine.id, mine.rules is game.rules) == (f"my-{game.id}", False)
    assert pickle.loads(pickle.dumps(mine)) == mine  # as a worker process gets it
    for name in ("smart", "level:2"):
        assert moves_of_bots(mine, name) == moves_of_bots(game, name)
    assert hints(mine) == hints(game)
    assert lesson_of(mine).steps == lesson_of(game).steps
    assert Page(mine.setup()).sections == Page(game.setup()).sections
    assert pad(mine) == pad(game)
    assert minutes_of(mine) == minutes_of(game)
    assert mine.to_dict() == game.to_dict() | {"id": mine.id}


def test_no_folder_reaches_into_the_catalogue_for_a_file():
    assert [
        path for path in CATALOGUE.glob("*/*.py") if "dozen.catalogue" in path.read_text("utf-8")
    ] == []


def test_a_slip_in_a_folder_is_told_by_its_file_and_line(tmp_path):
    folder = copied(dozen.game("twelve"), tmp_path)
    (folder / "pad.py").write_text("\nPAD = From()\n")
    with pytest.raises(dozen.BadSetup, match=r"line 2 of pad\.py: NameError"):
        dozen.game(folder)


def test_a_look_has_defaults_and_takes_only_a_colour_for_its_felt():
    assert dozen.engine.Look().felt.startswith("#")
    with pytest.raises(dozen.BadSetup, match="A felt is a colour"):
        dozen.engine.Look(felt="red; background: url(x)")
