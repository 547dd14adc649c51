"""Reading a round of Rose Mau back from the log, as anyone at the table saw it."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import NONE, Table
from dozen.engine.parts import log as events
from dozen.engine.parts.log import Event, Memory

from .evidence import UNSEEN, History, Trial
from .language import MOST_PILES

_LOOKING_BACK: Final = 800  # events: a longer last round is forgotten


def attempts_seen(t: Table, memory: Memory) -> History:
    now, earlier = memory.this_round(), memory.last_round(_LOOKING_BACK)
    # The card that ended a round triggered nothing, whatever the rules.
    attempts = _attempts(t, now)
    return History(attempts[:-1] if t.turn == NONE else attempts, _attempts(t, earlier)[:-1])


def _attempts(t: Table, seen: list[Event]) -> list[Trial]:
    layout = t.layout
    attempts: list[Trial] = []
    tops: dict[int, int] = {}  # by zone
    direction: i64 = 1
    for index, (kind, a, b, value) in enumerate(seen):
        if kind == events.CARD and value != NONE and layout.zones[b].eyes < 0:
            tops[b] = value
        elif kind == events.MOVED and layout.moves[value].cards:
            spec = layout.moves[value]
            end = index + 1
            while end < len(seen) and seen[end][0] != events.MOVED:
                end += 1
            sequel = seen[index + 1 : end]
            notes = [layout.notes[event[1]].name for event in sequel if event[0] == events.NOTED]
            on_turn, good = b in (a, NONE), "bad card" not in notes
            reverses = 1 if "reverse" in notes else 0
            direction = -direction if reverses else direction
            following = seen[end][2] if end < len(seen) else t.turn
            attempts.append(
                Trial(
                    a,
                    on_turn,
                    spec.cards[0],
                    tops[spec.zone],
                    good,
                    UNSEEN if layout.blind else reverses,
                    UNSEEN if layout.blind else (following - a) * direction % t.players,
                    UNSEEN if "nothing to draw" in notes else _cards_drawn(t, sequel),
                    UNSEEN if len(tops) == MOST_PILES else int("split" in notes),
                )
            )
    return attempts


def played_off_turn(t: Table, memory: Memory) -> bool:
    """Whether a card has been seen accepted out of turn in this round."""
    off_turn = False
    for kind, a, b, _ in memory.this_round():
        if kind == events.MOVED:
            off_turn = b not in (a, NONE)
        elif off_turn and kind == events.CARD and t.layout.zones[b].eyes < 0:
            return True
    return False


def _cards_drawn(t: Table, sequel: list[Event]) -> int:
    stock = t.stock.spec.number
    return len([event for event in sequel if event[0] == events.CARD and event[1] == stock])
