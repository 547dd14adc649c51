"""A report set out as text, once, for both the terminal and the page."""

from dataclasses import dataclass, replace

from dozen.engine.words import listed
from dozen.lab.contrast import Contrast
from dozen.lab.findings import Findings
from dozen.lab.report import tables, verdict
from dozen.lab.report.figures import MISSING, counted, figure, interval, setting
from dozen.lab.report.tables import INTERVAL, Grid
from dozen.lab.stats import measures
from dozen.lab.stats.intervals import UNKNOWN, Estimate
from dozen.lab.stats.measures import describe

_BAR = 16  # characters
_TAILS = {"median": "median", "p90": "90th percentile", "p99": "99th percentile"}
PACE = (
    f"Minutes assume {measures.SECONDS_A_TURN} seconds a turn, plus {measures.SECONDS_A_MOVE} "
    f"for each move in it, and {measures.SECONDS_A_ROUND} to deal a round."
)
_UNCLEAR = "no clear difference"
_CLEAR = (
    "Shares change by percentage points. Each interval stands alone; a change is clear only if "
    "it stands out among all that were looked at."
)
_LEADS = {
    "score": "The leader is whoever has the best score.",
    "cards": "The leader is whoever is ahead on cards: fewest left, or most captured.",
    "worth": "The leader is whoever's cards, seen or not, would be worth most at the end.",
    None: "The lead is not measured: neither the score nor the cards show who is ahead.",
}
_MORE = (
    "A full run also measures choices, the lead, special rules, points, skill, cards and habits."
)


@dataclass(frozen=True)
class Sheet:
    title: str
    facts: list[str]
    verdict: list[str]
    grids: list[Grid]


def of_report(report: Findings) -> Sheet:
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
    silent = report.silent_rules
    grids = [
        Grid("wins", "Wins", ["share", INTERVAL], rows(*win_keys(report))),
        Grid("length", "Length", ["", INTERVAL], lengths, PACE),
        Grid(
            "play", "Play", ["", INTERVAL], play, _LEADS[report.lead] if report.job.full else _MORE
        ),
        Grid(
            "rules",
            "Special rules and moves",
            ["a game", INTERVAL],
            rows(*fired),
            f"Never fired: {listed(silent)}." if silent else "",
        ),
        *tables.of_balance(report),
        Grid("unusual", "Unusual games", ["game", "moves"], _unusual(report)),
    ]
    title = report.variant.setup.game.title
    return Sheet(title, facts(report), verdict.of_report(report), [g for g in grids if g.rows])


def facts(report: Findings) -> list[str]:
    return [f"{_table(report)}.", *_who(report), _run(report)]


def of_comparison(comparison: Contrast[Findings]) -> Sheet:
    reports = comparison.reports
    if comparison.axes:
        grids = list(tables.of_heat(comparison))
        lines = [f"The first of {len(reports)} cells: {_table(comparison.first)}."]
    else:
        grids = [_differences(comparison, label) for label in comparison.differences]
        grids[-1] = replace(grids[-1], note=f"{_CLEAR} {PACE}")
        grids += [_overview(comparison)] if len(reports) > 2 else []
        lines = [f"{label}: {_table(report)}." for label, report in reports.items()]
    titles = dict.fromkeys(report.variant.setup.game.title for report in reports.values())
    lines += [*_who(*reports.values()), _run(comparison.first, " of each, on the same deals")]
    return Sheet(" and ".join(titles), lines, verdict.of_comparison(comparison), grids)


def _differences(comparison: Contrast[Findings], label: str) -> Grid:
    pair = comparison.first, comparison.reports[label]
    rows: list[list[str]] = []
    marked = set()
    unclear = "too few games" if comparison.has_too_few_deals else _UNCLEAR
    for key in shown_measures(*pair):
        kind = describe(key).kind
        row = [describe(key).label]
        row += [figure(each.measures.get(key, UNKNOWN).value, kind) for each in pair]
        if (found := comparison.differences[label].get(key)) is None:
            row += ["not comparable", MISSING]
        else:
            row.append(figure(found.value, kind, signed=True) if found.clear else unclear)
            row.append(interval(Estimate(*found[:3]), kind, signed=True))
            marked |= {len(rows)} if found.clear else set()
        rows.append(row)
    heading = f"From {pair[0].variant.label} to {label}"
    header = ["before", "after", "change", INTERVAL]
    return Grid("differences", heading, header, rows, marked=marked)


def _overview(comparison: Contrast[Findings]) -> Grid:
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
    header = ["worst seat", "best seat", "shared wins", "turns", "minutes", ""]
    return Grid("overview", "The whole range", header, rows)


def win_keys(report: Findings) -> list[str]:
    bots = "bot:" if len(report.variant.bots) > 1 else "skill"
    return [key for key in report.measures if key.startswith(("seat:", bots))]


def fired_keys(report: Findings) -> list[str]:
    keys = [key for key in report.measures if key.startswith(("rule:", "move:"))]
    return [key for key in keys if report.measures[key].value]


def shown_measures(*reports: Findings) -> list[str]:
    """Every measure of any of them, but a lone bot's wins and the rules that never fire."""
    keys = [key for report in reports for key in report.measures if _matters(report, key)]
    families = [key.partition(":")[0] for key in keys]
    return sorted(dict.fromkeys(keys), key=lambda key: families.index(key.partition(":")[0]))


def _matters(report: Findings, key: str) -> bool:
    if key.startswith(("rule:", "move:")):
        return key in fired_keys(report)
    return len(report.variant.bots) > 1 or not key.startswith("bot:")


def label_of(report: Findings, key: str) -> str:
    if key == "skill":
        return f"A {report.trials.challenge.strongest} bot among random ones"
    first = " (plays first)" if key == f"seat:{report.first_player}" else ""
    label = describe(key).label
    return (label.removesuffix(" wins") if key in win_keys(report) else label) + first


def _row(label: str, report: Findings, key: str) -> list[str]:
    estimate, kind = report.measures[key], describe(key).kind
    return [label, figure(estimate.value, kind), interval(estimate, kind)]


def _unusual(report: Findings) -> list[list[str]]:
    return [
        [kind, str(number), figure(report.tally.unusual[kind].moves)]
        for kind, number in report.unusual.items()
    ]


def _table(report: Findings) -> str:
    variant, setup = report.variant, report.variant.setup
    bots = ",".join(variant.lineup if len(variant.bots) > 1 else variant.bots)
    options = " ".join(setting(key, value) for key, value in setup.values)
    return f"{setup.players} players, bots {bots}, rules version {setup.version}, {options}"


def _who(*reports: Findings) -> list[str]:
    """How the bots play, but for those whose names say it."""
    variants = [each for report in reports for each in (report.variant, report.trials.challenge)]
    clauses = dict.fromkeys(
        f"{name} plays by {variant.how_plays(name)}"
        for variant in variants
        for name in variant.bots
        if variant.cast.built_in(name) == "smart" or name in variant.own_bots
    )
    return [f"Here {listed(list(clauses))}."] if clauses else []


def _run(report: Findings, of_each: str = "") -> str:
    deals = f" on {counted(report.deals, 'deal')}" if report.deals < report.games else ""
    return f"{counted(report.games, 'game')}{of_each or deals}, seed {report.seed}."
