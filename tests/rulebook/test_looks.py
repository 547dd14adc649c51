"""Each game's look is its own, can be read on, and names only what is there."""

from importlib.resources import files

import pytest

import dozen
from dozen.bots.cast import CAST
from dozen.engine import Look, Moment
from dozen.engine.errors import BadSetup
from dozen.engine.look import EMBLEMS, SCENERY

ART = files("dozen.page") / "art"


def contrast_with_white(colour):
    parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    red, green, blue = (((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)


def test_every_name_has_its_picture():
    for folder, names in (("emblems", EMBLEMS), ("scenery", SCENERY)):
        assert {it.name for it in (ART / folder).iterdir()} == {f"{name}.svg" for name in names}
    portraits = (ART / "cast.svg").read_text()
    assert all(f'id="cast-{character.id}"' in portraits for character in CAST)


def test_no_two_games_look_alike():
    for part in ("felt", "emblem", "scenery"):
        assert len({getattr(game.look, part) for game in dozen.games()}) == 12


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_a_look_fits_its_game(game):
    rules, look = dozen.new(game).rules, game.look
    told = {note.name for note in rules.notes if note.said}
    told |= {move.text.split()[0] for move in rules.moves if move.said}
    assert look.moments and {moment.on for moment in look.moments} <= told
    assert set(look.zones) <= {zone.name.rstrip("0123456789") for zone in rules.zones}
    assert min(contrast_with_white(look.felt), contrast_with_white(look.back)) > 4.5
    assert look.quiet == any(move.role == "talk" for move in rules.moves)


@pytest.mark.parametrize(
    "wrong", [{"back": "red"}, {"emblem": "../x"}, {"scenery": "sea"}, {"zones": {"pile": "gold"}}]
)
def test_a_wrong_look_is_refused(wrong):
    with pytest.raises(BadSetup):
        Look(**wrong)


def test_a_wrong_effect_is_refused_with_the_right_ones():
    with pytest.raises(BadSetup, match="sweep"):
        Moment("capture", "explode", "Bang!")


def test_a_seat_shows_its_captures_and_a_note_tells_their_number():
    state, bot = dozen.new("twelve", seed=1), dozen.bot("smart", seed=1)
    while not (notes := [it for it in state.view(0).log() if it.get("name") == "capture"]):
        state.play(bot.choose(state.view(state.to_move)))
    seat, count = notes[0]["seat"], notes[0]["count"]
    assert count >= 2 and f"{count} cards" in notes[0]["text"]
    assert state.view(0).to_dict()["standings"][seat]["this_round"] == f"{count} captured"
