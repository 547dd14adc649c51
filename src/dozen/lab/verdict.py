"""The findings in plain sentences. Nothing is called a difference unless it is clear."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from dozen.lab import intervals
from dozen.lab.intervals import ALPHA, Estimate
from dozen.lab.measures import describe
from dozen.lab.wording import counted, duration, figure, listed, percent

if TYPE_CHECKING:
    from dozen.lab.comparison import Comparison
    from dozen.lab.report import Report

_WIDE = 0.2  # an interval of a share that says little
_MOST_CHANGES = 6  # named for one variant


def of_report(report: "Report") -> list[str]:
    sentences = [*_stopped(report), *_endings(report)]
    if report.cut_off < report.games:
        sentences = [*_stopped(report), fairness(report), *_length(report), *_endings(report)]
    return [*sentences, *_skill(report), *_play(report), *_caveats(report)]


def of_comparison(comparison: "Comparison") -> list[str]:
    first = comparison.first
    sentences = list(_stopped(first))
    for label, differences in comparison.differences.items():
        report = comparison.reports[label]
        clear = [key for key, difference in differences.items() if difference.clear]
        if not clear:
            sentences.append(
                f"There is no clear difference between {first.variant.label} and {label} "
                f"in {counted(report.games, 'game')} of each."
            )
            continue
        most = _MOST_CHANGES if len(comparison.reports) == 2 else 2
        changes = [_change(key, first, report) for key in clear[:most]]
        if len(comparison.reports) == 2:
            sentences += [f"With {label}, {change}." for change in changes]
            sentences += _the_rest(len(clear) - len(changes), len(differences) - len(clear))
        else:
            sentences.append(f"From {first.variant.label} to {label}, {listed(changes)}.")
    for label, report in comparison.reports.items():
        seat = _unfair_seat(report, ALPHA / len(comparison.reports))
        if seat is not None and _any_clear(comparison):
            sentences.append(f"With {label}, {_seat_wins(report, seat)}.")
    return [*sentences, *_caveats(first)]


def fairness(report: "Report") -> str:
    seat = _unfair_seat(report, ALPHA)
    if seat is not None:
        sentence = _seat_wins(report, seat)
        return f"{sentence[0].upper()}{sentence[1:]}."
    shares = _seat_shares(report, ALPHA)
    low, high = min(each.low or 0 for each in shares), max(each.high or 1 for each in shares)
    if high - low > _WIDE:
        return "No seat has a clear advantage, but it would take more games to see a small one."
    return (
        f"No seat has a clear advantage: each wins between {percent(low)} and {percent(high)} "
        f"of {_games(report)}, against a fair {percent(_fair(report))}."
    )


def _any_clear(comparison: "Comparison") -> bool:
    return any(each.clear for found in comparison.differences.values() for each in found.values())


def _seat_shares(report: "Report", alpha: float) -> list[Estimate]:
    seats = range(report.variant.setup.players)
    return [intervals.share(report.tally.sums[f"finished:{seat}"], alpha) for seat in seats]


def _unfair_seat(report: "Report", alpha: float) -> int | None:
    """The seat furthest from its fair share, if that is clear when every seat is looked at."""
    players, fair = report.variant.setup.players, _fair(report)
    gaps = {
        seat: value - fair
        for seat, (value, low, high) in enumerate(
            _seat_shares(report, alpha / (players if players > 2 else 1))
        )
        if value is not None and low is not None and high is not None and not low <= fair <= high
    }
    return max(gaps, key=lambda seat: (round(abs(gaps[seat]), 9), gaps[seat]), default=None)


def _seat_wins(report: "Report", seat: int) -> str:
    share, fair = float(report.tally.sums[f"finished:{seat}"].ratio), _fair(report)
    who = f"the first player (seat {seat})" if seat == report.first_player else f"seat {seat}"
    shown, expected = _told_apart(share, fair)
    only = "only " if share < fair else ""
    return f"{who} wins {only}{shown} of {_games(report)}, against a fair {expected}"


def _told_apart(share: float, fair: float) -> tuple[str, str]:
    if abs(share - fair) >= 0.02:
        return percent(share), percent(fair)
    return figure(share, "share"), figure(fair, "share")


def _fair(report: "Report") -> float:
    return 1 / report.variant.setup.players


def _games(report: "Report") -> str:
    return "finished games" if report.cut_off else "games"


def _stopped(report: "Report") -> Iterator[str]:
    if report.stopped:
        yield f"This run covers {report.games:,} of {report.job.games:,} games. {report.stopped}"


def _length(report: "Report") -> Iterator[str]:
    turns, minutes = report.tails["turns"], report.tails["minutes"]
    least = "at least " if 2 * report.cut_off >= report.games else ""
    typical = counted(int(turns["median"].value or 0), "turn")
    tail = f"; one in ten takes {figure(turns['p90'].value)} turns or more"
    yield (
        f"A typical game takes {least}{typical}, about {duration(minutes['median'].value)} "
        f"at a table{tail if report.games >= 10 and not least else ''}."
    )


def _endings(report: "Report") -> Iterator[str]:
    measures = report.measures
    limit = counted(report.variant.setup.number("max_moves"), "move")
    if report.cut_off == report.games:
        yield f"No game finished: every one was cut off at {limit}."
    elif report.cut_off:
        yield (
            f"It does not always end: {report.cut_off:,} of {counted(report.games, 'game')} "
            f"went on until the cut-off at {limit}."
        )
    if ties := measures["ties"].value:
        yield f"The win is shared in {percent(ties)} of {_games(report)}."
    if blocked := measures.get("blocked", intervals.UNKNOWN).value:
        yield f"{percent(blocked)} of rounds end blocked, with nobody going out."


def _skill(report: "Report") -> Iterator[str]:
    value, low, high = report.measures.get("skill", intervals.UNKNOWN)
    if value is None or low is None or high is None:
        return
    trial, fair = report.trial, _fair(report)
    rivals = listed([bot for bot in trial.bots if bot != trial.strongest])
    shown, expected = _told_apart(value, fair)
    result = f"against {rivals}, a {trial.strongest} bot wins {shown} of games"
    result += f", where luck alone would give it {expected}."
    if low > fair:
        yield f"Skill counts: {result}"
    elif high < fair:
        yield f"The bot on trial does worse than its rivals: {result}"
    else:
        yield f"Skill shows no clear gain in {counted(report.trial_tally.games, 'game')}: {result}"


def _play(report: "Report") -> Iterator[str]:
    found = {key: estimate.value for key, estimate in report.measures.items()}
    if found.get("choices") is not None:
        yield (
            f"A player has {found['choices']:.1f} moves to choose from on average, "
            f"and {percent(found['forced'])} of moves are forced."
        )
    if found.get("comebacks") is not None:
        yield (
            f"The lead changes {found['lead_changes']:,.1f} times a game, and the winner is behind "
            f"at half time in {percent(found['comebacks'])} of {_games(report)}."
        )


def _caveats(report: "Report") -> Iterator[str]:
    if report.variant.bots == ["random"]:
        yield "These bots play at random. People play more like the smart bot."
    if timed := report.variant.timed_bots:
        yield f"{listed(timed)} thinks by the clock, so this seed will not give these games again."


def _change(key: str, first: "Report", report: "Report") -> str:
    measure = describe(key)
    before, after = first.measures[key].value or 0, report.measures[key].value or 0
    return (
        f"{measure.phrase} {'rises' if after > before else 'falls'} "
        f"from {figure(before, measure.kind)} to {figure(after, measure.kind)}"
    )


def _the_rest(changed: int, unchanged: int) -> Iterator[str]:
    if changed:
        yield f"The table marks {counted(changed, 'more clear difference')}."
    if unchanged:
        yield f"There is no clear difference in {counted(unchanged, 'other measure')}."
