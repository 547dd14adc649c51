"""A batch is all or nothing, and can't be used to look at anything hidden."""

import random

import pytest

import dozen


def position(game, wanted, players=None, options=None):
    """The first position of some seeded random game for which `wanted` gives something."""
    for seed in range(200):
        state, pick = dozen.new(game, players, options, seed), random.Random(seed).choice
        while not state.is_over and state.moves_made < 300:
            if found := wanted(state):
                return state, found
            state.play(pick(state.legal_moves()))
    raise AssertionError("No such position was found.")


def ace_to_play(state):
    aces = [move for move in state.legal_moves() if move.startswith("A")]
    return aces[0] if aces and len(state.view(state.to_move).hand) > 2 else None


def test_a_batch_is_its_moves_one_by_one():
    state, ace = position("one-left", ace_to_play)
    expected = state.clone()
    expected.play(ace)
    expected.play("suit H")
    assert state.view(state.to_move).after([ace]).legal_moves == [f"suit {s}" for s in "CDHS"]
    assert state.play_batch([ace.lower(), "suit ♥"]) == [ace, "suit H"]
    assert state == expected


@pytest.mark.parametrize("last", ["draw", "junk"])
def test_a_batch_with_a_bad_move_changes_nothing(last):
    state, ace = position("one-left", ace_to_play)
    before = state.clone()
    with pytest.raises(dozen.IllegalMove):
        state.play_batch([ace, last])
    assert state == before


@pytest.mark.parametrize("batch", [[], "draw", ["draw"] * 201, None, 7])
def test_what_is_no_batch_is_refused(batch):
    with pytest.raises(dozen.IllegalMove, match="A batch"):
        dozen.new("one-left", seed=1).play_batch(batch)


def test_nothing_but_a_call_follows_a_draw():
    state, _ = position("crazy-pairs", lambda state: "draw" in state.legal_moves())
    before = state.clone()
    for card in state.rules.deck.names:
        with pytest.raises(dozen.IllegalMove, match="'draw' ends a batch"):
            state.play_batch(["draw", card])
    with pytest.raises(dozen.IllegalMove, match="hidden until it is played"):
        state.view(state.to_move).after(["draw"])
    assert state == before


def test_a_secret_rule_has_no_preview():
    state, _ = position("rose-mau", lambda state: "draw" in state.legal_moves())
    view = state.view(state.to_move)
    for card in view.hand:
        with pytest.raises(dozen.IllegalMove, match="hidden until it is played"):
            view.after([card])


def test_a_closing_call_is_made_only_if_owed():
    def plain_card(cards_held):
        def wanted(state):
            plain = [move for move in state.legal_moves() if move[0] in "456789"]
            return len(state.view(state.to_move).hand) == cards_held and plain and plain[0]

        return wanted

    state, card = position("one-left", plain_card(2))
    assert state.play_batch([card, "call"]) == [card, "call"]
    assert state.owes_call is None
    state, card = position("one-left", plain_card(4))
    assert state.play_batch([card, "Call"]) == [card]
