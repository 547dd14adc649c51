"""Steps a second of the AEC environments beside RLCard's, with observations, in CPU time."""

import argparse
import random
import statistics

import dozen
from benchmarks.playouts import RUMMY, Work, rates, rlcard_loop
from dozen.rl import Encoding, aec_env

STEPS_A_SPELL = 1000


def aec_loop(game: dozen.Game) -> Work:
    """PettingZoo's usual loop. Resets and finished agents' steps take time but don't count."""
    env, pick = aec_env(game), random.Random(1).choice
    env.reset(seed=1)

    def work() -> int:
        steps = 0
        for _ in env.agent_iter(STEPS_A_SPELL):
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(pick(observation["action_mask"].nonzero()[0]))
                steps += 1
        if not env.agents:
            env.reset()
        return steps

    return work


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3.0, help="for each figure")
    seconds = parser.parse_args().seconds
    peers = {name: rlcard_loop(name) for name in ("uno", "gin-rummy")}
    found = rates(peers | {game.id: aec_loop(game) for game in dozen.games()}, seconds)
    uno, gin = found["uno"], found["gin-rummy"]
    print(f"Dozen, {'compiled' if dozen.COMPILED else 'NOT compiled'}\n")
    print("| environment | entries | actions | thousand steps a second | times RLCard |")
    print("|---|--:|--:|--:|--:|")
    print(f"| RLCard uno | | | {uno / 1e3:.1f} | |\n| RLCard gin-rummy | | | {gin / 1e3:.1f} | |")
    others = []
    for game in dozen.games():
        steps, encoding = found[game.id], Encoding(game)
        if game.id != RUMMY:
            others.append(steps)
        print(
            f"| {game.id} | {encoding.size} | {len(encoding.moves)} | {steps / 1e3:.1f} "
            f"| {steps / (gin if game.id == RUMMY else uno):.1f} |",
            flush=True,
        )
    mean = statistics.geometric_mean(others)
    print(f"| geometric mean without Rummy | | | {mean / 1e3:.1f} | {mean / uno:.1f} |")


if __name__ == "__main__":
    main()
