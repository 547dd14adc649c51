"""Choosing, of all that is true of a turn, what makes it better than its rival."""

from dozen.bots.coach.judge import Margin
from dozen.bots.coach.reasons import general
from dozen.bots.coach.reasons.points import DEED, Point, name
from dozen.bots.coach.turns import Turn
from dozen.bots.smart.catalogue import policy_for

LONGEST = 84  # characters, which with short names is two lines of a phone
MOST_POINTS = 3


def reason(turn: Turn, rival: Turn | None, margin: Margin | None) -> str:
    """`margin` is by how much the turn beat its `rival`, if it has one."""
    rules, t, first = turn.rules, turn.before, turn.numbers[0]
    if first == rules.call:
        wins = turn.goes_out and t.turn == turn.seat
        return "The call wins the game." if wins else "Call before a rival catches you."
    if first == rules.catch:
        return f"{name(t.debtor)} forgot to call, so a catch makes them pick up."
    points = points_of(turn)
    clauses = _telling(points, [] if rival is None else points_of(rival))
    if turn.is_forced and not any(each.topic == DEED for each in points):
        clauses.insert(0, "is the only move")
    elif rival is not None and (not clauses or _is_unknown(turn)):
        is_clear = margin is not None and margin.is_clear
        verdict = "did better in trial games" if is_clear else "looks as good as any other move"
        clauses = [*(clauses or [each.words for each in points[:1]]), verdict]
    return _sentence(clauses or ["keeps the game going"])


def points_of(turn: Turn) -> list[Point]:
    """All that can be said for a turn, the weightiest first."""
    reasons = turn.rules.setup.game.reasons
    return general.points(turn) if reasons is None else reasons(turn, policy_for(turn.rules))


def _is_unknown(turn: Turn) -> bool:
    """A game with no reasons of its own may have any rule, even if it is of the eights family."""
    return turn.rules.setup.game.reasons is None


def _telling(points: list[Point], rivals: list[Point]) -> list[str]:
    """The deeds and where the turn beats its rival; then, if that is little, where it ties."""
    theirs = {each.topic: each.merit for each in rivals}
    lead = {each: each.merit - theirs.get(each.topic, 0) for each in points}
    telling = [each for each in points if each.topic == DEED or lead[each] > 0]
    level = [each for each in points if each not in telling and lead[each] == 0]
    chosen = telling + level[: max(2 - len(telling), 0)]
    return [each.words for each in points if each in chosen]


def _sentence(clauses: list[str]) -> str:
    said = clauses[:1]
    for clause in clauses[1:]:
        if len(said) < MOST_POINTS and len(_joined([*said, clause])) <= LONGEST:
            said.append(clause)
    return _joined(said)


def _joined(clauses: list[str]) -> str:
    text = ", ".join([*clauses[:-1], f"and {clauses[-1]}"]) if len(clauses) > 1 else clauses[0]
    return f"{text[0].upper()}{text[1:]}."
