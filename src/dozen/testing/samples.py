"""Whether the rules can play out the deals that a searching bot guesses at."""

import random
import warnings

import dozen
from dozen.bots.bare import Playout
from dozen.bots.smart.catalogue import policy_for
from dozen.engine.chance import Rng, Seeded
from dozen.engine.game import Game

_WORK = 100  # simulated moves, for each move of the other checks


def check_samples(game: Game, moves: int, rng: random.Random) -> None:
    """Warn if some sampled deals break the rules, and fail if most do."""
    state = dozen.new(game, seed=rng.getrandbits(64))
    policy, playout = policy_for(state.rules), Playout(state.rules, Rng(rng.getrandbits(60)))
    work, tried, errors = 0, 0, list[Exception]()
    while policy.searches and work < _WORK * moves:
        view = state.view(state.to_move)
        tried += 1
        try:
            t = view.imagine(Seeded(playout.rng), 0, [])
            work += playout.run(t, t.moves + policy.horizon, t.round).moves - state.moves_made
        except Exception as error:
            errors.append(error)
        work += 2 * state.players
        state.play(rng.choice(state.legal_moves()))
        if state.is_over:
            state = dozen.new(game, seed=rng.getrandbits(64))
    if not errors:
        return
    words = (
        f"{len(errors)} of {tried} sampled deals broke the rules, the first with {errors[0]!r}. "
        "Bots deal the hidden cards at random, so they can meet a position that no real game "
        "reaches. They drop such deals, and play better if the rules allow for them."
    )
    if 2 * len(errors) > tried:
        raise AssertionError(words) from errors[0]
    warnings.warn(words, stacklevel=3)
