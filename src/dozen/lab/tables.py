"""A report set out as text, once, for both the terminal and the page."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from dozen.lab import measures
from dozen.lab.intervals import UNKNOWN, Estimate
from dozen.lab.measures import describe
from dozen.lab.wording import MISSING, counted, figure, interval, listed, setting

if TYPE_CHECKING:
    from dozen.lab.comparison import Comparison
    from dozen.lab.report import Report

_BAR = 16  # characters
_INTERVAL = "95% interval"
_TAILS = {"median": "median", "p90": "90th percentile", "p99": "99th percentile"}
PACE = (
    f"Minutes assume {measures.SECONDS_A_TURN} seconds a turn, plus {measures.SECONDS_A_MOVE} "
    f"for each move in it, and {measures.SECONDS_A_ROUND} to deal a round."
)
_LEADS = {
    "score": "The leader is whoever has the best score.",
    "cards": "The leader is whoever has the fewest cards left.",
}


@dataclass(frozen=True)
class Grid:
    """The first column holds names, and the others figures."""

    topic: str
    header: list[str]
    rows: list[list[str]]
    note: str = ""
    marked: set[int] = field(default_factory=set)
    """The rows that show a clear difference."""


@dataclass(frozen=True)
class Sheet:
    title: str
    facts: list[str]
    verdict: list[str]
    grids: list[Grid]


def of_report(report: "Report") -> Sheet:
    def rows(*keys: str) -> list[list[str]]:
        return [_row(label_of(report, key), report, key) for key in keys if key in report.measures]

    lengths = []
    for unit, tail in report.tails.items():
        lengths += rows(unit)
        if report.measures[unit].low != report.measures[unit].high:
            lengths += [
                [f"  {_TAILS[at]}", figure(tail[at].value), interval(tail[at])] for at in tail
            ]
    play = rows("cut_off", "ties", "blocked", "spread", "choices", "forced")
    play += rows("lead_changes", "comebacks")
    fired = fired_keys(report)
    silent = [key[5:] for key in report.measures if key.startswith("rule:") and key not in fired]
    grids = [
        Grid("wins", ["Wins", "share", _INTERVAL], rows(*win_keys(report))),
        Grid("length", ["Length", "", _INTERVAL], lengths, PACE),
        Grid("play", ["Play", "", _INTERVAL], play, _LEADS.get(report.lead or "", "")),
        Grid(
            "rules",
            ["Special rules and moves", "a game", _INTERVAL],
            rows(*fired),
            f"Never fired: {listed(silent)}." if silent else "",
        ),
        Grid("unusual", ["Unusual games", "game", "moves"], _unusual(report)),
    ]
    facts = [f"{_table(report)}.", _run(report)]
    title = report.variant.setup.game.title
    return Sheet(title, facts, report.verdict, [grid for grid in grids if grid.rows])


def of_comparison(comparison: "Comparison") -> Sheet:
    first, reports = comparison.first, comparison.reports
    grids: list[Grid] = []
    for label, differences in comparison.differences.items():
        pair = first, reports[label]
        keys = [key for key in shown_measures(comparison) if _shown_in(key, *pair)]
        rows = []
        for key in keys:
            kind = describe(key).kind
            row = [describe(key).label]
            row += [figure(each.measures.get(key, UNKNOWN).value, kind) for each in pair]
            if key not in differences:
                rows.append([*row, MISSING, MISSING, "not comparable"])
                continue
            *found, clear = differences[key]
            gap = Estimate(*found)
            row += [figure(gap.value, kind, signed=True), interval(gap, kind, signed=True)]
            direction = "higher" if (gap.value or 0) > 0 else "lower"
            rows.append([*row, direction if clear else "no clear difference"])
        marked = {at for at, row in enumerate(rows) if row[-1] in ("higher", "lower")}
        note = (
            "Shares differ by percentage points. Each interval stands alone; a difference is "
            f"clear only if it stands out among all that were looked at. {PACE}"
        )
        header = ["", first.variant.label, label, "change", _INTERVAL, ""]
        last = len(grids) == len(reports) - 2
        grids.append(Grid("differences", header, rows, note if last else "", marked))
    if len(reports) > 2:
        grids.append(_overview(comparison))
    titles = dict.fromkeys(report.variant.setup.game.title for report in reports.values())
    facts = [f"{label}: {_table(report)}." for label, report in reports.items()]
    facts.append(_run(first, " of each, on the same deals"))
    return Sheet(" and ".join(titles), facts, comparison.verdict, grids)


def _overview(comparison: "Comparison") -> Grid:
    """A line for each value of a sweep, with a bar for its length."""
    reports = comparison.reports
    longest = max(report.measures["minutes"].value or 0 for report in reports.values())
    rows = []
    for label, report in reports.items():
        players = range(report.variant.setup.players)
        seats = [report.measures[f"seat:{seat}"].value or 0 for seat in players]
        shares = min(seats), max(seats), report.measures["ties"].value
        turns, minutes = (report.measures[key].value or 0 for key in ("turns", "minutes"))
        bar = "█" * max(round(_BAR * minutes / longest), 1)
        figures = [figure(share, "share") for share in shares] + [figure(turns), figure(minutes)]
        rows.append([label, *figures, bar.ljust(_BAR, "·")])
    header = ["The whole range", "worst seat", "best seat", "shared wins", "turns", "minutes", ""]
    return Grid("overview", header, rows)


def win_keys(report: "Report") -> list[str]:
    bots = "bot:" if len(report.variant.bots) > 1 else "skill"
    return [key for key in report.measures if key.startswith(("seat:", bots))]


def fired_keys(report: "Report") -> list[str]:
    keys = [key for key in report.measures if key.startswith(("rule:", "move:"))]
    return [key for key in keys if report.measures[key].value]


def shown_measures(comparison: "Comparison") -> list[str]:
    """Every measure but a lone bot's wins, and the rules that never fire."""
    keys = [
        key
        for report in comparison.reports.values()
        for key in report.measures
        if _shown_in(key, report)
    ]
    order = list(dict.fromkeys(key.partition(":")[0] for key in keys))
    return sorted(dict.fromkeys(keys), key=lambda key: order.index(key.partition(":")[0]))


