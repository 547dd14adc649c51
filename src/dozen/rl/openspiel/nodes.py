"""The game tree. A node never changes, so a clone shares it and costs nothing."""

from collections import Counter
from typing import Any

from dozen.engine.chance import Asking, Rng, Seeded, ShuffleNeeded, Shuffler, Stacked
from dozen.engine.layout import NONE
from dozen.engine.parts.log import ROUND_BEGAN, Log, Memory, memory_of
from dozen.engine.records import snapshot
from dozen.engine.state import View
from dozen.engine.table import Table, empty_table, everyone
from dozen.rl.encoding import Encoding
from dozen.rl.episodes import refused
from dozen.rl.openspiel import recall

_ASKING = Asking()


class Position:
    """A moment at which a seat is asked, or the game is over, or nothing is dealt yet.

    `table.log` holds only the last step. A position without a parent stands for all its past:
    its log holds the round so far, and `lines` each seat's whole information state.
    """

    def __init__(
        self, encoding: Encoding, table: Table, asked: int, parent: "Position | None"
    ) -> None:
        self.encoding = encoding
        self.table = table
        self.asked = asked
        self.parent = parent
        self.seat = encoding.offers.acting(table, asked) if table.round else NONE
        self.lines: dict[int, str] = {}  # by viewer: what the last step showed
        self._actions: list[int] | None = None
        self._root: tuple[View, dict[int, str], Log] | None = None

    @property
    def actions(self) -> list[int]:
        if self._actions is None:
            self._actions = sorted(self.encoding.offers.actions(self.table, self.seat))
        return self._actions

    def after(self, action: int) -> "Position | Shuffle":
        if action not in self.actions:
            raise refused(self.encoding.offers, self.table, self.seat, self.encoding.number(action))
        if action == self.encoding.offers.decline:
            return Position(self.encoding, self.table, self.asked | 1 << self.seat, self)
        return self.attempt(action, [])

    def chance_of(self, action: int) -> float:
        """For a seat that plays at random."""
        return 1 / len(self.actions)

    def attempt(self, move: int, shuffles: list[list[int]]) -> "Position | Shuffle":
        """Try a move, or with NONE the first deal, on a copy: it may stop at one more shuffle."""
        before = self.table
        shuffler: Shuffler = Stacked(shuffles, _ASKING) if shuffles else _ASKING
        t = before.copy(shuffler, everyone(before.players))
        t.log = Log(t.players)
        try:
            if move == NONE:
                self.encoding.rules.start(t)
                return Position(self.encoding, t, 0, self)
            asked = self.encoding.offers.step(t, self.asked, self.seat, move)
        except ShuffleNeeded as needed:
            return Shuffle(self, move, shuffles, [], dict(Counter(needed.args[0]))).settled()
        return Position(self.encoding, t, asked, self)

    def history(self, viewer: int) -> str:
        """All that a viewer has seen and done, a line for each step."""
        lines: list[str] = []
        node: Position | None = self
        while node is not None:
            line = node.lines.get(viewer)
            if line is None:
                line = node.lines[viewer] = node._line(viewer)
            lines.append(line)
            node = node.parent
        return "".join(reversed(lines))

    def resampled(self, seat: int, seed: int) -> "Position":
        """A position that `seat` can't tell from this one, made only from what it knows."""
        players = self.table.players
        if self._root is None or self._root[0].viewer != seat:
            log = self._past_log([seat])
            known = {viewer: self.history(viewer) for viewer in (seat, players)}
            view = View(self.encoding.rules, self.table, seat, memory_of(log, seat))
            self._root = view, known, log
        view, known, log = self._root
        t = view.imagine(Seeded(Rng(seed)), everyone(players))
        t.shuffler, t.log = _ASKING, log
        position = Position(self.encoding, t, self.asked, None)
        position.lines.update(known)
        return position

    def _line(self, viewer: int) -> str:
        parent, t = self.parent, self.table
        if parent is not None:
            if parent.table is t:
                return f"{parent.seat}: {self.encoding.moves[-1]}\n"
            return recall.step_seen(parent.table, t, viewer)
        if not t.round:
            return f"seat {viewer}\n" if viewer < t.players else ""
        # A rival in a resampled position has no private past: it starts from the public one.
        return f"seat {viewer}\n{self.lines[t.players]}{recall.holdings(t, viewer)}\n"

    def recent(self, viewer: int) -> Memory:
        """Enough of a viewer's memory for the encoding's history."""
        return memory_of(self._past_log([viewer], whole_round=False), viewer)

    def _past_log(self, witnesses: list[int], whole_round: bool = True) -> Log:
        """The encoding's history at least, with the secrets of `witnesses` only."""
        steps: list[Log] = []
        node: Position | None = self
        while node is not None and (whole_round or len(steps) < self.encoding.history):
            step, parent = node.table.log, node.parent
            if step is not None and (parent is None or parent.table is not node.table):
                steps.append(step)
                whole_round = whole_round and ROUND_BEGAN not in step.events[::4]
            node = parent
        log = Log(self.table.players)
        for step in reversed(steps):
            first = memory_of(log, 0).length
            for seat in witnesses:
                log.secrets[seat] |= {first + at: seen for at, seen in step.secrets[seat].items()}
            log.events.extend(step.events)
            log.trail.extend(step.trail)
        return log

    def __deepcopy__(self, memo: object) -> "Position":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        viewers = list(range(self.table.players + 1))
        log, lines = self._past_log(viewers), {each: self.history(each) for each in viewers}
        table = snapshot.dump(self.table)
        return _load, (self.encoding, table, self.asked, lines, log.dump())


