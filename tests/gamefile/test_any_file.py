"""Properties of random game files."""

import json
import pickle

import pytest
from gamefile.generator import first_mistake, mending, random_definition, random_game
from gamefile.making import HEARTS, MAU_MAU, UNO
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import dozen
from dozen.bots.driver import Driver
from dozen.gamefile.definition import _contradictions, read_design
from dozen.gamefile.eights.effects import VERBS
from dozen.gamefile.language.keys import cured
from dozen.gamefile.language.phrases import CLASSES
from dozen.gamefile.reader import parse_game
from dozen.gamefile.writer import write_game
from dozen.lookup import game_from_definition
from dozen.rulebook.pages import rules_page
from dozen.testing import check_game

steady = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
CARDS = st.sampled_from([*(cards.words for cards in CLASSES), "KH", "3 to 6"])
EFFECTS = st.sampled_from([f"{verb}{rest}" for verb in VERBS for rest in ("", " 2", " red")])
FAMILIES = ["eights", "tricks"]
SEEDS = [*range(2), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 120))]


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("seed", SEEDS)
def test_any_valid_file_passes_the_generic_suite(family, seed):
    check_game(random_game(family, seed), moves=40, seed=seed)


@pytest.mark.parametrize("family", FAMILIES)
def test_any_valid_file_has_a_page_survives_every_copy_and_is_played_by_bots(family):
    for seed in range(200, 220):
        game = random_game(family, seed)
        assert rules_page(game).count("\n## ") > 4
        assert game_from_definition(parse_game(write_game(game.definition).encode())) == game
        assert game_from_definition(json.loads(json.dumps(game.definition, sort_keys=True))) == game
        assert pickle.loads(pickle.dumps(game)) == game
        state = dozen.new(game, game.players[-(seed % 2)], {"max_moves": 100}, seed)
        bots = [dozen.bot(("smart", "random")[seat % 2], seed) for seat in range(state.players)]
        assert bool(Driver(bots, seed).run(state).winners) != state.cut_off


@pytest.mark.parametrize("family", FAMILIES)
def test_no_cure_is_then_refused(family):
    tried = 0
    for seed in range(300, 310):
        for definition, mistake in mending(random_definition(family, seed), seed):
            for cure in mistake.cures:
                tried += 1
                after = first_mistake(cured(definition, cure))
                assert after is None or (after.place, after.cause) in contradictions_of(definition)
                assert after is None or str(after) != str(mistake)
    assert tried > 30


def contradictions_of(definition):
    return [(each.place, each.cause) for each in _contradictions(read_design(definition))]


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.dates() | st.text() | EFFECTS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text() | CARDS, inner, max_size=3)
    ),
    max_leaves=4,
)


def assert_one_safe_line(attempt):
    try:
        attempt()
    except dozen.BadSetup as error:
        assert str(error).isprintable()
        assert len(str(error)) < 500


@settings(steady, max_examples=150)
@given(st.data())
def test_junk_in_any_key_is_accepted_or_refused_in_one_line(data):
    definition = dozen.game(data.draw(st.sampled_from([MAU_MAU, HEARTS, UNO]))).definition
    table = data.draw(
        st.sampled_from(
            [
                definition,
                *filter(lambda v: isinstance(v, dict), definition.values()),
                *definition.get("deck", [])[:3],
            ]
        )
    )
    table[data.draw(st.sampled_from(sorted(table)) | st.text())] = data.draw(JUNK)
    assert_one_safe_line(lambda: game_from_definition(definition))


@settings(steady, max_examples=150)
@given(st.integers(0, 600), st.integers(0, 5), st.text("\"'[]=#\n\r\\ .,“é\0", max_size=3))
def test_a_slip_anywhere_in_a_file_is_accepted_or_refused_in_one_line(start, cut, typed):
    text = MAU_MAU.read_text("utf-8")
    data = (text[:start] + typed + text[start + cut :]).encode()
    assert_one_safe_line(lambda: game_from_definition(parse_game(data)))
