"""One setup's observations and actions, as NumPy arrays and as text."""

import operator
import os
from collections.abc import Mapping
from functools import cached_property
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dozen.engine.agents.encoder import Encoder
from dozen.engine.agents.offers import Offers
from dozen.engine.agents.recent_moves import LONGEST_HISTORY
from dozen.engine.agents.row import stored
from dozen.engine.errors import BadSetup, UnreadableMove, quote
from dozen.engine.game import Game
from dozen.engine.layout import NONE
from dozen.engine.notation import fold
from dozen.engine.options import checked_count
from dozen.engine.parts.choices import Choices
from dozen.engine.rules import rules_for
from dozen.engine.state import View
from dozen.engine.table import Table
from dozen.lookup import find_game

GameName = str | os.PathLike[str] | Game
Observation = NDArray[np.float32]
Mask = NDArray[np.int8]

_FLOAT32, _INT8 = np.dtype(np.float32), np.dtype(np.int8)  # looked up once, not at each step


class Encoding:
    """The observation layout and the action numbering of a game, its players and its options."""

    version = 1
    """Rises whenever the same game's rules would give another layout or numbering."""

    def __init__(
        self,
        game: GameName,
        players: int | None = None,
        options: Mapping[str, Any] | None = None,
        history: int = 0,
        rules_version: int = 0,
    ) -> None:
        self.history = checked_count("history", history, 0, LONGEST_HISTORY)
        self.setup = find_game(game).setup(players, options, rules_version)
        self.rules = rules = rules_for(self.setup)
        if rules.blind:
            raise BadSetup(
                f"{self.setup.game.title} can't be played blind in an environment: "
                "asking a seat to act would tell it whose turn it is."
            )
        self.offers = Offers(rules)
        self.encoder = Encoder(rules, self.history)
        parts = self.encoder.parts
        self.size: int = self.encoder.size
        self.shapes = {part.name: tuple(part.shape) for part in parts}
        self.slices = {part.name: slice(part.start, part.stop) for part in parts}
        self.moves = (*rules.texts, self.offers.text(self.offers.decline))

    def observe(self, view: View) -> Observation:
        """A view as an observation."""
        row = self.encoder.encode(self._table_of(view), view.viewer, view.memory)
        return np.frombuffer(row, _FLOAT32)

    def mask(self, view: View) -> Mask:
        """The actions of the view's seat, if it is asked now. Off turn, it may decline."""
        t, choices = self._table_of(view), Choices()
        if view.seat is not None:
            self.offers.gather(t, view.seat, choices)
        return self.mask_of(choices)

    def move(self, action: object) -> str:
        """An action's text."""
        return self.moves[self.number(action)]

    def action(self, move: str) -> int:
        """The action that a move's text names, however a person typed it."""
        if isinstance(move, str) and fold(move) == self.moves[-1]:
            return self.offers.decline
        return self.rules.read_move(move)

    def unpack(self, observation: Observation) -> dict[str, NDArray[np.int64]]:
        """The whole numbers in an observation, by part, each in its shape."""
        numbers = _whole(self._checked(observation))
        return {name: numbers[at].reshape(self.shapes[name]) for name, at in self.slices.items()}

    def describe(self, observation: Observation) -> str:
        """All of an observation as text: a line for each row that is not all zero."""
        observation, names = self._checked(observation), self._entry_names
        used = np.flatnonzero(observation != 0)
        numbers = _whole(observation[used]).tolist()
        entries = zip([names[at] for at in used.tolist()], numbers, strict=True)
        return "\n".join(
            f"{row}: " + " ".join([_entry(label, number) for (_, label), number in found])
            for row, found in groupby(entries, lambda entry: entry[0][0])
        )

    # By number, for the adapters.

    def observe_table(self, t: Table, seat: int) -> Observation:
        return np.frombuffer(self.encoder.encode(t, seat), _FLOAT32)

    def mask_of(self, choices: Choices | None) -> Mask:
        mask = bytearray(len(self.moves))
        if choices is not None:
            choices.mark(mask, 0)
        return np.frombuffer(mask, _INT8)

    def bounds(self) -> tuple[Observation, Observation]:
        low, high = np.empty((2, self.size), np.float32)
        for part in self.encoder.parts:
            at = self.slices[part.name]
            low[at], high[at] = stored(part.low), stored(part.high)
        return low, high

    def whole_state(self, t: Table) -> Observation:
        """Each seat's observation, and then how many of each card truly lie in each zone."""
        seen = [self.observe_table(t, seat) for seat in range(t.players)]
        width = len(self.rules.deck.names)
        counts = [np.bincount(zone.cards(), minlength=width) for zone in [*t.stacks, *t.hands]]
        return np.concatenate([*seen, np.log2(1 + np.concatenate(counts))], dtype=np.float32)

    def state_bounds(self) -> tuple[Observation, Observation]:
        rules, (low, high) = self.rules, self.bounds()
        entries = (len(rules.stacks) + len(rules.hands)) * len(rules.deck.names)
        most = np.full(entries, stored(max(rules.deck.copies)), np.float32)
        return (
            np.concatenate([*[low] * self.setup.players, np.zeros_like(most)]),
            np.concatenate([*[high] * self.setup.players, most]),
        )

    def number(self, action: Any) -> int:
        """Any kind of integer as an action of this game."""
        try:
            number = operator.index(action)
        except TypeError:
            number = NONE
        if isinstance(action, bool) or not 0 <= number < len(self.moves):
            raise UnreadableMove(
                f"An action is a whole number from 0 to {len(self.moves) - 1}, not {quote(action)}."
            )
        return number

    def _table_of(self, view: View) -> Table:
        if view.rules is not self.rules and view.rules.setup != self.setup:
            raise BadSetup(f"{view!r} has another game, player count or options than {self!r}.")
        return view.table

    def _checked(self, observation: Observation) -> Observation:
        found = np.asarray(observation, np.float32)
        if found.shape != (self.size,):
            raise BadSetup(f"An observation here has shape ({self.size},), not {found.shape}.")
        return found

    @cached_property
    def _entry_names(self) -> list[tuple[str, str]]:
        names: list[tuple[str, str]] = []
        for part in self.encoder.parts:
            rows = part.shape[:-1] if part.labels else part.shape
            for row in np.ndindex(*rows):
                name = part.name if rows in ([], [1]) else f"{part.name}{list(row)}"
                names += [(name, label) for label in part.labels or [""]]
        return names

    def __reduce__(self) -> tuple[Any, ...]:
        setup = self.setup
        return Encoding, (setup.game, setup.players, setup.options, self.history, setup.version)

    def __repr__(self) -> str:
        return (
            f"<Encoding v{self.version} of {self.setup.game.id}, {self.setup.players} players: "
            f"{self.size} entries, {len(self.moves)} actions>"
        )


def _whole(entries: Observation) -> NDArray[np.int64]:
    sizes = np.exp2(np.abs(entries), dtype=np.float64) - 1
    numbers: NDArray[np.int64] = np.rint(np.copysign(sizes, entries)).astype(np.int64)
    return numbers


def _entry(label: str, number: int) -> str:
    if not label:
        return str(number)
    return label if number == 1 else f"{label}={number}"
