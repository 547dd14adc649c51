"""Looking back at one seat's turns, a piece at a time."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from itertools import groupby
from time import perf_counter
from typing import Any, NamedTuple

from dozen.bots.bot import own_choices
from dozen.bots.catalogue import check_budget
from dozen.bots.coach.explain import Account
from dozen.bots.coach.judge import Judge, is_composing
from dozen.bots.coach.turns import Turn
from dozen.engine import replay
from dozen.engine.errors import BadSetup, quote
from dozen.engine.options import whole
from dozen.engine.records.record import Record
from dozen.engine.state import LONGEST_BATCH, State, View
from dozen.engine.words import say, who

CHART_POINTS = 60
COSTLIEST = 3
# A turn costs more to examine the longer its game is, so a very long game gets fewer of them.
MOST_TURNS = 500
FEWEST_TURNS = 20
_TURNS_TIMES_MOVES = 2_000_000
_PART_OF_A_RUN = 10  # moves
_GOLDEN = 0.6180339887  # its multiples fall evenly, however few of them are taken


@dataclass(frozen=True)
class Chance:
    """The chance of winning, when the record's move number `move` had just been chosen."""

    move: int
    chance: float


@dataclass(frozen=True)
class CostlyMove:
    move: int
    played: list[str]
    better: list[str]
    cost: float
    text: str
    why: str


@dataclass(frozen=True)
class GoodMove:
    """`gain` is over the next best turn, and 0 unless it is clear."""

    move: int
    played: list[str]
    gain: float
    text: str
    why: str


@dataclass(frozen=True)
class Review:
    """Of the seat's `decisions` turns, `planned` will be seen, and `examined` have been.

    Pass `next` as `start` for more.
    """

    seat: int
    chances: list[Chance]
    costliest: list[CostlyMove]
    best: GoodMove | None
    examined: int
    planned: int
    decisions: int
    next: int | None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


class _Decision(NamedTuple):
    number: int
    view: View
    played: str


def review(
    record: Record | Mapping[str, Any],
    seat: int,
    seconds: float = 3.0,
    seed: int | None = 0,
    iterations: int | None = None,
    start: int = 0,
) -> Review:
    """How a seat's chances went, its costliest moves and a good one.

    `seconds` decides how many turns are examined, never what is found in them. With
    `iterations`, the budget of each search, it goes on to the end.
    """
    seconds = check_budget(iterations, seconds)[1]
    pieces = reviews_so_far(record, seat, seed, iterations, start)
    found = next(pieces)
    deadline = perf_counter() + seconds  # only now, since a long record takes a while to replay
    while found.next is not None and (iterations is not None or perf_counter() < deadline):
        found = next(pieces)
    return found


def reviews_so_far(
    record: Record | Mapping[str, Any],
    seat: int,
    seed: int | None = 0,
    iterations: int | None = None,
    start: int = 0,
) -> Iterator[Review]:
    """The review as it stands after each turn examined, and at least once."""
    first = whole(start)
    if first is None or first < 0:
        raise BadSetup(f"start is 0, or the `next` of an earlier review, not {quote(start)}.")
    judge = Judge(seed, iterations, None)
    scan = _Scan(record, seat, first)
    if first > scan.planned:
        raise BadSetup(f"start is at most {scan.planned}, the number of turns to be examined.")
    result = [] if first else scan.result
    found = Review(scan.seat, result, [], None, first, scan.planned, scan.total, None)
    if not scan.turns:
        yield found
    for decisions in scan.turns:
        found = _with_turn(found, decisions, scan.charted, judge)
        yield found


