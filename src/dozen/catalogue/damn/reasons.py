"""Damn: how hard a card is to follow, and how much the hand kept can follow."""

from dozen.bots.coach.reasons.points import Point, among, deed, set_of, some
from dozen.bots.coach.turns import Turn
from dozen.engine import bits
from dozen.engine.cards import a_rank, rank_of

from .policy import DamnPolicy, next_to
from .rules import FLIP, KEEP, PLAY

_FEW = 5  # of the eight cards that follow any card
_SMALL_PILE = 4


def points(turn: Turn, policy: DamnPolicy) -> list[Point]:
    t, seat, kind = turn.before, turn.seat, turn.moves[0].kind
    if kind == KEEP:
        return _cover(t.hands[seat].cards() + turn.played)
    if kind != PLAY:
        does = "gambles on a flip" if kind == FLIP else "picks up the pile"
        if len(turn.view.legal_moves) == 1:
            why = "no card in your hand can be played" if turn.kept else "your hand is empty"
            return [deed(f"{does}, as {why}")]
        if not t.pile.size:
            return [deed("flips for free, as any card fits an empty pile")]
        is_small = t.pile.size <= _SMALL_PILE
        return [deed(f"{does} while the pile is only {some(t.pile.size)}" if is_small else does)]
    if policy.game.cards_left(t, seat) == 1 and not t.stock.size:
        return [deed("sheds your last card")]
    card, found = turn.played[0], []
    replies = next_to(bits.bit(card)) & policy.rivals_may_hold(t, seat) & ~t.hands[seat].held
    if "flip" in turn.view.legal_moves and t.pile.size > _SMALL_PILE:
        found.append(Point("sure", f"avoids a flip that risks the pile of {some(t.pile.size)}"))
    if bits.count(replies) <= _FEW:
        few = f"only {some(bits.count(replies), 'unseen card')}" if replies else "no unseen card"
        words = f"leaves {a_rank(rank_of(card))}, which {few} can follow"
        found.insert(0, Point("safe", words, _FEW + 1 - bits.count(replies)))
    if retorts := among(turn.kept, next_to(replies)):
        words = f"saves {a_rank(rank_of(retorts[0]))} for the likely reply"
        found.append(Point("retort", words, bits.count(replies & next_to(set_of(turn.kept)))))
    return found + _cover(turn.kept) or [deed("sheds a card")]


def _cover(hand: list[int]) -> list[Point]:
    ranks = bits.count(next_to(set_of(hand))) // 4
    return [Point("cover", f"keeps a hand that follows {ranks} of the 13 ranks", ranks)] * (
        ranks > 0
    )
