"""OpenSpiel's state, over the nodes of the game tree."""

import sys
from collections.abc import Callable
from typing import Any

import pyspiel

from dozen.engine.errors import DozenError, IllegalMove
from dozen.engine.layout import NONE
from dozen.engine.state import checked_seat
from dozen.rl.openspiel.nodes import Position, Shuffle
from dozen.rl.openspiel.recursion import LOOK_EVERY, refuse_if_too_deep
from dozen.rl.openspiel.returns import returns

_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """`clone` deep-copies each attribute apart from the others, so one holds the position."""

    def __init__(self, game: pyspiel.Game, node: Position | Shuffle) -> None:
        super().__init__(game)
        self.node = node
        self.reach = 1.0  # the chance of the actions so far, if every seat plays at random

    @property
    def position(self) -> Position:
        """During a shuffle, the position before the move that led to it."""
        return self.node if isinstance(self.node, Position) else self.node.start

    def seat(self, player: object) -> int:
        return checked_seat(player, self.position.table.players)

    def current_player(self) -> int:
        node = self.node
        if isinstance(node, Shuffle):
            return _CHANCE
        return _TERMINAL if node.seat == NONE else node.seat

    def is_terminal(self) -> bool:
        return isinstance(self.node, Position) and self.node.seat == NONE

    def returns(self) -> list[float]:
        position = self.position
        return returns(self.get_game().reward, position.encoding.rules, position.table)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if not isinstance(self.node, Shuffle):
            return []
        return self.node.outcomes() if self.get_game().sampler is None else [(0, 1.0)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that `player` can't tell from this one. Its `history()` is empty."""
        if isinstance(self.node, Shuffle):
            raise DozenError("A state can't be resampled in the middle of a shuffle.")
        seat = self.seat(player)
        return SpielState(self.get_game(), self.node.resampled(seat, int(sampler() * 2**53)))

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.actions

    def _apply_action(self, action: int) -> None:
        node, sampler = self.node, self.get_game().sampler
        if (made := self.move_number()) % LOOK_EVERY == 0 and (caller := sys._getframe().f_back):
            refuse_if_too_deep(caller, made, self.reach, sampler is not None)
        if isinstance(node, Shuffle) and sampler is not None:
            if action != 0:
                raise IllegalMove(f"A sampled shuffle has only outcome 0, not {action}.")
            self.node = node.sampled(sampler)
        elif isinstance(node, Shuffle) and action not in node.left:
            raise IllegalMove(f"Outcome {action} is not one of the cards being shuffled.")
        else:
            self.node = node.after(action)
            self.reach *= node.chance_of(action)

    def _action_to_string(self, player: int, action: int) -> str:
        encoding = self.position.encoding
        if player == _CHANCE and self.get_game().sampler is not None:
            return "shuffle"
        if player == _CHANCE:
            return f"next card {encoding.rules.deck.names[action]}"
        return encoding.move(action)

    def __str__(self) -> str:
        """Everything, hidden cards too. Stacks are listed from the bottom up."""
        t, names = self.position.table, self.position.encoding.rules.deck.names
        lines = [
            f"round {t.round}, move {t.moves}, turn {t.turn}, asking {self.current_player()}",
            f"scores {t.scores}, values {list(t.registers)}",
        ]
        shown = [(zone.spec.name, zone.cards()) for zone in t.zones() if zone.size]
        if isinstance(self.node, Shuffle):
            shown += [("shuffled", order) for order in [*self.node.shuffles, self.node.placed]]
        lines += [f"{name}: {' '.join([names[card] for card in cards])}" for name, cards in shown]
        return "\n".join(lines)

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.get_game(), self.serialize())


def _load(game: pyspiel.Game, serialized: str) -> Any:
    return game.deserialize_state(serialized)
