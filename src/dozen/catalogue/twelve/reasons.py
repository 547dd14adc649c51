"""Twelve: what a card captures, or how safe it is to leave on top."""

from dozen.bots.coach import Points, Turn, deed, fewer, more, threat
from dozen.bots.coach.points import name
from dozen.bots.coach.reasons.general import among, set_of
from dozen.engine.cards import JOKER, a_rank, rank_of
from dozen.engine.text.log_entries import plural

from .rules import Twelve, captors

_BIG_PILE = 6


def points(turn: Turn) -> Points:
    if turn.noted("capture"):
        yield from _capture(turn)
    elif not turn.ends_round:
        yield from _miss(turn)
    if not turn.ends_round:
        ranks = sum(bool(captors(top) & set_of(turn.kept)) for top in range(0, JOKER, 4))
        yield more("cover", ranks, "Keeps a hand that captures {n} of the 13 ranks, not {other}.")


def _capture(turn: Turn) -> Points:
    pile = turn.before.pile
    if rank_of(turn.played[0]) == rank_of(pile.top()):
        yield deed(f"Captures {pile.size + 1} cards by matching.", "capture")
    else:
        yield deed(f"Captures {pile.size + 1} cards by making 12.", "capture")
    if all(turn.drawn_by(seat) for seat in turn.rivals):
        yield deed("Makes every rival pick up 1 card.")
    if not turn.ends_round:
        yield deed("Earns another turn.")


def _miss(turn: Turn) -> Points:
    assert isinstance(turn.rules, Twelve)
    t, card = turn.before, turn.played[0]
    if t.pile.size + 1 >= _BIG_PILE:
        yield threat(f"A pile of {t.pile.size + 1} cards is at stake.")
    if turn.rules.must_capture and t.pile.size >= t.players:
        # In a pile this deep, the next player's own card lies on one that they did not capture.
        is_safe = not captors(card) & ~captors(t.pile.top(t.players - 1))
        words = f"Leaves what {name(t.after(turn.seat))} could not capture last time."
        yield more("tell", is_safe, words)
    danger, left = len(among(turn.view.unseen, captors(card))), a_rank(rank_of(card))
    words = (
        f"{plural(danger, 'unseen card')} can capture {left}, against {{other}} for the next best."
    )
    yield fewer(
        "safe", danger, f"Only {words}" if danger else f"No unseen card can capture {left}."
    )
