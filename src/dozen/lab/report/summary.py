"""Findings as JSON."""

from typing import Any

from dozen.lab.contrast import Contrast
from dozen.lab.findings import Findings
from dozen.lab.report import heat, verdict
from dozen.lab.stats.intervals import Estimate
from dozen.lab.strengths import Effect

VERSION = 1


def of_report(report: Findings) -> dict[str, Any]:
    return {
        "format": "dozen-report",
        **table_of(report),
        "lineup": list(report.variant.lineup),
        "seed": report.seed,
        "stopped": report.stopped,
        "verdict": verdict.of_report(report),
        **totals_of(report),
        "first_player": report.first_player,
        "seats": [_wins(report, f"seat:{seat}") for seat in range(report.variant.setup.players)],
        "bots": [bot_of(report, name) for name in report.variant.bots],
        "measures": {key: found._asdict() for key, found in report.measures.items()},
        "tails": {
            unit: {key: found._asdict() for key, found in tail.items()}
            for unit, tail in report.tails.items()
        },
        "lead": report.lead,
        "skill": _skill(report),
        **(_balance(report) if report.job.full else {}),
        "unusual": report.unusual,
        "timing": {"seconds": report.seconds, "moves_per_second": report.moves / report.seconds},
    }


def of_comparison(comparison: Contrast[Findings]) -> dict[str, Any]:
    variants = [{"label": label, **of_report(each)} for label, each in comparison.reports.items()]
    for variant in variants:
        del variant["timing"]
    return {
        "format": "dozen-comparison",
        "version": VERSION,
        "seed": comparison.seed,
        "stopped": comparison.stopped,
        "verdict": verdict.of_comparison(comparison),
        "variants": variants,
        "grid": heat.to_dict(comparison),
        "unused": [
            {"variant": label, **found._asdict()}
            for label, report in comparison.reports.items()
            if (found := report.trials.unused_change)
        ],
        "differences": [
            {"variant": label, "measure": key, **difference._asdict()}
            for label, differences in comparison.differences.items()
            for key, difference in differences.items()
        ],
        "timing": {"seconds": comparison.first.seconds},
    }


def table_of(report: Findings) -> dict[str, Any]:
    setup = report.variant.setup
    return {
        "version": VERSION,
        "game": setup.game.id,
        "title": setup.game.title,
        "rules": setup.version,
        "players": setup.players,
        "options": setup.options,
    }


def totals_of(report: Findings) -> dict[str, Any]:
    totals = {key: getattr(report, key) for key in ("games", "deals", "moves", "cut_off")}
    totals["forfeits"] = [
        {"bot": name, **each._asdict(), "record": report.record(each.first).to_dict()}
        for name, each in report.forfeits.items()
    ]
    return totals


def bot_of(report: Findings, name: str) -> dict[str, Any]:
    return {"name": name, "plays": report.variant.how_plays(name), **_wins(report, f"bot:{name}")}


def _balance(report: Findings) -> dict[str, Any]:
    habit, unused = report.habit, report.trials.unused_options
    return {
        "cards": [
            {"card": name, **_effect(each), "how": each.how} for name, each in report.cards.items()
        ],
        "choices": [{"choice": name, **_effect(each)} for name, each in report.choices.items()],
        "habit": habit and habit._asdict() | _share(habit.win_share),
        "points": [
            each._asdict() | {"points": each.points._asdict(), "winners": each.winners._asdict()}
            for each in report.points
        ],
        "unused": [{"option": name, **found._asdict()} for name, found in unused.items()],
    }


def _effect(effect: Effect) -> dict[str, Any]:
    return {"effect": Estimate(*effect[:3])._asdict(), "clear": effect.clear}


def _share(share: Estimate) -> dict[str, Any]:
    return dict(zip(("win_share", "low", "high"), share, strict=True))


def _wins(report: Findings, key: str) -> dict[str, Any]:
    return _share(report.measures[key])


def _skill(report: Findings) -> dict[str, Any] | None:
    if "skill" not in report.measures:
        return None
    fair = report.variant.fair_share
    gain = Estimate(*(None if end is None else end - fair for end in report.measures["skill"]))
    return {
        "bot": report.trials.challenge.strongest,
        "plays": report.trials.challenge.how_plays(report.trials.challenge.strongest),
        "lineup": list(report.trials.challenge.lineup),
        "games": report.trials.skill.games,
        **_wins(report, "skill"),
        "gain": gain._asdict(),
    }
