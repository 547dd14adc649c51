"""Every seat an agent, behind PettingZoo's turn-based interface."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from dozen.engine.errors import BadSetup, DozenError, quote
from dozen.engine.layout import NONE
from dozen.engine.records.record import Record
from dozen.engine.state import View
from dozen.rl.encoding import Encoding, GameName, Observation
from dozen.rl.episodes import Episodes
from dozen.rl.rendering import RENDER_MODES, checked_mode, render


def aec_env(
    game: GameName,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    reward: str = "win",
    render_mode: str | None = None,
    history: int = 0,
    skip_forced: bool = False,
) -> "AecEnv":
    """A PettingZoo AEC environment. `reward` is "win" or "score"."""
    encoding = Encoding(game, players, options, history)
    episodes = Episodes(encoding.offers, reward, skips_forced=bool(skip_forced))
    return AecEnv(encoding, episodes, render_mode)


class AecEnv(AECEnv):  # type: ignore[misc]
    def __init__(self, encoding: Encoding, episodes: Episodes, render_mode: str | None) -> None:
        super().__init__()
        self._episodes = episodes
        self.encoding = encoding
        self.render_mode = checked_mode(render_mode)
        self.metadata = {
            "name": f"dozen_{encoding.setup.game.id.replace('-', '_')}_v{encoding.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.setup.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        count = len(encoding.moves)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(*encoding.bounds(), dtype=np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self._seats
        }
        self.state_space = spaces.Box(*encoding.state_bounds(), dtype=np.float32)
        self.agents: list[str] = []
        self._asked: int = NONE
        self.agent_selection = self.possible_agents[0]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal again. Of `options`, only "state" is read: a position to start from."""
        self._episodes.begin(seed, options)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._asked = self._episodes.observer()
        self.agent_selection = self.agents[self._asked]
        self._just_paid = False

    def observe(self, agent: str) -> dict[str, Any]:
        episodes, seat = self._episodes, self._seat(agent)
        return {
            "observation": self.encoding.observe_table(episodes.state.table, seat),
            "action_mask": self.encoding.mask_of(episodes.choices if seat == self._asked else None),
        }

    def state(self) -> Observation:
        """The whole position, hidden cards too, for a critic that may see them in training."""
        return self.encoding.whole_state(self._episodes.state.table)

    def step(self, action: object) -> None:
        episodes = self._episodes
        if self._asked == NONE:
            if not self.agents:
                raise DozenError("No game is being played: call reset().")
            self._was_dead_step(action)
            return
        number = self.encoding.number(action)
        if not episodes.choices.has(number):
            raise episodes.refuse(number)
        episodes.act(number)
        self._cumulative_rewards[self.agent_selection] = 0.0
        if earned := episodes.collect():
            self.rewards = dict(zip(self.agents, earned, strict=True))
            self._accumulate_rewards()
        elif self._just_paid:
            self.rewards = dict.fromkeys(self.agents, 0.0)
        self._just_paid = earned is not None
        self._asked = episodes.seat
        if self._asked == NONE:
            ended = self.truncations if episodes.state.cut_off else self.terminations
            ended.update(dict.fromkeys(self.agents, True))
        self.agent_selection = self.agents[max(self._asked, 0)]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        return render(self.render_mode, self._episodes, None)

    def close(self) -> None:
        """There is nothing to release."""

    def view(self, agent: str) -> View:
        """All that an agent may know, with its log: what a bot needs to play that seat."""
        return self._episodes.state.view(self._seat(agent))

    def record(self) -> Record:
        """The game so far, hidden cards and all, for `dozen.replay`."""
        return self._episodes.state.record()

    def _seat(self, agent: str) -> int:
        seat = self._seats.get(agent)
        if seat is None:
            last = self.possible_agents[-1]
            raise BadSetup(f"The agents are 'player_0' to {last!r}, not {quote(agent)}.")
        return seat
