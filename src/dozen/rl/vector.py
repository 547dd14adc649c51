"""A batch of agents against bots, behind Gymnasium's vector interface."""

import warnings
from collections.abc import Mapping
from functools import cached_property
from numbers import Integral
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from dozen.engine.chance import fold_seed
from dozen.engine.errors import BadSetup, quote
from dozen.engine.layout import NONE
from dozen.engine.records.record import Record
from dozen.rl.batch import Batch, BatchEnv, Seeds, batch_env
from dozen.rl.encoding import Encoding, GameName, Mask, Observation
from dozen.rl.gym import REFUSED, GymEnv, Info
from dozen.rl.seating import Opponents

Array = NDArray[Any]


def vector_env(
    game: GameName,
    num_envs: int,
    opponents: Opponents = "smart",
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    seat: int | None = None,
    reward: str = "win",
    strict: bool = False,
    history: int = 0,
    skip_forced: bool = False,
    records: bool = False,
) -> "BatchVectorEnv":
    """What Gymnasium's `make_vec` would make of `gym_env`, many times faster."""
    if opponents is None:
        raise BadSetup("A vector environment needs opponents. For self-play, use batch_env.")
    env = batch_env(
        game,
        num_envs,
        players,
        options,
        opponents,
        reward,
        seat=seat,
        history=history,
        skip_forced=skip_forced,
        records=records,
    )
    return BatchVectorEnv(env, strict)


class BatchVectorEnv(VectorEnv[Observation, Array, Array]):
    """As is Gymnasium's custom, a finished table ignores its next action and is dealt again."""

    def __init__(self, env: BatchEnv, strict: bool) -> None:
        self._env = env
        self._strict = strict
        self._finished = np.zeros(env.count, np.bool_)
        self.encoding = encoding = env.encoding
        self.num_envs = env.count
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.single_observation_space = spaces.Box(*encoding.bounds(), dtype=np.float32)
        self.single_action_space = spaces.Discrete(len(encoding.moves))
        self.observation_space = batch_space(self.single_observation_space, env.count)
        self.action_space = batch_space(self.single_action_space, env.count)

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """As in Gymnasium's own, the info is of the tables that were dealt."""
        batch, dealt = self._env.reset(seed, options), self._env.to_reset(options)
        super().reset(seed=fold_seed(seed) if isinstance(seed, Integral) else None)
        self._finished[dealt] = False
        info = self._info(batch)
        for array in info.values():
            array[~dealt] = 0
        return batch.observation.copy(), info

    def step(self, actions: Array) -> tuple[Observation, Array, Array, Array, Info]:
        env, listed = self._env, self._env.listed(actions)
        refused = self._refusals(listed)
        dealt = np.flatnonzero(self._finished).tolist()
        for index in dealt:
            env.deal(index, None, None)
        for index in (*dealt, *refused):
            listed[index] = NONE
        batch = env.advance(listed, deals_again=False)
        self._finished = batch.terminated | batch.truncated
        info = self._info(batch)
        for index, reason in refused.items():
            self._add_info(info, {"illegal": reason}, index)
        rewards = batch.rewards[np.arange(env.count), batch.seat].astype(np.float64)
        ends = batch.terminated.copy(), batch.truncated.copy()
        return batch.observation.copy(), rewards, *ends, info

    def action_masks(self) -> Mask:
        """1 for each action that each table's agent may take now."""
        return self._env.masks()

    def take_records(self) -> list[tuple[int, Record]]:
        """Each game that has ended since this was last called, with the number of its table."""
        return self._env.take_records()

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """What each table's `gym_env` would return from this method, or hold in this attribute."""
        if name in ("reset", "step"):
            raise BadSetup(
                f"The tables move together: use the vector environment's own {quote(name)}."
            )
        found = [getattr(single, name) for single in self._singles]
        return tuple(each(*args, **kwargs) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    @cached_property
    def _singles(self) -> list[GymEnv]:
        return [GymEnv(self.encoding, each, self._strict, None) for each in self._env.episodes]

    def _refusals(self, actions: list[int]) -> dict[int, str]:
        """As in `gym_env`, an action that the mask rules out changes nothing."""
        refused, size = {}, len(self.encoding.moves)
        tables = zip(self._env.episodes, actions, self._finished.tolist(), strict=True)
        for index, (episodes, action, finished) in enumerate(tables):
            readable = 0 <= action < size
            if not finished and not (readable and episodes.choices.has(action)):
                error = self._env.refuse(index, action)
                if self._strict or not readable:
                    raise error
                refused[index] = str(error)
        if refused:
            warnings.warn(REFUSED, stacklevel=3)
        return refused

    def _info(self, batch: Batch) -> Info:
        told = {"seat": batch.seat.copy(), "action_mask": batch.mask.copy()}
        return told | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in told}


# Under the single environment's id, this would change what `make_vec` gives and accepts.
gymnasium.register(f"DozenBatch-v{Encoding.version}", vector_entry_point="dozen.rl:vector_env")
