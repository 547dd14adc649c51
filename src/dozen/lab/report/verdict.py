"""The findings in plain sentences. Nothing is called a difference unless it is clear."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from dozen.bots.smart.catalogue import how_smart_plays
from dozen.engine import bits
from dozen.engine.words import either, listed
from dozen.lab.contrast import Contrast, Difference
from dozen.lab.findings import Findings
from dozen.lab.report import balance, heat
from dozen.lab.report.figures import counted, duration, figure, percent
from dozen.lab.stats import intervals
from dozen.lab.stats.measures import describe
from dozen.lab.trials.programme import Unused

_WIDE = 0.2  # an interval of a share that says little
_LEAST_DEALS = 10
_MOST_CHANGES = 6  # named for one variant
_LEADS: dict[str | None, str] = {
    "score": "the score",
    "cards": "the number of cards",
    "worth": "what each player's cards would be worth at the end",
}
_UNITS = {"turns": " a game", "rounds": " a game", "lead_changes": " a game", "spread": " points"}


class Reader(NamedTuple):
    """Who the sentences are for: by default a programmer, who has the report's table too."""

    first_seat: int = 0
    has_table: bool = True
    events: Mapping[str, str] | None = None
    """For one who has never seen the names of rules and moves: words for those worth a mention."""


PROGRAMMER = Reader()


def of_report(report: Findings, reader: Reader = PROGRAMMER) -> list[str]:
    finished = [_fairness(report, reader), _length(report)] if report.cut_off < report.games else []
    rest = [*_endings(report), *_skill(report), *_play(report), *balance.of_report(report)]
    return [*stopped(report), *forfeits(report), *finished, *rest, *_caveats(report)]


def of_comparison(comparison: Contrast[Findings]) -> list[str]:
    failed = [line for report in comparison.reports.values() for line in forfeits(report)]
    return [*stopped(comparison.first), *failed, *differences(comparison)]


def differences(comparison: Contrast[Findings], reader: Reader = PROGRAMMER) -> list[str]:
    first, reports = comparison.first, comparison.reports
    if comparison.has_too_few_deals:
        deals = counted(first.deals, "deal")
        return [f"It takes more than {deals} to tell rules apart. Play more games."]
    if comparison.axes:
        sentences = [*heat.sentences(comparison), *_unused(first, reports.values())]
    else:
        sentences = list(_variants(comparison, reader))
    alarms = [each for report in reports.values() for each in balance.alarms(report, len(reports))]
    if more := len(alarms[_MOST_CHANGES:]):
        alarms[_MOST_CHANGES:] = [f"The JSON has {counted(more, 'more such finding')}."]
    return [*sentences, *alarms, *_caveats(first)]


def _variants(comparison: Contrast[Findings], reader: Reader) -> Iterator[str]:
    first, reports = comparison.first, comparison.reports
    for label, found in comparison.differences.items():
        yield from _changes(first, reports[label], found, reader, briefly=len(reports) > 2)
    is_clear = any(d.clear for found in comparison.differences.values() for d in found.values())
    # Without the table to explain it, "never came into play" would deny the changes just listed.
    if reader.has_table or not is_clear:
        yield from _unused(first, reports.values())
    if is_clear:
        for label, report in reports.items():
            if unfair := unfairness(report, len(reports), reader):
                yield f"With {label}, {unfair}."


def _unused(first: Findings, reports: Iterable[Findings]) -> Iterator[str]:
    labels: dict[Unused, list[str]] = {}
    for report in reports:
        if found := report.trials.unused_change:
            labels.setdefault(found, []).append(report.variant.label)
    for found, each in labels.items():
        yield balance.unused(found, f"the change from {first.variant.label} to {either(each)}")


def unfairness(report: Findings, among: int = 1, reader: Reader = PROGRAMMER) -> str:
    """A clause on the seat furthest from its fair share, or "" if none is clearly off it."""
    gaps, fair = report.unfair_seats(among), report.variant.fair_share
    if not gaps:
        return ""
    seat = max(gaps, key=lambda seat: (round(abs(gaps[seat]), 9), gaps[seat]))
    named = f"seat {seat + reader.first_seat}"
    who = f"the first player ({named})" if seat == report.first_player else named
    if len(partners := bits.listed(report.variant.rules.allies[seat])) > 1:
        who = f"the side of seats {listed([str(each + reader.first_seat) for each in partners])}"
    shown, expected = _told_apart(fair + gaps[seat], fair)
    only = "only " if gaps[seat] < 0 else ""
    return f"{who} wins {only}{shown} of {_games(report)}, against a fair {expected}"


