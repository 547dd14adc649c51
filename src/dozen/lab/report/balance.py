"""What is too strong, where points come from and which rules went unused, in plain sentences."""

from collections.abc import Iterator

from dozen.engine.words import listed
from dozen.lab.findings import Findings
from dozen.lab.report.figures import counted, figure, percent, setting
from dozen.lab.strengths import Effect, Strengths
from dozen.lab.trials.programme import LEAST_FOR_HABITS, Unused

_MOST_NAMED = 3
_FAR = 2  # times the next card's effect
_ENOUGH = 30  # games, before it is worth saying that something never happened


def of_report(report: Findings) -> Iterator[str]:
    if not report.job.full or report.cut_off == report.games:
        return
    found = report.strengths
    yield from _cards(report, found) or _no_cards(report, found)
    yield from _mattering("Choices", {f"“{name}”": each for name, each in found.choices.items()})
    yield from _habit(report, found) or _no_habit(report, found)
    yield from _points(report)
    yield from _unused(report)


def alarms(report: Findings, among: int) -> list[str]:
    """Only what a comparison should not pass over: a card that stands alone, and a habit."""
    if not report.job.full:
        return []
    found = Strengths(report.variant, report.trials, among)
    cards = _cards(report, found)[:1] if _outstanding(found) else []
    return [f"With {report.variant.label}: {each}" for each in cards + _habit(report, found)]


def unused(found: Unused, change: str) -> str:
    checked = f"all {found.games:,} games checked are legal, and end alike, either way"
    if found.bots == "smart":
        return (
            f"Smart bots never use {change}: {checked}. "
            "So what it does here shows only how random bots play."
        )
    return (
        f"With these bots, {change} never came into play: {checked}. "
        "So this run can't show what it would do for players who use it."
    )


def card_label(report: Findings, name: str) -> str:
    deck = report.variant.rules.deck
    return deck.labels[deck.numbers[name]]


def ranked(effects: dict[str, Effect]) -> list[tuple[str, Effect]]:
    """Those that could be measured, the most helpful first."""
    known = [each for each in effects.items() if each[1].value is not None]
    return sorted(known, key=lambda each: -(each[1].value or 0))


def _outstanding(found: Strengths) -> str | None:
    order = ranked(found.cards)
    if len(order) < 3 or not order[0][1].clear:
        return None
    (name, best), (_, second) = order[:2]
    is_far = (best.value or 0) > _FAR * abs(second.value or 0)
    return name if is_far and (best.low or 0) > max(second.high or 0, 0) else None


def _cards(report: Findings, found: Strengths) -> list[str]:
    if name := _outstanding(found):
        value, low, high, *_ = found.cards[name]
        return [
            f"{card_label(report, name)} is far stronger than any other card, and may be too "
            f"strong: getting it adds {_size(value)} percentage points to a seat's share of wins "
            f"({_size(low)} to {_size(high)})."
        ]
    return _mattering(
        "Cards", {card_label(report, name): each for name, each in found.cards.items()}
    )


def _no_cards(report: Findings, found: Strengths) -> list[str]:
    highs = [each.high for each in found.cards.values() if each.high is not None]
    if not highs:
        return []
    if max(highs) >= 1 - report.variant.fair_share:
        return ["It would take more games to tell whether any card helps the seat that gets it."]
    return [
        "No card clearly helps or hurts the seat that gets it, though these games could have "
        f"missed a gain of up to {_size(max(highs))} percentage points."
    ]


def _mattering(what: str, effects: dict[str, Effect]) -> list[str]:
    parts = []
    for sign, verb in ((1, "rises"), (-1, "falls")):
        clear = [(name, each.value or 0) for name, each in ranked(effects)[::sign] if each.clear]
        if named := [f"{name} (by {_size(value)})" for name, value in clear if sign * value > 0]:
            parts.append(f"{verb} with {_first_few(named)}")
    changes = ", and ".join(parts)
    return [f"{what} matter: in percentage points, a seat's share of wins {changes}."] * bool(parts)


def _first_few(names: list[str]) -> str:
    rest = len(names[_MOST_NAMED:])
    return listed(names[:_MOST_NAMED] + [f"{rest} more"] * bool(rest))


def _habit(report: Findings, found: Strengths) -> list[str]:
    if found.habit is None or not found.habit.clear:
        return []
    name, share, _, games, _ = found.habit
    return [
        f"A simple habit beats the field: “{name}” wins {percent(share.value)} of {games:,} fresh "
        f"games against {listed(report.variant.bots)} bots, where a fair share is "
        f"{percent(report.variant.fair_share)}."
    ]


def _no_habit(report: Findings, found: Strengths) -> list[str]:
    if found.habit is not None:
        return [f"No simple habit clearly beats these bots, of the {found.habit.tried} tried."]
    if report.games < LEAST_FOR_HABITS and not report.stopped:
        return [f"It takes {LEAST_FOR_HABITS} games to look for a habit that beats the field."]
    return []


def _points(report: Findings) -> Iterator[str]:
    if len(sources := report.points) < 2:
        return
    shares = [f"“{each.why}” ({percent(each.share)})" for each in sources[:_MOST_NAMED]]
    yield f"The largest sources of points are {listed(shares)}."


def _unused(report: Findings) -> Iterator[str]:
    for name, found in report.trials.unused_options.items():
        yield unused(found, setting(name, report.variant.setup.options[name]))
    if (silent := report.silent_rules) and report.games >= _ENOUGH:
        names = _first_few([f"“{name}”" for name in silent])
        rule, it = ("rule", "it") if len(silent) == 1 else ("rules", "them")
        yield (
            f"The {rule} {names} never fired in {counted(report.games, 'game')}, "
            f"so this run says nothing of {it}."
        )


def _size(share: float | None) -> str:
    size = abs(share or 0)
    return f"{100 * size:.0f}" if size >= 0.1 else figure(size, "share").removesuffix("%")
