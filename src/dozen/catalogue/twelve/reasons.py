"""Twelve: what a card captures, or how safe it is to leave on top."""

from dozen.bots.coach.reasons.points import Point, count, deed, name, set_of, some
from dozen.bots.coach.turns import Turn
from dozen.engine import bits
from dozen.engine.cards import JOKER, a_rank, rank_of

from .policy import TwelvePolicy
from .rules import captors

_FEW = 5  # unseen captors, of the seven or more that a card has


def points(turn: Turn, policy: TwelvePolicy) -> list[Point]:
    card = turn.played[0]
    found = _capture(turn) if turn.noted("capture") else _miss(turn, policy)
    if turn.ends_round:
        return found or [deed("sheds a card that would count against your score")]
    if not turn.is_forced and rank_of(card) in map(rank_of, turn.kept):
        found.append(Point("spare", f"holds another {a_rank(rank_of(card)).split()[1]}"))
    ranks = sum(bool(captors(top) & set_of(turn.kept)) for top in range(0, JOKER, 4))
    if ranks and not turn.is_forced:
        found.append(Point("cover", f"keeps a hand that captures {ranks} of the 13 ranks", ranks))
    return found


def _capture(turn: Turn) -> list[Point]:
    how = "matching" if rank_of(turn.played[0]) == rank_of(turn.before.pile.top()) else "making 12"
    found = [deed(f"captures {some(turn.before.pile.size + 1)} by {how}")]
    if turn.noted("six on six") and turn.before.stock.size >= turn.before.players - 1:
        found.append(deed("makes every rival pick up a card"))
    return found if turn.ends_round else [*found, deed("earns another turn")]


def _miss(turn: Turn, policy: TwelvePolicy) -> list[Point]:
    t, card = turn.before, turn.played[0]
    if turn.ends_round:
        return []
    found, left = [], a_rank(rank_of(card))
    danger = bits.count(captors(card) & set_of(turn.view.unseen))
    # In a pile this deep, the next player's own card lies on one that they did not capture.
    missed = t.pile.top(t.players - 1) if t.pile.size >= t.players else None
    if danger <= _FEW:
        captor = f"only {count(danger)} unseen" if danger else "no unseen"
        words = f"leaves {left}, which {captor} card{'s' * (danger > 1)} can capture"
        found.append(Point("safe", words, _FEW + 1 - danger))
    if missed is not None and policy.game.must_capture and captors(missed) == captors(card):
        words = f"leaves what {name(t.after(turn.seat))} could not capture last time"
        found.insert(0, Point("tell", words))
    return found
