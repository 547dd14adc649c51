"""Stacked deals, and games played out in move text."""

from collections import Counter

import pytest

import dozen

CARDS_DEALT = {
    "twelve": 5,
    "jailbreak": 1,
    "twelve-days": 12,
    "random-rummy": 12,
    "damn": 12,
    "one-left": 7,
    "crazy-pairs": 8,
    "advanced-switch": 5,
    "zodiac": 7,
    "bitch": 8,
    "stalin": 5,
    "rose-mau": 7,
}


def deal(game, *hands, then="", **options):
    """A game with a seat for each of `hands`, and `then` on top of the stock, up-card first.

    Hands that are short are filled up with the highest cards that are left.
    """
    deck = dozen.new(game, len(hands), options).rules.deck
    hands, stock = [cards.split() for cards in hands], then.split()
    spare = Counter(deck.names[card] for card in deck.cards)
    spare.subtract(card for cards in [*hands, stock] for card in cards)
    assert min(spare.values()) >= 0, f"The deck has too few of {-spare}"
    rest = list(spare.elements())
    for cards in hands:
        cards += [rest.pop() for _ in range(options.get("start", CARDS_DEALT[game]) - len(cards))]
    order = [card for one_each in zip(*hands, strict=True) for card in one_each] + stock + rest
    return dozen.new(game, len(hands), options, seed=0, shuffles=[order])


def play(state, *turns, seat=None):
    """Make the moves of each turn, which are separated by commas."""
    for turn in turns:
        for move in turn.split(", "):
            state.play(move, seat)
    return state


def refusal(state, move, seat=None):
    with pytest.raises(dozen.IllegalMove) as caught:
        state.play(move, seat)
    return str(caught.value)


def moves(state, seat=None):
    return set(state.legal_moves(seat))


def hand(state, seat):
    return set(state.view(seat).hand)


def zone(state, name):
    """A zone as a spectator sees it."""
    return next(zone for zone in state.view(None).to_dict()["zones"] if zone["id"] == name)


def sizes(state, name="hand"):
    return [zone(state, f"{name}{seat}")["size"] for seat in range(state.players)]


def last_round(state):
    return [entry for entry in state.view(None).log() if entry["kind"] == "round"][-1]
