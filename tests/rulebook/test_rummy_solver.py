"""The contract solver against a search that lays one card at a time and knows no shortcut."""

import random
from functools import cache

import pytest
from rulebook.stacking import deal, moves, play

from dozen.catalogue.random_rummy.contracts import CONTRACTS, can_make
from dozen.catalogue.random_rummy.deck import rummy_deck
from dozen.engine.parts.bag import Bag

ANY, EVEN, ODD, HIGH = range(1, 13), range(2, 13, 2), range(1, 13, 2), range(9, 13)


def a_set(size, numbers=ANY):
    return [numbers] + ["same"] * (size - 1)


def a_run(size):
    return [ANY] + ["next"] * (size - 1)


# What each card of a contract has to be, in the order laid.
PLACES = {
    1: a_set(4) * 2,
    2: a_set(3) * 3,
    3: a_set(5) * 2,
    4: a_set(4) + a_run(4),
    5: a_set(2) * 4,
    6: a_set(3, EVEN) + a_set(3, ODD),
    7: a_run(4) * 2,
    8: a_run(5) * 2,
    9: a_run(7),
    10: a_run(8),
    11: a_run(10),
    12: [HIGH] * 8,
}
DECK = rummy_deck()


def numbers_for(place, last):
    return {"same": [last], "next": [last + 1] if last < 12 else []}.get(place, place)


def can_finish(contract, cards, laid=(), owed=0):
    """Whether `cards` finish a contract after `laid`, which are faces such as R7 and WILD=7."""
    places = PLACES[contract]

    @cache
    def search(index, last, numbers, wilds, owed, has_real):
        if index == len(places):
            return has_real and owed <= 0
        for number in numbers_for(places[index], last):
            if number in numbers:
                at = numbers.index(number)
                if search(index + 1, number, numbers[:at] + numbers[at + 1 :], wilds, owed, True):
                    return True
            if wilds and search(index + 1, number, numbers, wilds - 1, owed - 1, has_real):
                return True
        return False

    real = [face for face in laid if not face.startswith("WILD")]
    last = number_of(laid[-1]) if laid else 0
    for colours in "RBGY" if contract == 9 else ["RBGY"]:
        numbers = tuple(sorted(number_of(card) for card in cards if card[0] in colours))
        fits = all(face[0] in colours for face in real)
        if fits and search(len(laid), last, numbers, cards.count("WILD"), owed, bool(real)):
            return True
    return False


def number_of(face):
    return int(face.removeprefix("WILD")[1:])


def without(cards, face):
    rest = list(cards)
    rest.remove(face.partition("=")[0])
    return rest


def random_hand(rng, size):
    """Often lopsided, so that the rarer contracts come up."""
    lowest, colours = rng.choice([1, 1, 5, 8]), rng.choice(["RBGY", "RBGY", "RB"])
    names = [DECK.names[card] for card in DECK.cards]
    pool = [name for name in names if name[0] in colours and number_of(name) >= lowest]
    wilds = rng.choice([0, 0, 1, 2, 3])
    return ["WILD"] * wilds + rng.sample(pool, min(size - wilds, len(pool)))


@pytest.mark.parametrize("contract", PLACES)
def test_a_hand_makes_a_contract_exactly_when_brute_force_does(contract):
    rng, answers = random.Random(contract), set()
    for _ in range(80):
        cards, owed = random_hand(rng, rng.choice([7, 10, 13, 16, 30])), rng.choice([0, 0, 1, 2])
        bag = Bag()
        for card in cards:
            bag.add(DECK.numbers[card])
        expected = owed <= cards.count("WILD") and can_finish(contract, cards, owed=owed)
        assert can_make(CONTRACTS[contract - 1], bag, owed) == expected, (cards, owed)
        answers.add(expected)
    assert answers == {True, False}


@pytest.mark.parametrize("contract", PLACES)
def test_a_card_may_be_laid_exactly_when_brute_force_can_finish_after_it(contract):
    rng = random.Random(contract)
    hands = (random_hand(rng, 13) for _ in range(10_000))
    makeable = (cards for cards in hands if can_finish(contract, cards))
    for _ in range(5):
        cards, laid = next(makeable), []
        game = deal("random-rummy", " ".join(cards[:12]), "", then=cards[12])
        play(game, "pickup", f"contract {contract}")
        for place in PLACES[contract]:
            numbers = numbers_for(place, number_of(laid[-1]) if laid else 0)
            faces = {card for card in cards if card != "WILD" and number_of(card) in numbers}
            faces |= {f"WILD={number}" for number in numbers if "WILD" in cards}
            expected = {x for x in faces if can_finish(contract, without(cards, x), [*laid, x])}
            assert moves(game) == expected, (cards, laid)
            laid.append(rng.choice(sorted(expected)))
            cards = without(cards, laid[-1])
            play(game, laid[-1])
