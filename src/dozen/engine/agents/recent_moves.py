"""The last few moves as one seat saw them, the latest first: an optional end to an observation."""

from typing import Final

from mypy_extensions import i64

from dozen.engine.agents.row import LARGEST, Row, Segment
from dozen.engine.layout import NONE, Layout, Move
from dozen.engine.parts import log as events
from dozen.engine.parts.log import Memory

LONGEST_HISTORY: Final = 256


def sorts_of(layout: Layout) -> tuple[list[str], list[int]]:
    """A name for each sort of move, and each move's sort.

    Moves that do one thing with different cards are of one sort, and so is a large family. No
    label is read, so that rewording one changes no observation.
    """
    found: dict[tuple[int, int, str], int] = {}
    names: list[str] = []
    sorts: list[int] = []
    for move in layout.moves:
        key = (move.kind, len(move.cards), _sort_name(move))
        if key not in found:
            found[key] = len(names)
            names.append(key[2] + "'" * [name.rstrip("'") for name in names].count(key[2]))
        sorts.append(found[key])
    return names, sorts


def _sort_name(move: Move) -> str:
    return f"{move.sort} {len(move.cards)}" if len(move.cards) > 1 else move.sort


class RecentMoves:
    def __init__(self, layout: Layout, length: i64, start: i64) -> None:
        self.layout = layout
        self.length = length
        self.stop: int = start
        self.parts: list[Segment] = []
        seats = [f"+{steps}" for steps in range(int(layout.players))]
        names, self.sorts = sorts_of(layout)
        self.hidden: i64 = len(names)
        deck = layout.deck
        self.seat_at = self._add("seat", seats, 0, 1)
        self.sort_at = self._add("move", [*names, "hidden"], 0, 1)
        self.cards_at = self._add("cards", deck.names, 0, LARGEST)
        self.gained_at = self._add("gained", seats, -LARGEST, LARGEST)
        kept = [note for note in layout.notes if note.in_history]
        self.note_count: i64 = len(kept)
        self.columns = [kept.index(note) if note.in_history else NONE for note in layout.notes]
        self.notes_at = self._add("notes", [note.name for note in kept], 0, 1)
        self.holders: list[int] = [NONE] * len(layout.zones)  # by zone: whose hand it is
        for seat in range(int(layout.players)):
            self.holders[layout.hands[seat].number] = seat

    def write(self, row: Row, memory: Memory, viewer: i64) -> None:
        """Read backwards, a move's results come before the move."""
        players = self.layout.players
        gained = [0] * players
        notes: list[int] = []
        line: i64 = 0
        index = memory.length
        while index and line < self.length:
            index -= 1
            kind, a, b, value = memory.event(index)
            if kind == events.CARD or kind == events.ALL_CARDS:
                count = 1 if kind == events.CARD else value
                if self.holders[a] != NONE:
                    gained[self.holders[a]] -= count
                if self.holders[b] != NONE:
                    gained[self.holders[b]] += count
            elif kind == events.NOTED and self.columns[a] != NONE:
                notes.append(self.columns[a])
            elif kind == events.ROUND_ENDED:
                gained, notes = [0] * players, []  # the next deal is no result of the move
            elif kind == events.MOVED or kind == events.MOVED_SECRETLY:
                row.flag(self.seat_at + line * players + (a - viewer % players) % players)
                self._write_move(row, line, value)
                for steps in range(players):
                    seat = (viewer + steps) % players
                    row.number(self.gained_at + line * players + steps, gained[seat])
                for note in notes:
                    row.flag(self.notes_at + line * self.note_count + note)
                gained, notes = [0] * players, []
                line += 1

    def _write_move(self, row: Row, line: i64, move: i64) -> None:
        sort: i64 = self.hidden if move == NONE else self.sorts[move]
        row.flag(self.sort_at + line * (self.hidden + 1) + sort)
        if move != NONE:
            cards = self.layout.moves[move].cards
            first = self.cards_at + line * len(self.layout.deck.names)
            for card in cards:
                row.number(first + card, cards.count(card))

    def _add(self, name: str, labels: list[str], low: int, high: int) -> i64:
        start = self.stop
        if labels and self.length:
            self.parts.append(Segment(f"history.{name}", start, [self.length], labels, low, high))
            self.stop = self.parts[-1].stop
        return start
