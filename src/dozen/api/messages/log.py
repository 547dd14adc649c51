"""A table's log: the game's own, with a line for each hint that was taken among people.

A hint takes a number of its own, so the game's entries after it are numbered one higher.
"""

from bisect import bisect_right

from dozen.engine.state import View
from dozen.engine.text.shapes import Entry
from dozen.engine.words import say, who
from dozen.host import limits
from dozen.host.table.table import Table


def log_length(table: Table) -> int:
    return table.journal.log_length + len(table.plan.hints) if table.is_dealt else 0


def log_since(table: Table, view: View, since: int) -> tuple[list[Entry], int]:
    """As many entries as one answer holds, and the `since` to ask for next."""
    hints, since = table.plan.hints, max(since, 0)
    first = since - sum(at + n < since for n, (at, _) in enumerate(hints))
    length = view.memory.length = min(view.log_length, first + limits.LOG_EVENTS)
    entries, moments = view.log(first), [at for at, _ in hints]
    taken = bisect_right(moments, length)
    if taken:
        for entry in entries:
            entry["n"] += bisect_right(moments, entry["n"])
        for n, (at, seat) in enumerate(hints[:taken]):
            if at + n >= since:
                text = say("{seat} took a hint.", seat=who(seat))
                entries.append(
                    {"n": at + n, "kind": "note", "name": "hint", "seat": seat, "text": text}
                )
        entries.sort(key=lambda entry: entry["n"])
    return entries, length + taken
