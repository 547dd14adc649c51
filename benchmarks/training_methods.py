"""Ways to train, each for the same CPU time, and then each bot against a field of `smart`."""

import argparse
import contextlib
import random
import time
from collections.abc import Callable
from unittest import mock

import numpy as np
import torch
from threadpoolctl import threadpool_limits

import dozen
from benchmarks.training import SEED, judge, of_fair_share
from dozen.bots.learned.features import Features, Floats, Indexes
from dozen.rl import Encoding, batch_env
from dozen.rl.training.course import Course
from dozen.rl.training.learner import Learner, Positions

TEACHER = "search:24"
TEACHERS_TABLES = 128
REPLAYS = 16  # updates from old lessons for each new one, which costs far more

Progress = Callable[[], float]


class PlainFeatures(Features):
    """The observation as it is, and nothing of a move but its number."""

    def __init__(self, *arguments: object) -> None:
        super().__init__(*arguments)
        self.position_size, self.move_size = self.encoder.size, self.offers.decline + 1
        self._numbers = np.eye(self.move_size, dtype=np.float32)

    def read(self, observations: Floats, owners: Indexes, moves: Indexes) -> tuple[Floats, Floats]:
        return observations.copy(), self._numbers[moves]


def imitate(learner: Learner, encoding: Encoding, done: Progress) -> None:
    """The teacher plays every seat, and the network learns to name its move."""
    env = batch_env(encoding.setup.game, TEACHERS_TABLES)
    for episodes in env.episodes:
        episodes.logged = episodes.spares_chores = True
    batch, teacher = env.reset(SEED), dozen.bot(TEACHER, seed=SEED)
    optimizer = torch.optim.Adam(learner.parameters())
    lessons: list[tuple[Positions, torch.Tensor]] = []
    while done() < 1:
        views = [episodes.state.view(episodes.seat) for episodes in env.episodes]
        moves = [teacher.choose(v) if v.to_move == v.seat else teacher.react(v) for v in views]
        actions = np.array([encoding.action(move or "decline") for move in moves])
        read = learner.read(batch)
        taught = read.actions == actions[read.owners.numpy()]
        lessons.append((read, read.places[taught[: len(read.places)]]))
        batch = env.step(actions)
        optimizer.param_groups[0]["lr"] = 3e-3 * max(1 - done(), 0)
        for read, places in random.choices(lessons, k=min(REPLAYS, len(lessons))):
            optimizer.zero_grad()
            (-learner(read)[0].flatten()[places].mean()).backward()
            optimizer.step()


def timer(seconds: float) -> Progress:
    began = time.process_time()
    return lambda: (time.process_time() - began) / max(seconds, 1e-9)


def measure(game: dozen.Game, seconds: float, shared: bool, taught: float) -> str:
    """`taught` is the share of the time for learning from the teacher. Self-play has the rest."""
    encoding = Encoding(game)
    with contextlib.ExitStack() as stack:
        if not shared:
            for user in ("dozen.rl.training.self_play", "dozen.bots.learned.model"):
                stack.enter_context(mock.patch(f"{user}.features_for", PlainFeatures))
        course = Course(encoding, seconds, SEED, time.process_time)
        imitate(course.self_play.learner, encoding, timer(taught * seconds))
        done = timer((1 - taught) * seconds)
        while done() < 1:
            course.self_play.improve(min(done(), 1))
        return of_fair_share(judge(course.model(), encoding, 5000, seconds=4))


METHODS = {
    "self-play, plain": (False, 0.0),
    "self-play, shared features": (True, 0.0),
    "from `search`": (True, 1.0),
    "from `search` for a third, then self-play": (True, 1 / 3),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["twelve", "twelve-days", "zodiac"])
    parser.add_argument("--seconds", type=float, default=45, help="for each game and method")
    args = parser.parse_args()
    random.seed(SEED)
    print(f"| game | {' | '.join(METHODS)} |\n|---|{'--:|' * len(METHODS)}")
    with threadpool_limits(1):
        for game in map(dozen.game, args.games):
            cells = [measure(game, args.seconds, *method) for method in METHODS.values()]
            print(f"| {game.title} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
