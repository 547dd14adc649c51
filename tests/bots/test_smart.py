"""Habits of particular games' smart bots."""

from collections import Counter

import pytest

import dozen
from dozen.bots.driver import Driver
from dozen.gamefile.examples import example_files

EXAMPLES = example_files()


def test_rummy_completes_twelve_contracts_in_about_twelve_rounds():
    verbs = Counter()
    for players in (2, 4, 6):
        state = dozen.new("random-rummy", players, seed=players)
        Driver([dozen.bot("smart", 0)] * players, 0).run(state)
        assert state.winners
        assert state.table.round <= 15
        verbs.update(move.split()[0] for _, move in state.record().moves)
        assert "discard WILD" not in [move for _, move in state.record().moves]
    assert all(verbs[verb] for verb in ("buy", "pass", "pickup", "swap", "add", "draw2"))


def test_stalin_joins_the_scramble_with_a_red_card():
    joined = 0
    for seed in range(20):
        view = dozen.new("stalin", seed=seed).view(2)
        move = dozen.bot("smart", 0).react(view)
        reds = [card for card in view.hand if card[-1] in "DH"]
        assert move in ([f"rogue {card}" for card in reds] or [None])
        joined += move is not None
    assert joined


def test_stalin_never_has_to_take_cards_back():
    for seed in range(40):
        state = Driver([dozen.bot("smart", 0)] * 4, seed).run(dozen.new("stalin", seed=seed))
        assert "take back" not in [entry.get("name") for entry in state.view(None).log()]


@pytest.mark.parametrize("path", sorted(map(str, EXAMPLES)), ids=lambda path: path.split("/")[-1])
def test_smart_beats_random_in_a_game_from_a_file(path):
    game, won = dozen.game(path), 0
    for seed in range(30):
        state = dozen.new(game, game.players[0], game.quick, seed)
        bots = [dozen.bot("random" if seat else "smart", seed) for seat in range(state.players)]
        winners = Driver(bots, 0).run(state).winners
        won += (0 in winners) / len(winners)
    assert won > 30 / state.players
