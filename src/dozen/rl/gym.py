"""One agent against bots, behind Gymnasium's interface."""

import warnings
from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec, WrapperSpec
from gymnasium.utils import RecordConstructorArgs

from dozen.engine.chance import fold_seed
from dozen.engine.errors import DozenError, IllegalMove
from dozen.engine.records.record import Record
from dozen.engine.state import View
from dozen.rl.encoding import Encoding, GameName, Mask, Observation
from dozen.rl.episodes import Episodes
from dozen.rl.rendering import RENDER_MODES, checked_mode, render
from dozen.rl.seating import Opponents, against

Info = dict[str, Any]

ENV_ID = f"Dozen-v{Encoding.version}"
REFUSED = "An action outside action_masks() was refused: see info."
_ENTRY_POINT = "dozen.rl:gym_env"


def gym_env(
    game: GameName,
    opponents: Opponents = "smart",
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    seat: int | None = None,
    reward: str = "win",
    strict: bool = False,
    render_mode: str | None = None,
    history: int = 0,
    skip_forced: bool = False,
) -> "GymEnv":
    """A Gymnasium environment for one seat, drawn anew at each reset unless `seat` is given.

    `opponents` are bots or their names, from the agent's left; the last fills the other seats.
    An action that the mask rules out changes nothing. It warns, or with `strict` it raises.
    """
    encoding = Encoding(game, players, options, history)
    episodes = against(encoding, opponents, seat, reward, True, skip_forced)
    env = GymEnv(encoding, episodes, strict, render_mode)
    arguments = {"game": game, "opponents": opponents, "players": players, "options": options}
    arguments |= {"seat": seat, "reward": reward, "strict": strict, "render_mode": render_mode}
    arguments |= {"history": history, "skip_forced": skip_forced}
    env.spec = EnvSpec(ENV_ID, _ENTRY_POINT, kwargs=arguments)
    return env


class GymEnv(gymnasium.Env[Observation, np.int64]):
    def __init__(
        self, encoding: Encoding, episodes: Episodes, strict: bool, render_mode: str | None
    ) -> None:
        self._episodes = episodes
        self.encoding = encoding
        self._strict = strict
        self._playing = False
        self.metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}
        self.render_mode = checked_mode(render_mode)
        self.observation_space = spaces.Box(*encoding.bounds(), dtype=np.float32)
        self.action_space = spaces.Discrete(len(encoding.moves))

    @property
    def seat(self) -> int:
        return max(int(self._episodes.agent), 0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Deal again. Of `options`, only "state" is read: a position to start from."""
        episodes = self._episodes
        episodes.begin(seed, options)
        super().reset(seed=None if seed is None else fold_seed(seed))
        self._playing = True
        return self._observe(), self._info()

    def step(self, action: object) -> tuple[Observation, float, bool, bool, Info]:
        if not (self._playing and self._episodes.dealt):
            raise DozenError("No game is being played: call reset().")
        episodes, number = self._episodes, self.encoding.number(action)
        if not episodes.choices.has(number):
            return self._refuse(episodes.refuse(number))
        episodes.act(number)
        earned, state = episodes.collect(), episodes.state
        self._playing = not state.is_over
        if self.render_mode == "human":
            self.render()
        reward = earned[self.seat] if earned else 0.0
        terminated = state.is_over and not state.cut_off
        return self._observe(), reward, terminated, state.cut_off, self._info()

    def action_masks(self) -> Mask:
        """1 for each action that the agent may take now. Once the game is over, `decline`."""
        return self.encoding.mask_of(self._episodes.choices)

    def render(self) -> Any:
        """The table as the agent sees it."""
        return render(self.render_mode, self._episodes, self.seat)

    def view(self) -> View:
        """All that the agent may know, with its log."""
        return self._episodes.logged_state.view(self.seat)

    def record(self) -> Record:
        """The game so far, hidden cards and all, for `dozen.replay`."""
        return self._episodes.logged_state.record()

    def _observe(self) -> Observation:
        return self.encoding.observe_table(self._episodes.state.table, self.seat)

    def _info(self) -> Info:
        return {"seat": self.seat, "action_mask": self.action_masks()}

    def _refuse(self, error: IllegalMove) -> tuple[Observation, float, bool, bool, Info]:
        """Gymnasium's own checker steps without the mask, so by default this can't raise."""
        if self._strict:
            raise error
        warnings.warn(REFUSED, stacklevel=3)
        return self._observe(), 0.0, False, False, self._info() | {"illegal": str(error)}


class ActionMasks(
    gymnasium.Wrapper[Observation, np.int64, Observation, np.int64], RecordConstructorArgs
):
    """Goes outside the wrappers that `gymnasium.make` adds, which hide an environment's methods."""

    def __init__(self, env: gymnasium.Env[Observation, np.int64]) -> None:
        RecordConstructorArgs.__init__(self)
        super().__init__(env)

    def action_masks(self) -> Mask:
        mask: Mask = self.env.get_wrapper_attr("action_masks")()
        return mask


_MASKS = WrapperSpec(ActionMasks.__name__, f"{__name__}:{ActionMasks.__name__}", {})
gymnasium.register(ENV_ID, _ENTRY_POINT, additional_wrappers=(_MASKS,))