def _shown_in(key: str, *reports: "Report") -> bool:
    several = len(reports[0].variant.bots) > 1
    if key.startswith(("rule:", "move:")):
        return any(report.measures.get(key, UNKNOWN).value for report in reports)
    if key.startswith("bot:") and not several:
        return False
    return any(key in report.measures for report in reports)


def label_of(report: "Report", key: str) -> str:
    if key == "skill":
        return f"A {report.trial.strongest} bot among random ones"
    first = " (plays first)" if key == f"seat:{report.first_player}" else ""
    return describe(key).label.removesuffix(" wins") + first


def _row(label: str, report: "Report", key: str) -> list[str]:
    estimate, kind = report.measures[key], describe(key).kind
    return [label, figure(estimate.value, kind), interval(estimate, kind)]


def _unusual(report: "Report") -> list[list[str]]:
    return [
        [kind, str(number), figure(report.tally.unusual[kind].moves)]
        for kind, number in report.unusual.items()
    ]


def _table(report: "Report") -> str:
    variant, setup = report.variant, report.variant.setup
    bots = ",".join(variant.lineup if len(variant.bots) > 1 else variant.bots)
    options = " ".join(setting(key, value) for key, value in setup.values)
    return f"{setup.players} players, bots {bots}, rules version {setup.game.version}, {options}"


def _run(report: "Report", of_each: str = "") -> str:
    deals = f" on {counted(report.deals, 'deal')}" if report.deals < report.games else ""
    return f"{counted(report.games, 'game')}{of_each or deals}, seed {report.seed}."
