"""Many tables stepped in one call, into memory that NumPy arrays look at."""

import struct
from typing import Final

from mypy_extensions import i64

from dozen.engine.agents.encoder import Encoder
from dozen.engine.agents.row import Row
from dozen.engine.layout import NONE
from dozen.rl.episodes import Episodes


class Tables:
    """The caller clears it before each `step` or `show`, which write only what is not 0."""

    def __init__(self, episodes: list[Episodes], encoder: Encoder) -> None:
        self.episodes: Final = episodes
        self.encoder: Final = encoder
        count = len(episodes)
        self.actions: i64 = episodes[0].offers.decline + 1
        self.observations: Final = Row(count * encoder.size)
        self.masks = bytearray(count * self.actions)
        self.seats = bytearray(8 * count)  # int64
        self.rewards = bytearray(4 * count * encoder.players)  # float32
        self.terminated = bytearray(count)
        self.truncated = bytearray(count)

    def first_refused(self, actions: list[int]) -> i64:
        """The first table whose action is not among its choices, or NONE."""
        size = int(self.actions)  # an action may be too large for an i64
        for index, episodes in enumerate(self.episodes):
            action = actions[index]
            if not 0 <= action < size or not episodes.choices.has(action):
                return index
        return NONE

    def step(self, actions: list[int], deals_again: bool) -> None:
        """A table whose action is NONE stays as it is."""
        index: i64
        for index in range(len(self.episodes)):
            episodes = self.episodes[index]
            action: i64 = actions[index]
            if action != NONE:
                episodes.act(action)
                earned = episodes.collect()
                if earned is not None:
                    at = 4 * index * len(earned)
                    struct.pack_into(f"<{len(earned)}f", self.rewards, at, *earned)
                if episodes.seat == NONE:
                    (self.truncated if episodes.table.cut_off else self.terminated)[index] = 1
                    if deals_again:
                        episodes.begin(None, None)
            self._show(index, episodes)

    def show(self) -> None:
        for index, episodes in enumerate(self.episodes):
            self._show(index, episodes)

    def _show(self, index: i64, episodes: Episodes) -> None:
        seat = episodes.observer()
        self.seats[8 * index] = seat
        self.observations.start = index * self.encoder.size
        self.encoder.write(self.observations, episodes.table, seat, None)
        episodes.choices.mark(self.masks, index * self.actions)