def _fairness(report: Findings, reader: Reader) -> str:
    if unfair := unfairness(report, reader=reader):
        return f"{unfair[0].upper()}{unfair[1:]}."
    shares, fair = report.seat_shares(), report.variant.fair_share
    low, high = min(each.low or 0 for each in shares), max(each.high or 1 for each in shares)
    if high - low > _WIDE:
        return "No seat has a clear advantage, but it would take more games to see a small one."
    return (
        f"No seat has a clear advantage: each one's true share of {_games(report)} is likely to be "
        f"between {percent(low)} and {percent(high)}, against a fair {percent(fair)}."
    )


def _told_apart(share: float, fair: float) -> tuple[str, str]:
    if abs(share - fair) >= 0.02:
        return percent(share), percent(fair)
    return figure(share, "share"), figure(fair, "share")


def _games(report: Findings) -> str:
    return "finished games" if report.cut_off else "games"


def stopped(report: Findings) -> Iterator[str]:
    if report.stopped and report.games == report.job.games:
        yield f"The extra games that test skill, cards and habits were cut short. {report.stopped}"
    elif report.stopped:
        yield f"This run covers {report.games:,} of {report.job.games:,} games. {report.stopped}"


def _length(report: Findings) -> str:
    turns, minutes = report.tails["turns"], report.tails["minutes"]
    least = "at least " if 2 * report.cut_off >= report.games else ""
    typical = counted(int(turns["median"].value or 0), "turn")
    tail = f"; one in ten takes {figure(turns['p90'].value)} turns or more"
    tail *= turns["p90"].value != turns["median"].value  # which would be true of half of them
    return (
        f"A typical game takes {least}{typical}, about {duration(minutes['median'].value)} "
        f"at a table{tail if report.games >= 10 and not least else ''}."
    )


def forfeits(report: Findings) -> Iterator[str]:
    for name, each in report.forfeits.items():
        yield (
            f"The bot {name} failed in {each.games:,} of {counted(report.games, 'game')}. "
            "Each of those ended there, and counts as its loss. "
            f"The first was game {each.first}, whose traceback is in the JSON: {each.error}"
        )


def cut_offs(report: Findings) -> Iterator[str]:
    limit = counted(report.variant.setup.number("max_moves"), "move")
    if report.cut_off == report.games:
        yield f"No game finished: every one was cut off at {limit}."
    elif report.cut_off:
        yield (
            f"It does not always end: {report.cut_off:,} of {counted(report.games, 'game')} "
            f"went on until the cut-off at {limit}."
        )


def _endings(report: Findings) -> Iterator[str]:
    measures = report.measures
    yield from cut_offs(report)
    if ties := measures["ties"].value:
        yield f"The win is shared in {percent(ties)} of {_games(report)}."
    if blocked := measures.get("blocked", intervals.UNKNOWN).value:
        yield f"{percent(blocked)} of rounds end blocked, with nobody going out."


def _skill(report: Findings) -> Iterator[str]:
    value, low, high = report.measures.get("skill", intervals.UNKNOWN)
    if value is None or low is None or high is None:
        return
    trial, fair = report.trials.challenge, report.variant.fair_share
    if (deals := report.trials.skill.sums["skill"].deals) < _LEAST_DEALS:
        yield (
            f"Skill was not measured: that takes {_LEAST_DEALS} deals, "
            f"and this run has {counted(deals, 'deal')} for it."
        )
        return
    rivals = listed([bot for bot in trial.bots if bot != trial.strongest])
    shown, expected = _told_apart(value, fair)
    how = f", which plays by {trial.how_plays(trial.strongest)}," if trial.searches else ""
    result = f"against {rivals}, a {trial.strongest} bot{how} wins {shown} of games"
    result += f", where luck alone would give it {expected}."
    if low > fair:
        yield f"Skill counts: {result}"
    elif high < fair:
        yield f"The bot on trial does worse than its rivals: {result}"
    elif report.job.full and report.habit is not None and report.habit.clear:
        yield f"Skill counts, as a simple habit shows, but the bot on trial misses it: {result}"
    else:
        games = counted(report.trials.skill.games, "game")
        yield f"This bot shows no clear gain in {games}, though a better player might: {result}"


