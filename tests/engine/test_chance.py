"""Shuffles are fair, and a seed means one game on every build, platform and Python."""

import hashlib
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from scipy.stats import chisquare

import dozen
from dozen.engine.cards import standard_deck
from dozen.engine.chance import Rng, Seeded, Unpredictable

SOURCE = Path(__file__).parents[2] / "src"
DECK = standard_deck()
SHUFFLERS = {
    "one seed each": lambda n: Seeded(Rng(n)),
    "one stream each": lambda n: Seeded(Rng(5, n)),
    "keyed": lambda n: Unpredictable(hashlib.sha256(str(n).encode()).digest()),
}


def shuffled(shuffler, size):
    cards = list(range(size))
    shuffler.shuffle(cards, DECK)
    return cards


@pytest.mark.parametrize("kind", SHUFFLERS)
def test_every_order_of_five_cards_is_as_likely(kind):
    orders = Counter(tuple(shuffled(SHUFFLERS[kind](n), 5)) for n in range(12_000))
    assert len(orders) == 120
    assert chisquare(list(orders.values())).pvalue > 0.001


@pytest.mark.parametrize("kind", SHUFFLERS)
def test_every_card_is_as_likely_in_every_place(kind):
    shuffler = SHUFFLERS[kind](1)
    places = Counter(pair for _ in range(3000) for pair in enumerate(shuffled(shuffler, 52)))
    assert len(places) == 52 * 52
    assert chisquare(list(places.values())).pvalue > 0.001


GAMES_BY_SEED = """
import json, dozen
from dozen.bots.driver import Driver
records = []
for game in dozen.games():
    state = dozen.new(game, options={"max_moves": 400}, seed=2**63 + 5)
    bots = [dozen.bot("smart" if seat % 2 else "random", seat) for seat in range(state.players)]
    records.append(Driver(bots, 3).run(state).record().to_dict())
print(json.dumps([dozen.COMPILED, records]))
"""


def games_by_seed(**environment):
    command = [sys.executable, "-c", GAMES_BY_SEED]
    return json.loads(subprocess.check_output(command, env=os.environ | environment))


def test_one_seed_gives_one_game_on_this_build_and_interpreted():
    here = games_by_seed(PYTHONHASHSEED="1")
    interpreted = games_by_seed(PYTHONHASHSEED="2", PYTHONPATH=str(SOURCE))
    assert (here[0], interpreted[0]) == (dozen.COMPILED, False)
    assert here[1] == interpreted[1]


def test_a_seed_keeps_its_deal_from_release_to_release():
    assert dozen.new("twelve", seed=7).record().shuffles[0][:6] == [
        "7C",
        "3C",
        "6C",
        "QD",
        "9C",
        "3S",
    ]
