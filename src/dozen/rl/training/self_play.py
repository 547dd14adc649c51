"""Proximal policy optimization, with one network in every seat of many tables.

A seat is paid for gaining on its rivals' scores, and for winning. Credit for a round that was
scored stays in that round: the luck of later deals would only drown it.
"""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from dozen.bots.learned.features import Floats, Indexes, features_for
from dozen.rl.batch import BatchEnv
from dozen.rl.encoding import Encoding
from dozen.rl.episodes import Episodes, win_rewards
from dozen.rl.training.learner import Learner, Positions, sample

_MEMORY = 0.999  # for each step


@dataclass(frozen=True)
class Recipe:
    """The one set of settings, for every game."""

    tables: int = 512
    steps: int = 16  # at each table, between updates
    lookahead: int = 16  # a step is learnt from once this many more have shown what came of it
    wide: int = 192
    narrow: int = 64
    rate: float = 3e-3
    clip: float = 0.2
    discount: float = 0.997
    trace: float = 0.7  # the λ of generalized advantage estimation
    entropy: float = 0.02


@dataclass
class Step:
    """One choice at every table."""

    read: Positions
    slots: Tensor
    log_chances: Tensor
    values: Floats
    seats: Indexes
    rewards: Floats  # by table and seat
    ends: NDArray[np.bool_]  # by table: whether credit stops here


class SelfPlay:
    def __init__(self, encoding: Encoding, recipe: Recipe, seed: int) -> None:
        self.recipe = recipe
        features = features_for(encoding.rules, encoding.history)
        self.learner = Learner(features, recipe.wide, recipe.narrow)
        self.optimizer = torch.optim.Adam(self.learner.parameters(), betas=(0.9, 0.99), fused=True)
        logged = encoding.history > 0
        tables = [Episodes(encoding.offers, "score", logged=logged) for _ in range(recipe.tables)]
        for episodes in tables:
            episodes.spares_chores = True
        self.env = BatchEnv(encoding, tables)
        self.batch = self.env.reset(seed)
        self.choices = 0
        self._scored = np.zeros(recipe.tables, np.bool_)  # in the round being played
        self._rounds = self._squared_gains = 0.0
        self._steps: list[Step] = []
        first = [self._play().read.positions for _ in range(recipe.lookahead)]
        self.learner.standardize(torch.cat(first))

    def improve(self, done: float) -> None:
        """Play a little, and learn from it. `done` is the share of the time that has gone."""
        recipe, steps = self.recipe, self._steps
        while len(steps) < recipe.steps + recipe.lookahead:
            steps.append(self._play())
        advantages, known = map(torch.from_numpy, _advantages(steps, recipe))
        spread = advantages[: recipe.steps].square().mean().sqrt() + 1e-6
        self.optimizer.param_groups[0]["lr"] = recipe.rate * min(1 - done, 0.1 + 50 * done)
        for at in torch.randperm(recipe.steps).tolist():
            losses = self._losses(steps[at], advantages[at], spread, 1 - done)
            self.optimizer.zero_grad()
            (losses * known[at]).mean().backward()
            torch.nn.utils.clip_grad_norm_(self.learner.parameters(), 1.0, foreach=True)
            self.optimizer.step()
        del steps[: recipe.steps]

    def _losses(self, step: Step, advantages: Tensor, spread: Tensor, left: float) -> Tensor:
        recipe = self.recipe
        log_chances, values = self.learner(step.read)
        ratios = (log_chances.gather(1, step.slots[:, None])[:, 0] - step.log_chances).exp()
        clipped = ratios.clamp(1 - recipe.clip, 1 + recipe.clip)
        gains = torch.minimum(ratios * advantages, clipped * advantages) / spread
        entropy = -(log_chances.exp() * log_chances).sum(dim=1)
        errors = (values - torch.from_numpy(step.values) - advantages).square() / spread
        losses: Tensor = errors - gains - recipe.entropy * left * entropy
        return losses

    def _play(self) -> Step:
        read, seats = self.learner.read(self.batch), self.batch.seat.copy()
        with torch.no_grad():
            log_chances, values = self.learner(read)
        slots = sample(log_chances)
        tables = [episodes.table for episodes in self.env.episodes]
        rounds = np.array([t.round for t in tables])
        batch = self.batch = self.env.step(read.action(slots))
        self.choices += len(tables)
        over = batch.terminated | batch.truncated
        self._scored |= batch.rewards.any(axis=1)
        ends = over | (self._scored & (rounds != np.array([t.round for t in tables])))
        self._scored &= ~ends
        rewards = self._gains(batch.rewards, int(ends.sum()))
        for index in np.flatnonzero(over):
            rewards[index] += 2 * np.array(win_rewards(tables[index]))
        chosen = log_chances.gather(1, slots[:, None])[:, 0]
        return Step(read, slots, chosen, values.numpy(), seats, rewards, ends)

    def _gains(self, points: Floats, rounds_ended: int) -> Floats:
        """Points above the table's mean, in units of what a recent round has been worth."""
        gains = points - points.mean(axis=1, keepdims=True)
        self._rounds = _MEMORY * self._rounds + rounds_ended
        self._squared_gains = _MEMORY * self._squared_gains + float(np.square(gains).mean(1).sum())
        unit = np.sqrt(self._squared_gains / max(self._rounds, 1)) or 1
        return np.array(gains / unit, np.float32)


def _advantages(steps: list[Step], recipe: Recipe) -> tuple[Floats, Floats]:
    """By step and table: how much better than expected a choice turned out, and if that is known.

    A choice leads to the same seat's next one, and earns whatever that seat is paid in between.
    """
    tables = np.arange(len(steps[0].seats))
    advantages, known = np.zeros((2, len(steps), len(tables)), np.float32)
    ahead = np.zeros_like(steps[0].rewards)  # by table and seat: the return from here on
    settled = np.zeros(ahead.shape, np.bool_)
    for at, step in reversed(list(enumerate(steps))):
        ahead[step.ends] = 0
        ahead += step.rewards
        settled[step.ends] = True
        own = tables, step.seats
        known[at] = settled[own]
        advantages[at] = (ahead[own] - step.values) * known[at]
        ahead[own] = recipe.discount * (step.values + recipe.trace * advantages[at])
        settled[own] = True
    return advantages, known