def _play(report: Findings) -> Iterator[str]:
    found = {key: estimate.value for key, estimate in report.measures.items()}
    if found.get("choices") is not None:
        yield (
            f"A player has {found['choices']:.1f} moves to choose from on average, "
            f"and {percent(found['forced'])} of moves are forced."
        )
    if found.get("comebacks") is not None and report.deals < _LEAST_DEALS:
        yield f"It takes {_LEAST_DEALS} deals to say how often the lead changes."
    elif found.get("comebacks") is not None:
        yield (
            f"Going by {_LEADS[report.lead]}, the lead changes {found['lead_changes']:,.1f} times "
            f"a game, and the winner is behind at half time in {percent(found['comebacks'])} "
            f"of {_games(report)}."
        )
        if report.lead == "worth":
            right = float(report.tally.sums["leader_won"].ratio)
            yield (
                "Those worths are estimates, and at the end of the game they pick a winner in "
                f"{percent(right)} of {_games(report)}."
            )
    elif report.job.full and report.cut_off < report.games:
        yield (
            "Changes of lead were not measured, since neither the score nor the players' cards "
            "show who is ahead before the end."
        )


def _judge(report: Findings) -> Iterator[str]:
    """How far to trust `smart`, wherever nobody has written it rules of thumb for this game."""
    variant, game = report.variant, report.variant.setup.game
    how = how_smart_plays(variant.rules)
    if variant.searches or report.trials.challenge.searches:
        is_beaten = variant.searches and report.job.full and report.habit and report.habit.clear
        yield (
            f"The smart bot {'is' if is_beaten else 'may be'} a weak judge of this game: it has no "
            f"rules of thumb for it, and plays by {how}. A practised player may do much better, "
            "and may find other cards and choices strong."
        )
    elif "smart" in variant.bots and report.job.full and (game.definition or not game.policy):
        yield (
            f"The smart bot judges this game by {how}, which may miss what is special about it. "
            "A practised player may do better."
        )


def _caveats(report: Findings) -> Iterator[str]:
    yield from _judge(report)
    if failure := report.trials.failure:
        yield f"The extra games, in which the lab makes some of the bots' moves, stopped. {failure}"
    if report.variant.is_random:
        yield "These bots play at random. Smart ones, who try to win, may give other figures."
    yield from clocks(report)


def clocks(report: Findings) -> Iterator[str]:
    if timed := report.variant.timed_bots:
        yield f"{listed(timed)} thinks by the clock, so this seed will not give these games again."


def _changes(
    first: Findings, report: Findings, found: dict[str, Difference], reader: Reader, briefly: bool
) -> Iterator[str]:
    before, after = first.variant.label, report.variant.label
    if reader.events is not None:
        found = {k: v for k, v in found.items() if k in reader.events or not _is_event(k)}
    clear = [key for key, difference in found.items() if difference.clear]
    if not clear:
        games = counted(report.games, "game")
        yield f"There is no clear difference between {before} and {after} in {games} of each."
        return
    # Turns, rounds and minutes tell one story, so the other findings come before its echoes.
    echoes: tuple[str, ...] = ("rounds", "minutes") if "turns" in clear else ()
    echoes += tuple(reader.events or ())  # that a changed rule acts more or less is no finding
    changes = [
        _change(key, first, report, reader) for key in sorted(clear, key=echoes.__contains__)
    ]
    if briefly:
        yield f"From {before} to {after}, {listed(changes[:2])}."
        return
    yield from (f"With {after}, {change}." for change in changes[:_MOST_CHANGES])
    if more := len(changes[_MOST_CHANGES:]):
        rest = counted(more, "more clear difference")
        yield f"The table marks {rest}." if reader.has_table else f"The bots found {rest}."
    if others := len(found) - len(clear):
        yield f"There is no clear difference in {counted(others, 'other measure')}."


def _change(key: str, first: Findings, report: Findings, reader: Reader) -> str:
    measure = describe(key, reader.first_seat)
    before, after = first.measures[key].value or 0, report.measures[key].value or 0
    phrase, unit = measure.phrase, ""
    if reader.events is not None:
        phrase = reader.events.get(key, phrase)
        unit = " a game" if key in reader.events else _UNITS.get(key, "")
    return (
        f"{phrase} {'rises' if after > before else 'falls'} "
        f"from {figure(before, measure.kind)} to {figure(after, measure.kind)}{unit}"
    )


def _is_event(key: str) -> bool:
    return key.startswith(("rule:", "move:"))