class _Scan:
    """One replay of a record, which keeps the decisions of the turns to be examined next.

    Charted turns come first, scattered so that even a short piece outlines the whole game.
    """

    def __init__(self, record: Record | Mapping[str, Any], seat: int, start: int) -> None:
        from dozen.lookup import game_of_record  # late, since the games import the coach

        fields = record.to_dict() if isinstance(record, Record) else record
        game = record.setup.game if isinstance(record, Record) else None
        states = replay.steps(fields, lambda given: game or game_of_record(given))
        state = next(states)
        if state.view(seat).seat is None:
            raise BadSetup("A review is of one seat's play, and a spectator has none.")
        self.seat, moves = int(seat), fields["moves"]
        turns = _turns_of(moves, self.seat)
        own = [number for turn in turns for number in turn]
        self.charted = set(own[:: len(own) // CHART_POINTS + 1])
        places = {turn[0]: index * _GOLDEN % 1 for index, turn in enumerate(turns)}
        turns.sort(key=lambda turn: (self.charted.isdisjoint(turn), places[turn[0]]))
        self.total = len(turns)
        affordable = max(_TURNS_TIMES_MOVES // max(len(moves), 1), FEWEST_TURNS)
        self.planned = min(self.total, MOST_TURNS, affordable)
        turns = turns[start : self.planned]
        wanted = {number for turn in turns for number in turn}
        decisions: dict[int, _Decision] = {}
        for number in range(len(moves)):
            view = state.view_of(self.seat) if number in wanted and state.to_move == seat else None
            next(states)
            if view is not None:
                played = view.read(moves[number][1])
                if own_choices(view).has(view.rules.numbers[played]):
                    decisions[number] = _Decision(number, view, played)
        next(states, None)  # which checks that no shuffle is left over
        self.turns = [[decisions[at] for at in turn if at in decisions] for turn in turns]
        self.result = _result(state, self.seat)
        self.charted -= {point.move for point in self.result}


def _turns_of(moves: list[Any], seat: int) -> list[list[int]]:
    """The numbers of each unbroken run of the seat's moves. The replay checks them later.

    A run that is longer than any batch, as in a game of patience, is cut into several turns.
    """

    def is_own(number: int) -> bool:
        return isinstance(moves[number], list | tuple) and seat in moves[number][:1]

    turns: list[list[int]] = []
    for run in (list(run) for own, run in groupby(range(len(moves)), is_own) if own):
        size = len(run) if len(run) <= LONGEST_BATCH else _PART_OF_A_RUN
        turns += [run[at : at + size] for at in range(0, len(run), size)]
    return turns


def _result(state: State, seat: int) -> list[Chance]:
    return [Chance(state.moves_made - 1, state.table.share(seat))] if state.winners else []


def _with_turn(
    found: Review, decisions: list[_Decision], charted: set[int], judge: Judge
) -> Review:
    chances = [
        Chance(number, judge.chance(view, view.rules.numbers[played]))
        for number, view, played in decisions
        if number in charted
    ]
    verdicts = [_verdict(batch, judge) for batch in _batches(decisions)]
    costly = _worst_first([each for each in verdicts if isinstance(each, CostlyMove)])[:1]
    good = [
        each for each in [found.best, *([] if costly else verdicts)] if isinstance(each, GoodMove)
    ]
    examined = found.examined + 1
    return replace(
        found,
        chances=sorted(found.chances + chances, key=lambda each: each.move),
        costliest=_worst_first(found.costliest + costly)[:COSTLIEST],
        best=min(good, key=lambda each: (-each.gain, each.move), default=None),
        examined=examined,
        next=examined if examined < found.planned else None,
    )


def _worst_first(moves: list[CostlyMove]) -> list[CostlyMove]:
    return sorted(moves, key=lambda each: (-each.cost, each.move))


def _batches(decisions: list[_Decision]) -> Iterator[list[_Decision]]:
    batch: list[_Decision] = []
    for each in decisions:
        if batch and (
            each.number > batch[-1].number + 1 or batch[-1].view.ends_batch(batch[-1].played)
        ):
            yield batch
            batch = []
        batch.append(each)
    if batch:
        yield batch


def _verdict(batch: list[_Decision], judge: Judge) -> CostlyMove | GoodMove | None:
    """A batch is blamed from where it left the hint, and only if fresh deals bear that out."""
    if is_composing(batch[0].view):
        return None
    judge.forget()
    texts, seat = [each.played for each in batch], who(batch[0].view.viewer)
    for at, (number, view, move) in enumerate(batch):
        if move != judge.best_move(view):
            played, better = Turn(view, texts[at:]), judge.best_turn(view)
            if played.is_like(better) or not (margin := judge.weigh(better, played)).is_clear:
                return None
            chosen, missed = Account(played), Account(better)
            text = say(
                "{seat} chose “{turn}”. Better was “{other}”.",
                seat=seat,
                turn=chosen.label,
                other=missed.label,
            )
            why = missed.reason(chosen, margin)
            return CostlyMove(number, played.texts, better.texts, margin.gain, text, why)
    played = Turn(batch[0].view, texts)
    had_choice = any(len(judge.ranking(each.view)) > 1 for each in batch)
    rival = judge.next_best(played) if had_choice else None
    if rival is None:
        return None
    margin, chosen, other = judge.weigh(played, rival), Account(played), Account(rival)
    if not margin.is_clear and (margin.is_level or not chosen.stands_out(other)):
        return None  # it is no praise that another move was as good
    text = say("{seat} found “{turn}”.", seat=seat, turn=chosen.label)
    why = chosen.reason(other, margin)
    return GoodMove(batch[0].number, texts, margin.gain * margin.is_clear, text, why)
