"""A game file's play, boiled down. It runs on the first release too, which wrote files-1.json."""

import hashlib
import json
import random

import dozen
from dozen.lookup import game_from_definition
from dozen.rl import Encoding


def fingerprint(definition, seed):
    game, rng = game_from_definition(definition), random.Random(seed)
    players = rng.choice(game.players)
    encoding, state = Encoding(game, players), dozen.new(game, players, seed=seed)
    legal, observed = [], hashlib.sha256()
    while not state.is_over and state.moves_made < 120:
        legal.append(state.legal_moves())
        if state.moves_made % 10 == 0:
            observed.update(encoding.observe(state.view(state.to_move)).tobytes())
        state.play(rng.choice(legal[-1]))
    record = state.record().to_dict()
    if record["rules"] == 3:  # which differ from the first only after thousands of moves
        record["rules"] = 1
    parts = {
        "definition": game.definition,
        "numbering": [encoding.moves, list(encoding.shapes.items())],
        "legal": legal,
        "observations": observed.hexdigest(),
        "record": record,
        "scores": state.scores,
    }
    return {
        name: hashlib.sha256(json.dumps(part).encode()).hexdigest()[:8]
        for name, part in parts.items()
    }
