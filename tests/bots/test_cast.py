"""The cast's habits are really there, and no other bot has one."""

import pytest

import dozen
from dozen.bots.batches import next_batch
from dozen.bots.cast import CAST, InCharacter, glance_at
from dozen.bots.catalogue import make_bot
from dozen.bots.names import LEVELS


@pytest.fixture(scope="module")
def views():
    """Turns of Twelve at which there is a choice of cards."""
    state, bot, found = dozen.new("twelve", seed=1), dozen.bot("smart", seed=1), []
    while not state.is_over:
        found.append(view := state.clone().view(state.to_move))
        state.play(bot.choose(view))
    return [view for view in found if len(view.legal_moves) > 2]


def test_each_level_can_fill_a_table_of_four():
    assert [sum(it.level == level for it in CAST) for level in LEVELS] == [3] * len(LEVELS)


@pytest.mark.parametrize("character", CAST, ids=lambda it: it.id)
def test_a_habit_shows_in_some_choices_and_always_leans_one_way(views, character):
    leanings = []
    for seed, view in enumerate(views):
        plain = make_bot("smart", seed).choose(view)
        own = InCharacter(make_bot("smart", seed), character).choose(view)
        if own != plain:
            glances = [glance_at(view, view.rules.deck.numbers[move]) for move in (own, plain)]
            leanings.append(character.liking(glances[0]) - character.liking(glances[1]))
    assert 0 < len(leanings) < 0.4 * len(views)
    assert min(leanings) > 0


def test_only_a_seat_with_a_character_has_a_habit():
    state, differences = dozen.new("twelve", players=2, seed=2), [0, 0]
    while not state.is_over:
        plain = next_batch(state, ["level:1"] * 2, 0, state.moves_made)
        cast = next_batch(state, ["level:1"] * 2, 0, state.moves_made, ["pear", None])
        differences[plain.seat] += plain != cast
        state.play_batch(plain.moves, plain.seat)
    assert differences[0] > 0 == differences[1]


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_characters_make_legal_turns_in_every_game(game):
    state = dozen.new(game, options=game.quick, seed=3)
    for turn in range(25):
        cast = [CAST[turn % len(CAST)].id] * state.players
        if batch := next_batch(state, ["level:1"] * state.players, 0, turn, cast):
            state.play_batch(batch.moves, batch.seat)
    assert state.moves_made >= 10
