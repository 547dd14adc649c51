"""Many tables at once, as arrays."""

import operator
from collections.abc import Mapping, Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dozen.engine.chance import fold_seed
from dozen.engine.errors import BadSetup, DozenError, IllegalMove, UnreadableMove, quote
from dozen.engine.layout import NONE
from dozen.engine.options import checked_count
from dozen.engine.records.record import Record
from dozen.rl.encoding import Encoding, GameName, Mask, Observation
from dozen.rl.episodes import Episodes
from dozen.rl.seating import Opponents, against
from dozen.rl.tables import Tables

Seeds = int | Sequence[int | None] | NDArray[np.integer[Any]] | None

MOST_TABLES = 100_000
MOST_ENTRIES = 1 << 29  # of all the tables' observations: two gigabytes


class Batch(NamedTuple):
    """A row for each table. The next step overwrites these arrays: copy what you keep."""

    observation: Observation
    mask: Mask
    seat: NDArray[np.int64]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


def batch_env(
    game: GameName,
    count: int,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    opponents: Opponents | None = None,
    reward: str = "win",
    *,
    seat: int | None = None,
    history: int = 0,
    skip_forced: bool = False,
    records: bool = False,
) -> "BatchEnv":
    """`count` tables. Every seat is the caller's, or with `opponents` one at each table is."""
    encoding = Encoding(game, players, options, history)
    count = checked_count("count", count, 1, min(MOST_TABLES, MOST_ENTRIES // encoding.size))
    if opponents is None and seat is not None:
        raise BadSetup("Without opponents every seat is yours, so there is no seat to choose.")
    logged = encoding.history > 0 or bool(records)
    episodes = [
        Episodes(encoding.offers, reward, logged=logged, skips_forced=bool(skip_forced))
        if opponents is None
        else against(encoding, opponents, seat, reward, logged, skip_forced)
        for _ in range(count)
    ]
    for each in episodes if records else []:
        each.finished = []
    return BatchEnv(encoding, episodes)


def _writable(words: Any) -> Observation:
    """The words' own memory. librt lends it as read-only, but callers may write to a batch."""
    array = np.frombuffer(words, np.float32)
    interface = array.__array_interface__ | {"data": (array.ctypes.data, False)}
    return np.asarray(SimpleNamespace(__array_interface__=interface, owner=array))


class BatchEnv:
    def __init__(self, encoding: Encoding, episodes: list[Episodes]) -> None:
        self.encoding = encoding
        self.count = len(episodes)
        self.episodes = episodes
        self._tables = tables = Tables(episodes, encoding.encoder)
        self._batch = Batch(
            _writable(tables.observations.data).reshape(self.count, -1),
            np.frombuffer(tables.masks, np.int8).reshape(self.count, -1),
            np.frombuffer(tables.seats, "<i8"),
            np.frombuffer(tables.rewards, "<f4").reshape(self.count, -1),
            np.frombuffer(tables.terminated, np.bool_),
            np.frombuffer(tables.truncated, np.bool_),
        )
        self._bytes = [array.view(np.uint8) for array in self._batch]  # which clear fastest
        if episodes[-1].dealt:  # a copy
            tables.show()

    def reset(self, seed: Seeds = None, options: Mapping[str, Any] | None = None) -> Batch:
        """Table i gets the deal of `seed + i`, or of `seed[i]`. Without one, it goes on from its
        last. Of `options`, "state" is a position to start from, and "reset_mask" picks tables."""
        seeds = self._seeds(seed)
        for index in np.flatnonzero(self.to_reset(options)).tolist():
            self.deal(index, seeds[index], options)
        self._clear()
        self._tables.show()
        return self._batch

    def step(self, actions: ArrayLike) -> Batch:
        """An action for each table, all or none. A finished table is dealt again at once."""
        listed = self.listed(actions)
        if (index := self._tables.first_refused(listed)) != NONE:
            raise self.refuse(index, listed[index])
        return self.advance(listed, deals_again=True)

    def take_records(self) -> list[tuple[int, Record]]:
        """Each game that has ended since this was last called, with the number of its table."""
        taken: list[tuple[int, Record]] = []
        for index, episodes in enumerate(self.episodes):
            if episodes.finished is None:
                raise DozenError("No records are kept. Make the environment with records=True.")
            taken += [(index, record) for record in episodes.finished]
            episodes.finished = []
        return taken

    # For the vector environment.

    def deal(self, index: int, seed: int | None, options: Mapping[str, Any] | None) -> None:
        try:
            self.episodes[index].begin(seed, options)
        except BaseException:
            if not self.episodes[index].dealt:
                self._abandon()
            raise

    def masks(self) -> Mask:
        return self._batch.mask.copy()

    def to_reset(self, options: Mapping[str, Any] | None) -> NDArray[np.bool_]:
        if not isinstance(options, Mapping) or "reset_mask" not in options:
            return np.ones(self.count, np.bool_)
        mask = options["reset_mask"]
        if not isinstance(mask, np.ndarray) or (mask.dtype, mask.shape) != (bool, (self.count,)):
            raise BadSetup(f"reset_mask is a NumPy array of {self.count} bools, not {quote(mask)}.")
        if not (mask.all() or all(episodes.dealt for episodes in self.episodes)):
            raise BadSetup("The first reset deals every table, so it can't leave any out.")
        return mask

    def listed(self, actions: ArrayLike) -> list[int]:
        if not self.episodes[-1].dealt:
            raise DozenError("No games are being played: call reset().")
        wanted = f"Actions are {self.count} whole numbers, one for each table"
        try:
            array = np.asarray(actions)
        except (TypeError, ValueError) as error:
            raise UnreadableMove(f"{wanted}.") from error
        if array.shape != (self.count,) or array.dtype.kind not in "iu":
            raise UnreadableMove(f"{wanted}, not {array.dtype} of shape {array.shape}.")
        listed: list[int] = array.tolist()
        return listed

    def refuse(self, index: int, action: int) -> IllegalMove:
        try:
            error = self.episodes[index].refuse(self.encoding.number(action))
        except UnreadableMove as unreadable:
            error = unreadable
        return type(error)(f"Table {index}: {error}")

    def advance(self, actions: list[int], deals_again: bool) -> Batch:
        self._clear()
        try:
            self._tables.step(actions, deals_again)
        except BaseException:
            self._abandon()
            raise
        return self._batch

    def _seeds(self, seed: Any) -> list[int | None]:
        """One for each table, all checked before any table is dealt."""
        is_list = isinstance(seed, list | tuple | range) or getattr(seed, "ndim", 0) > 0
        for each in seed if is_list else [seed]:
            fold_seed(each)
        if not is_list:
            return [None if seed is None else operator.index(seed) + i for i in range(self.count)]
        if len(seed) != self.count:
            raise BadSetup(f"There are {self.count} tables, but {len(seed)} seeds are given.")
        return list(seed)

    def _abandon(self) -> None:
        """Some tables have moved and others have not, so only a reset can put them in step."""
        for episodes in self.episodes:
            episodes.abandon()
        self._clear()

    def _clear(self) -> None:
        for array in self._bytes:
            array.fill(0)

    def __reduce__(self) -> tuple[Any, ...]:
        return BatchEnv, (self.encoding, self.episodes)

    def __repr__(self) -> str:
        return f"<BatchEnv of {self.count} tables of {self.encoding.setup.game.id}>"
