"""An inventor's cards can be told apart by their corners, and have the colours asked for."""

import random

import pytest

from dozen.engine import Card, own_deck
from dozen.engine.faces.colours import colour_named
from dozen.engine.faces.printed import printed_faces


def printed(cards):
    return printed_faces(own_deck(cards).faces)


def test_a_corner_has_the_cards_own_name_and_its_suit():
    names = ["Jack", "King", "Knight", "Draw Two", "+4"]
    faces = printed([Card(f"{s} {n}", suit=s) for s in ("hearts", "blue", "black") for n in names])
    assert [face["index"] for face in faces[:5]] == ["J", "Ki", "Kn", "DT", "+4"]
    assert [face["mark"] for face in faces[::5]] == ["♥\ufe0e", "Bl", "Ba"]
    assert [face["title"] for face in faces[5:10]] == names


def test_no_two_cards_of_any_deck_have_one_corner():
    names = ["", "Fox", "Fog", "F", "Fo", "7", "F1", "Big Fox", "שועל", "🦊", "+2"]
    suits = ["", "red", "rose", "R", "hearts", "Dark red"]
    for seed in range(100):
        rng, cards = random.Random(seed), {}
        for _ in range(rng.randint(1, 62)):
            number, suit = rng.choice([None, None, 1, 7, 71]), rng.choice(suits)
            name = " ".join(f"{suit} {rng.choice(names)} {number or ''}".split()) or "Blank"
            cards[name.casefold()] = Card(name, number, suit, rng.choice(["", "🦊", "7", "F", "R"]))
        corners = {(face["index"], face["mark"]) for face in printed(list(cards.values()))}
        assert len(corners) == len(cards), seed


def test_a_suit_with_no_colour_gets_one_that_no_other_has():
    suits = ["Moon", "Sun", "blue", "Dark green", "Stars", "red"]
    paints = [face["paint"] for face in printed([Card(number=1, suit=suit) for suit in suits])]
    assert (len(set(paints)), paints[2], paints[5]) == (6, "#2363c6", "#c22733")


@pytest.mark.parametrize(
    ("darker", "lighter"), [("Dark green", "green"), ("blue", "lightblue"), ("navy blue", "#88f")]
)
def test_shades_are_shades(darker, lighter):
    assert all(a < b for a, b in zip(colour_named(darker), colour_named(lighter), strict=True))
