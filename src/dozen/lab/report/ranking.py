"""A tournament as sentences, as a sheet and as JSON."""

from typing import Any

from dozen.engine.words import either
from dozen.lab.contrast import Difference
from dozen.lab.report import sheets, summary, verdict
from dozen.lab.report.figures import MISSING, counted, figure, interval, percent
from dozen.lab.report.sheets import Sheet
from dozen.lab.report.tables import INTERVAL, Grid
from dozen.lab.standings import Standings
from dozen.lab.stats.intervals import Estimate

_SCALE = (
    "Ratings are on Elo's scale, and average 0: at one table, a bot that is 400 ahead of another "
    "wins ten times as often. A share of wins is for each seat held; a fair one is {}."
)
_CLEAR = "A gap is clear only if it stands out among all the pairs of bots."
_MOST_PAIRS = 10  # shown in full; beyond that, only neighbours in the ranking


def sentences(standings: Standings) -> list[str]:
    found = standings.found
    result = [_leader(standings), *_order(standings)] if standings.gaps else []
    caveats = [*verdict.forfeits(found), *verdict.cut_offs(found), *verdict.clocks(found)]
    return [*verdict.stopped(found), *result, *caveats]


def sheet(standings: Standings) -> Sheet:
    found = standings.found
    rows = [
        [name, *_cells(rating), figure(share.value, "share"), interval(share, "share")]
        for (name, rating), share in zip(
            standings.ratings.items(), standings.shares.values(), strict=True
        )
    ]
    names, gaps = list(standings.ratings), standings.gaps
    pairs = [
        pair
        for pair in gaps
        if len(gaps) <= _MOST_PAIRS or names.index(pair[1]) == names.index(pair[0]) + 1
    ]
    grids = [
        Grid(
            "ratings",
            "Ratings",
            ["rating", INTERVAL, "wins", INTERVAL],
            rows,
            _SCALE.format(percent(found.variant.fair_share)),
        ),
        Grid(
            "gaps",
            "Gaps",
            ["gap", INTERVAL, "clear"],
            [_gap(pair, gaps[pair]) for pair in pairs],
            _CLEAR,
            {at for at, pair in enumerate(pairs) if gaps[pair].clear},
        ),
    ]
    title = f"{found.variant.setup.game.title}: a tournament"
    return Sheet(title, sheets.facts(found), sentences(standings), [g for g in grids if g.rows])


def to_dict(standings: Standings) -> dict[str, Any]:
    found = standings.found
    return {
        "format": "dozen-tournament",
        **summary.table_of(found),
        "seed": found.seed,
        "stopped": found.stopped,
        "verdict": sentences(standings),
        **summary.totals_of(found),
        "bots": [
            {**summary.bot_of(found, name), "rating": rating._asdict()}
            for name, rating in standings.ratings.items()
        ],
        "gaps": [
            {"ahead": ahead, "behind": behind, **gap._asdict()}
            for (ahead, behind), gap in standings.gaps.items()
        ],
        "timing": {"seconds": found.seconds},
    }


def _cells(rating: Estimate) -> list[str]:
    value, low, high = (MISSING if end is None else f"{round(end):+,}" for end in rating)
    return [value, MISSING if rating.low is None else f"{low} to {high}"]


def _gap(pair: tuple[str, str], gap: Difference) -> list[str]:
    return [" over ".join(pair), *_cells(Estimate(*gap[:3])), "yes" if gap.clear else "no"]


def _leader(standings: Standings) -> str:
    best, *others = standings.ratings
    level = [name for name in others if not standings.gaps[best, name].clear]
    fair = percent(standings.found.variant.fair_share)
    wins = f"wins {percent(standings.shares[best].value)} of its games, against a fair {fair}"
    if not level:
        return f"The strongest bot is {best}: it {wins}."
    return (
        f"No bot is clearly the strongest in {counted(standings.games, 'game')}: "
        f"{best} {wins}, but is not clearly ahead of {either(level)}."
    )


def _order(standings: Standings) -> list[str]:
    _, *others, worst = standings.ratings
    if others and all(gap.clear for gap in standings.gaps.values()):
        return [f"The whole order is clear: {', then '.join(standings.ratings)}."]
    if others and all(gap.clear for pair, gap in standings.gaps.items() if pair[1] == worst):
        return [f"The weakest is {worst}, with {percent(standings.shares[worst].value)}."]
    return []