class Shuffle:
    """A chance node: the next card, from the top down, of a shuffle that `move` has run into."""

    def __init__(
        self,
        start: Position,
        move: int,
        shuffles: list[list[int]],
        placed: list[int],
        left: dict[int, int],
    ) -> None:
        self.start = start
        self.move = move
        self.shuffles = shuffles  # those of the move that are already settled
        self.placed = placed
        self.left = left  # copies by card, in rising order

    def outcomes(self) -> list[tuple[int, float]]:
        total = sum(self.left.values())
        return [(card, copies / total) for card, copies in self.left.items()]

    def chance_of(self, card: int) -> float:
        return self.left[card] / sum(self.left.values())

    def after(self, card: int) -> "Position | Shuffle":
        left = self.left.copy()
        left[card] -= 1
        if not left[card]:
            del left[card]
        return Shuffle(self.start, self.move, self.shuffles, [*self.placed, card], left).settled()

    def sampled(self, rng: Rng) -> "Position | Shuffle":
        """All the cards left at once, in an order that `rng` picks."""
        order = list(Counter(self.left).elements())
        rng.shuffle(order, len(order))
        return self.start.attempt(self.move, [*self.shuffles, self.placed + order])

    def settled(self) -> "Position | Shuffle":
        """This node, unless the cards left are all alike and leave nothing to chance."""
        if len(self.left) > 1:
            return self
        order = [*self.placed, *Counter(self.left).elements()]
        return self.start.attempt(self.move, [*self.shuffles, order])

    def __deepcopy__(self, memo: object) -> "Shuffle":
        return self


def first_node(encoding: Encoding) -> Position | Shuffle:
    undealt = Position(encoding, empty_table(encoding.rules, _ASKING), 0, None)
    return undealt.attempt(NONE, [])


def _load(
    encoding: Encoding,
    table: tuple[Any, ...],
    asked: int,
    lines: dict[int, str],
    log: tuple[Any, ...],
) -> Position:
    t = snapshot.load(encoding.rules, _ASKING, table)
    t.log = Log(0).load(log)
    position = Position(encoding, t, asked, None)
    position.lines = lines
    return position
