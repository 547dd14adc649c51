"""Teach masked PPO a short, two-handed 12 Days of Christmas, and measure it against Dozen's bots.

    pip install '.[rl]' sb3-contrib
    python examples/ppo.py

The policy is saved as ppo.zip in the current folder. From there it can then take a seat:

    PYTHONPATH=examples dozen play twelve-days --players 2 -o short=true --bots ppo:Trained
"""

import argparse
import math
import statistics
import time
from functools import partial

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

import dozen
from dozen.rl import PolicyBot, gym_env

SETUP = {"game": "twelve-days", "players": 2, "options": {"short": True}}
SAVED = "ppo.zip"
TABLES = 16
FIRST_TEST_SEED = 1_000_000


class Trained(PolicyBot):
    """The saved policy as a bot."""

    def __init__(self):
        model = MaskablePPO.load(SAVED, device="cpu")
        super().__init__(
            lambda observation, mask: model.predict(
                observation, action_masks=mask, deterministic=True
            )[0]
        )


def train(steps):
    # A beginner never beats smart, so half the tables seat random. Scores come every round.
    rivals = ["random", "smart"] * (TABLES // 2)
    tables = DummyVecEnv([partial(gym_env, **SETUP, opponents=r, reward="score") for r in rivals])
    model = MaskablePPO(
        "MlpPolicy",
        VecNormalize(tables, norm_obs=False),
        n_steps=256,
        batch_size=512,
        n_epochs=4,
        learning_rate=lambda left: 1e-3 * left,
        gamma=1.0,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        seed=1,
        device="cpu",
    )
    model.learn(steps).save(SAVED)


def win_share(bot, rival, games):
    """A bot's share of the wins on new deals, half from each seat, with Wilson's 95% interval."""
    shares = []
    for game in range(games):
        state, seat = dozen.new(**SETUP, seed=FIRST_TEST_SEED + game), game % 2
        while not state.is_over:
            mover = bot if state.to_move == seat else rival
            state.play(mover.choose(state.view(state.to_move)))
        shares.append((seat in state.winners) / len(state.winners))
    won, prior = statistics.mean(shares), 1.96**2 / games
    margin = math.sqrt(prior * won * (1 - won) + prior**2 / 4)
    low, high = ((won + prior / 2 + side * margin) / (1 + prior) for side in (-1, 1))
    return f"{won:.1%} ({max(low, 0):.1%} to {high:.1%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=400_000, help="to train for")
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    given = parser.parse_args()
    torch.set_num_threads(1)
    train(given.steps)
    print(f"Trained for {given.steps:,} steps in {time.process_time():.0f} CPU seconds.\n")
    print("| win share of | against random | against smart |\n|---|--:|--:|")
    bots = {"random": dozen.bot("random", 1), "PPO": Trained(), "smart": dozen.bot("smart", 1)}
    for name, bot in bots.items():
        shares = [win_share(bot, dozen.bot(rival, 2), given.games) for rival in ("random", "smart")]
        print(f"| {name} | {' | '.join(shares)} |", flush=True)


if __name__ == "__main__":
    main()
