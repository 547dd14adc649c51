"""An outside check: a game file that mirrors OpenSpiel's crazy_eights, played in step with it."""

import random

import pytest

import dozen

pyspiel = pytest.importorskip("pyspiel")

MIRROR = """
title = "OpenSpiel's Crazy Eights"

[players]
min = {players}
max = {players}

[deal]
decks = {decks}
cards = 5
cards_for_two = 7
up_card = "acts"

[draw]
cards = "until playable"
limit = 5
must_play = false
reshuffle = false

[pick_up]
stack = "same rank"

[cards]
eights = "wild"
"""
SPECIAL_CARDS = """
queens = "skip"
aces = "reverse"
twos = "pick up 2"
"""
CARDS = [rank + suit for rank in [*map(str, range(2, 11)), *"JQKA"] for suit in "CDHS"]
MOVES = [*CARDS, "draw", "pass", *(f"suit {suit}" for suit in "CDHS")]
GAMES = 12


def their_game(players, special, rng):
    """A random game: the stock in the order drawn, and each (seat, legal moves, move made)."""
    parameters = {"players": players, "use_special_cards": special, "max_turns": 1000}
    state = pyspiel.load_game("crazy_eights", parameters).new_initial_state()
    state.apply_action(len(CARDS) + players - 1)  # the last seat deals, as in Dozen
    dealt, decks = players * (7 if players == 2 else 5), 1 if players <= 5 else 2
    stock, positions = [], []
    while not state.is_terminal():
        if state.is_chance_node():
            [action] = rng.choices(*zip(*state.chance_outcomes(), strict=True))
            if not (len(stock) == dealt and CARDS[action][0] == "8"):  # an 8 turned up goes back
                stock.append(CARDS[action])
        else:
            action = rng.choice(state.legal_actions())
            legal = {MOVES[each] for each in state.legal_actions()}
            positions.append((state.current_player(), legal, MOVES[action]))
            # There a 2 does nothing once the stock is empty. No game file says that.
            if special and len(stock) == decks * len(CARDS) and MOVES[action][0] == "2":
                break
        state.apply_action(action)
    rest = CARDS * decks
    for card in stock:
        rest.remove(card)
    return stock + rest, positions


def agreed_positions(file, players, special, seed):
    stock, positions = their_game(players, special, random.Random(seed))
    ours = dozen.new(file, shuffles=[stock])
    for count, (seat, legal, move) in enumerate(positions):
        if ours.is_over:  # a blocked game there takes one more pass
            assert ours.view(None).log()[-1]["blocked"]
            return count
        spelled = {each.replace("take", "draw"): each for each in ours.legal_moves()}
        assert (ours.to_move, set(spelled)) == (seat, legal), f"seed {seed}, position {count}"
        ours.play(spelled[move])
    return len(positions)


@pytest.mark.parametrize("special", [False, True])
def test_the_same_seat_has_the_same_moves_in_thousands_of_positions(tmp_path, special):
    agreed = 0
    for players in range(2, 8):
        file = tmp_path / f"mirror-{players}.toml"
        text = MIRROR.format(players=players, decks=1 if players <= 5 else 2)
        file.write_text(text + SPECIAL_CARDS * special)
        game = dozen.game(file)
        agreed += sum(agreed_positions(game, players, special, seed) for seed in range(GAMES))
    assert agreed > 5000
