"""A seed gives the same deals, records and observations in every release, compiled or not."""

import hashlib
import random

import numpy as np
import pytest

import dozen
from dozen.bots.playouts import random_games
from dozen.engine.rules import rules_for
from dozen.rl import batch_env

SHORT = {"max_moves": 400}

# For each game: its playouts, a record, and a batch's arrays.
DIGESTS = {
    "twelve": "649311ca 6809f539 f0226d5b",
    "jailbreak": "1227613f ef1c45c6 7c4995a5",
    "twelve-days": "586891a9 14ecd162 ac867016",
    "random-rummy": "657f214a 2f934857 91f65a49",
    "damn": "79653128 79dcd333 203786c5",
    "one-left": "d30df9e4 e1289915 0c8fda4c",
    "crazy-pairs": "f1969d06 fa3c9d96 0a9995ba",
    "advanced-switch": "ceb9874b 6c601848 e12fc04f",
    "zodiac": "0633b6f4 4b3bf18e 052aa0f2",
    "bitch": "8014e6a2 ca34429d a310dee5",
    "stalin": "cee402a4 ed5443b3 e8352739",
    "rose-mau": "1912dc12 53d0611c 40287fbd",
}


def playouts(game):
    yield repr(random_games(rules_for(game.setup(None, SHORT)), 7, 0, 3)).encode()


def record(game):
    state, rng = dozen.new(game.id, options=SHORT, seed=7), random.Random(7)
    while not state.is_over:
        moves = state.legal_moves()
        state.play(moves[int(rng.random() * len(moves))])
    yield repr((state.record().shuffles, state.record().moves, state.scores)).encode()


def arrays(game):
    env, rng = batch_env(game, 2, options={"max_moves": 150}, reward="score"), random.Random(7)
    batch = env.reset(seed=7)
    for _ in range(200):
        legal = map(np.flatnonzero, batch.mask)
        batch = env.step([actions[int(rng.random() * len(actions))] for actions in legal])
        yield from (array.tobytes() for array in batch)


def digests(game):
    made = (b"".join(part(game)) for part in (playouts, record, arrays))
    return " ".join(hashlib.sha256(data).hexdigest()[:8] for data in made)


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_a_seed_gives_what_it_always_gave(game):
    assert digests(game) == DIGESTS[game.id]
