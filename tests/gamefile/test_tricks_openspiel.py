"""An outside check: Hearts, Spades and Oh Hell, played in step with OpenSpiel's."""

import random
import re

import pytest
from gamefile.making import ROOT
from rulebook.stacking import moves

import dozen
from dozen.engine.cards import STANDARD_NAMES
from dozen.lookup import game_from_definition

pyspiel = pytest.importorskip("pyspiel")

DEALS = [20, pytest.param(10_000, marks=pytest.mark.slow)]


def one_hand(name, **changes):
    """A shipped file, cut to the single hand that OpenSpiel plays."""
    definition = dict(dozen.game(ROOT / "examples" / f"{name}.toml").definition)
    for section, keys in {"score": {"target": 0, "rounds": 1}, **changes}.items():
        definition[section] = definition[section] | keys
    return game_from_definition(definition)


def card_name(text):
    return f"{re.sub('[CDHS]', '', text).replace('T', '10')}{re.search('[CDHS]', text)[0]}"


def chance(theirs, rng):
    """Play out their deal, and return its outcomes as text."""
    outcomes = []
    while theirs.is_chance_node():
        action = rng.choice(theirs.legal_actions())
        outcomes.append(theirs.action_to_string(action))
        theirs.apply_action(action)
    return outcomes


def play_in_step(theirs, game, players, dealt, rng, first=0, passes=0, their_way=moves):
    """`first` is their number for our seat 0. Returns our scores, in the order of their seats."""
    order = [card_name(text) for text in dealt]
    order += [name for name in STANDARD_NAMES if name not in order]
    ours = dozen.new(game, players, shuffles=[order])
    while not theirs.is_terminal():
        offered = {}
        for action in theirs.legal_actions():
            text = theirs.action_to_string(action).replace("Nil", "0")
            move = f"bid {text}" if text.isdigit() else card_name(text)
            offered[f"pass {move}" if ours.moves_made < passes else move] = action
        assert ours.to_move == (theirs.current_player() - first) % players
        assert their_way(ours) == set(offered), theirs
        move = rng.choice(sorted(offered))
        ours.play(move)
        theirs.apply_action(offered[move])
    assert ours.is_over
    return [ours.scores[(seat - first) % players] for seat in range(players)]


@pytest.mark.parametrize("deals", DEALS)
def test_hearts(deals):
    rng, peer = random.Random(1), pyspiel.load_game("hearts")
    games = {
        way: one_hand("hearts", **{"pass": {"to": way}}) for way in ("Left", "Across", "Right")
    }
    games["No Pass"] = one_hand("hearts", **{"pass": {"cards": 0, "to": "left"}})
    for _ in range(deals):
        theirs = peer.new_initial_state()
        way, *dealt = chance(theirs, rng)
        scores = play_in_step(theirs, games[way], 4, dealt, rng, passes=12 * (way != "No Pass"))
        assert [26 - score for score in scores] == theirs.returns()  # they pay the points avoided


def spades_never_broken(ours):
    """The one difference, which is theirs: even after a spade has been played, OpenSpiel lets
    nobody lead one while they hold another suit. Until then the two must agree."""
    played = [move for _, move in ours.record().moves[4:]]
    if len(played) % 4 or not any(card[-1] == "S" for card in played):
        return moves(ours)
    assert moves(ours) == set(ours.view(ours.to_move).hand)
    return {card for card in moves(ours) if card[-1] != "S"} or moves(ours)


@pytest.mark.parametrize("deals", DEALS)
def test_spades(deals):
    rng, peer, game = random.Random(2), pyspiel.load_game("spades"), one_hand("spades")
    for _ in range(deals):
        theirs = peer.new_initial_state()
        scores = play_in_step(
            theirs, game, 4, chance(theirs, rng), rng, their_way=spades_never_broken
        )
        assert scores == theirs.returns(), theirs


@pytest.mark.parametrize("deals", DEALS)
def test_oh_hell(deals):
    rng = random.Random(3)
    games = {
        size: one_hand("oh-hell", deal={"by_round": str(size)}, players={"max": min(52 // size, 7)})
        for size in range(1, 18)
    }
    for _ in range(deals):
        players = rng.randrange(3, 7)
        theirs = pyspiel.load_game("oh_hell", {"players": players}).new_initial_state()
        size, dealer, *dealt = chance(theirs, rng)
        first, each = (int(dealer) + 1) % players, int(size)
        hands = [dealt[seat : each * players : players] for seat in range(players)]
        order = [
            card for cards in zip(*hands[first:], *hands[:first], strict=True) for card in cards
        ]
        scores = play_in_step(theirs, games[each], players, [*order, dealt[-1]], rng, first)
        assert scores == theirs.returns(), theirs
