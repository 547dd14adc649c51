"""A sweep of two things at once, as heat maps."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from dozen.engine.words import listed
from dozen.lab.contrast import Contrast
from dozen.lab.findings import Findings
from dozen.lab.report.figures import counted, duration, percent
from dozen.lab.stats.intervals import UNKNOWN
from dozen.lab.stats.measures import describe

EDGE = "edge"
"""The best seat's share of wins, less a fair share."""
_MOST_MAPS = 6
_ECHOES = ("seat", "bot", "turns", "rounds")  # of the edge, and of the minutes
_MOST_NAMED = 3


class Cell(NamedTuple):
    value: float | None
    heat: float
    """From 0 to 1."""
    clear: bool


def values(comparison: Contrast[Findings], key: str) -> list[list[float | None]]:
    """A measure in each cell: a row for each value of the first sweep."""
    return [[_value(comparison.reports[label], key) for label in row] for row in comparison.cells]


def keys(comparison: Contrast[Findings]) -> list[str]:
    found = [key for report in comparison.reports.values() for key in report.measures]
    return [EDGE, *dict.fromkeys(found)]


def shown(comparison: Contrast[Findings]) -> list[str]:
    """Fairness and length, and then whatever else clearly changes."""
    changing = [key for key in keys(comparison) if _changes(comparison, key)]
    others = [key for key in changing if key.partition(":")[0] not in _ECHOES]
    return list(dict.fromkeys([EDGE, "minutes", *others]))[:_MOST_MAPS]


def cells(comparison: Contrast[Findings], key: str) -> list[list[Cell]]:
    """A map in which nothing is clear stays cold, so that noise does not look like a pattern."""
    reports, grid = comparison.reports, values(comparison, key)
    if key == EDGE:
        clear = [label for label in reports if reports[label].unfair_seats(len(reports))]
    else:
        clear = _changes(comparison, key)
    known = [value for row in grid for value in row if value is not None]
    least = 0 if key == EDGE else min(known, default=0)
    span = max(known, default=0) - least if clear else 0
    return [
        [
            Cell(value, max(value - least, 0) / span if value and span > 0 else 0, label in clear)
            for value, label in zip(*row, strict=True)
        ]
        for row in zip(grid, comparison.cells, strict=True)
    ]


def sentences(comparison: Contrast[Findings]) -> Iterator[str]:
    reports, rows = comparison.reports, comparison.cells
    for key, line in zip(comparison.axes, ([row[0] for row in rows], rows[0]), strict=True):
        found = [comparison.differences[label] for label in line[1:]]
        changed = dict.fromkeys(name for each in found for name in each if each[name].clear)
        phrases = [describe(name).phrase for name in changed]
        more = [counted(len(phrases) - _MOST_NAMED, "other measure")] * (len(phrases) > _MOST_NAMED)
        what = f"changes {listed(phrases[:_MOST_NAMED] + more)}" if phrases else ""
        yield f"From {rows[0][0]}, changing {key} alone {what or 'makes no clear difference'}."
    if _changes(comparison, "minutes"):
        minutes = {label: _value(report, "minutes") or 0 for label, report in reports.items()}
        short, long = (pick(minutes, key=minutes.__getitem__) for pick in (min, max))
        yield (
            f"A game takes from {duration(minutes[short])} with {short}, "
            f"to {duration(minutes[long])} with {long}."
        )
    unfair = {label: report.unfair_seats(len(reports)) for label, report in reports.items()}
    gaps = {label: max(map(abs, seats.values())) for label, seats in unfair.items() if seats}
    if not gaps:
        yield f"No seat has a clear advantage in any of the {len(reports)} cells."
        return
    worst = max(gaps, key=gaps.__getitem__)
    seat, gap = max(unfair[worst].items(), key=lambda each: (round(abs(each[1]), 9), each[1]))
    fair = reports[worst].variant.fair_share
    yield (
        f"The seats are clearly unequal in {len(gaps)} of the {len(reports)} cells. With {worst}, "
        f"seat {seat} wins {percent(fair + gap)}, against a fair {percent(fair)}."
    )


def to_dict(comparison: Contrast[Findings]) -> dict[str, Any] | None:
    if not comparison.axes:
        return None
    rows, columns = ({"key": key, "values": each} for key, each in comparison.axes.items())
    maps = {key: values(comparison, key) for key in keys(comparison)}
    return {"rows": rows, "columns": columns, "variants": comparison.cells, "maps": maps}


def _value(report: Findings, key: str) -> float | None:
    if key != EDGE:
        return report.measures.get(key, UNKNOWN).value
    shares = [each.value for each in report.seat_shares() if each.value is not None]
    return max(shares) - report.variant.fair_share if shares else None


def _changes(comparison: Contrast[Findings], key: str) -> list[str]:
    """The cells in which a measure is clearly not what it is in the first."""
    found = comparison.differences
    return [label for label in found if key in found[label] and found[label][key].clear]
