"""Choosing, of all that is true of a turn, what sets it apart from the next best."""

from collections.abc import Iterator
from functools import cached_property

from dozen.bots.coach.judge import Margin
from dozen.bots.coach.points import Kind, Point
from dozen.bots.coach.reasons import eights, general, tricks
from dozen.bots.coach.turns import Turn
from dozen.engine.errors import BadSetup, quote
from dozen.engine.words import decimal, fill, say, sentences
from dozen.rulebook.families.eights import Eights
from dozen.rulebook.families.tricks import Tricks

ROOM = 95  # characters beside a threat, past which only the sentences that a reason needs are said
MOST_SENTENCES = 3
LONGEST_QUOTED = 32  # of the next best turn's label


class Account:
    """All that can be said about a turn, the weightiest first."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.points = [_checked(each) for each in _all_points(turn)]

    @cached_property
    def label(self) -> str:
        return next((p.words for p in self.points if p.kind is Kind.LABEL), self.turn.label)

    def reason(self, rival: "Account | None", margin: Margin | None) -> str:
        """`margin` is by how much the turn beat its `rival`, if it has one."""
        sayable = self._sayable(rival)
        threats = [point.words for point, _ in sayable if point.kind is Kind.THREAT]
        deeds = [point.words for point, _ in sayable if point.kind is Kind.DEED]
        telling = [point.words for point, tells in sayable if tells]
        is_tie = margin is not None and margin.is_level
        verdict = [_verdict(rival, margin)] if rival and (is_tie or not telling) else []
        said = {*threats, *deeds[:1], *telling[:1], *verdict}
        for point, _ in sayable:
            length = len(" ".join({*said, point.words} - set(threats)))
            if len(said) < MOST_SENTENCES and length <= ROOM:
                said.add(point.words)
        if said <= set(threats):
            verdict = [say("The coach found no better move.")]
        own = [point.words for point, _ in sayable if point.kind is not Kind.THREAT]
        return sentences(*threats, *[words for words in own if words in said], *verdict)

    def stands_out(self, rival: "Account") -> bool:
        return any(tells for _, tells in self._sayable(rival))

    def _sayable(self, rival: "Account | None") -> list[tuple[Point, bool]]:
        """One point on each topic, and whether it is a reason to prefer this turn."""
        others = rival.points if rival else []
        theirs = {point.topic: point for point in reversed(others)}
        shared = {point.words for point in others if point.kind in (Kind.FACT, Kind.DEED)}
        found: dict[str, tuple[Point, bool]] = {}
        for point in self.points:
            other = theirs.get(point.topic)
            tells = rival is not None and _beats(point, other) and point.words not in shared
            if tells or point.kind in (Kind.DEED, Kind.THREAT):
                found.setdefault(point.topic, (_filled(point, other), tells))
        return list(found.values())


def _all_points(turn: Turn) -> Iterator[object]:
    yield from general.endings(turn)
    if turn.numbers[0] in (turn.rules.call, turn.rules.catch):
        yield from general.calls(turn)
        return
    reasons = turn.rules.setup.game.reasons
    if reasons is not None:
        yield from reasons(turn)
    elif isinstance(turn.rules, Tricks):
        yield from tricks.points(turn)
    elif isinstance(turn.rules, Eights) and turn.is_sure:
        yield from eights.points(turn)  # its own twists could turn on a hidden card
    else:
        yield from general.another_move(turn)
    yield from general.points(turn)


def _checked(point: object) -> Point:
    if isinstance(point, Point):
        return point
    if isinstance(point, str):
        return Point(Kind.FACT, point, point)
    raise BadSetup(
        "A game's reasons yield sentences, or what more, fewer, deed, threat and label return, "
        f"not {quote(point)}."
    )


def _beats(point: Point, other: Point | None) -> bool:
    if point.kind in (Kind.FACT, Kind.DEED):
        return point.amount > (0 if other is None else other.amount)
    if other is None or point.kind not in (Kind.MORE, Kind.FEWER):
        return False
    return point.amount > other.amount if point.kind is Kind.MORE else point.amount < other.amount


def _filled(point: Point, other: Point | None) -> Point:
    if other is None:
        return point
    words = point.words if other.amount else point.against_none or point.words
    return point._replace(words=fill(words, n=decimal(point.amount), other=decimal(other.amount)))


def _verdict(rival: Account, margin: Margin | None) -> str:
    if margin is None:
        # Translators: the subject is the suggested turn. {other} is another turn's name in quotes,
        # or else "the next best turn".
        words = say("Is better than {other} by rule of thumb.")
    elif margin.is_likely:
        words = say("Did better than {other} in trial games.")
    elif margin.gain > margin.error:
        words = say("Did better than {other} in trial games, but perhaps by luck.")
    else:
        words = say("It is a close choice, and {other} looks about as good.")
    if len(rival.label) > LONGEST_QUOTED:
        return fill(words, other=say("the next best turn"))
    return fill(words, other=say("“{turn}”", turn=rival.label))
