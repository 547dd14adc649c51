"""The real host under a fake clock and a failing store, driven from a seed.

PYTHONPATH=src:tests python -m host.simulator --steps 1000000
"""

import random
from collections import Counter
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import patch

from host.simulator import crowd, ending
from host.simulator.world import World

from dozen.host import keys
from dozen.host.party import lineup


def simulate(seed, steps, tally=None, *, finishes=True):
    """One party. A broken invariant raises `Broken`, which names it and the seed."""
    rng = random.Random(seed)
    chance = SimpleNamespace(token_urlsafe=lambda n: rng.randbytes(n).hex(), choice=rng.choice)
    with (
        patch("os.urandom", rng.randbytes),
        patch.object(keys, "secrets", chance),
        patch.object(lineup, "secrets", chance),
        closing(World(seed, rng, Counter() if tally is None else tally)) as world,
    ):
        world.step(crowd.found(world))
        for _ in range(steps):
            if world.is_gone:
                break
            crowd.take_step(world)
        if finishes:
            ending.finish_the_night(world)
    return world.trace
