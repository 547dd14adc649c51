"""Fourteen published games of the Crazy Eights family, as game files."""

import pytest
from gamefile.making import VARIANTS

import dozen
from dozen.bots.driver import Driver
from dozen.rulebook.pages import rules_page
from dozen.testing import check_game

# By file: a rule of its own that its page must state, and what the file still can't say.
GAMES = {
    "black-jack": ("cancel a pick-up from black jacks", ""),
    "crazy-eights": ("are wild and must match", ""),
    "last-card": ("a wild card that has a suit must follow suit", ""),
    "makao": ("whoever gives in loses that many turns", ""),
    "mau-mau": ("call “Mau”", ""),
    "pesten": ("it acts, and you draw 5 cards", ""),
    "prsi": ("the rest play on for places", ""),
    "smackdown": ("The rank with your level's number is wild for you", ""),
    "switch": ("can only be played alone", ""),
    "tschau-sepp": ("starts on the dealer's right", ""),
    "uno": ("they take the cards and 2 more", ""),
    "whot": ("**14s** make everyone else draw 1", ""),
    "craits": (
        "the fewest points after 15 rounds",
        "the count that aces and twos build; its higher cards and its scoring",
    ),
    "hot-death": (
        "goes only on 0s or 5s",
        "its whole deck; a hand size that the dealer picks; sending a penalty back, "
        "on or two ways; delayed and variable pick-ups; removing, exposing or choosing a player; "
        "negative, doubling and halving values; a winning set",
    ),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_variants_page_has_its_own_rule(name):
    assert GAMES[name][0] in rules_page(dozen.game(VARIANTS / f"{name}.toml"))


def test_the_decks_of_whot_and_uno():
    decks = [dozen.new(VARIANTS / f"{name}.toml").rules.deck for name in ("whot", "uno")]
    assert [(len(deck.cards), len(deck.suit_names)) for deck in decks] == [(54, 5), (108, 4)]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_variant_passes_the_generic_suite_and_smart_beats_random(name):
    game = dozen.game(VARIANTS / f"{name}.toml")
    check_game(game, moves=80)
    won = 0
    for seed in range(30):
        state = dozen.new(game, 2, {**game.quick, "target": 0}, seed)
        won += Driver([dozen.bot("smart", seed), dozen.bot("random", seed)], 0).run(
            state
        ).winners == [0]
    assert won > 15
