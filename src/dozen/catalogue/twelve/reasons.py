"""Twelve: what a card captures, or how safe it is to leave on top."""

from dozen.bots.coach import Points, Turn, deed, fewer, more, threat
from dozen.bots.coach.reasons.general import among, picks_up, set_of
from dozen.engine.cards import JOKER, a_rank, rank_of
from dozen.engine.words import fill, say, say_n, who

from .rules import Twelve, captors

_BIG_PILE = 6


def points(turn: Turn) -> Points:
    if turn.noted("capture"):
        yield from _capture(turn)
    elif not turn.ends_round:
        yield from _miss(turn)
    if not turn.ends_round:
        ranks = sum(bool(captors(top) & set_of(turn.kept)) for top in range(0, JOKER, 4))
        words = say("Keeps a hand that captures {n} of the 13 ranks, not {other}.")
        yield more("cover", ranks, words)


def _capture(turn: Turn) -> Points:
    pile = turn.before.pile
    if rank_of(turn.played[0]) == rank_of(pile.top()):
        words = say_n("Captures {n} card by matching.", "Captures {n} cards by matching.")
    else:
        words = say_n("Captures {n} card by making 12.", "Captures {n} cards by making 12.")
    yield deed(fill(words, n=pile.size + 1), "capture")
    if all(turn.drawn_by(seat) for seat in turn.rivals):
        yield deed(picks_up(say("every rival"), 1))
    if not turn.ends_round:
        yield deed(say("Earns another turn."))


def _miss(turn: Turn) -> Points:
    assert isinstance(turn.rules, Twelve)
    t, card = turn.before, turn.played[0]
    if t.pile.size + 1 >= _BIG_PILE:
        words = say_n("A pile of {n} card is at stake.", "A pile of {n} cards is at stake.")
        yield threat(fill(words, n=t.pile.size + 1))
    if turn.rules.must_capture and t.pile.size >= t.players:
        # In a pile this deep, the next player's own card lies on one that they did not capture.
        is_safe = not captors(card) & ~captors(t.pile.top(t.players - 1))
        words = say("Leaves what {seat} could not capture last time.", seat=who(t.after(turn.seat)))
        yield more("tell", is_safe, words)
    danger, left = len(among(turn.view.unseen, captors(card))), a_rank(rank_of(card))
    words = say_n(
        "Only {n} unseen card can capture {rank}, against {other} for the next best.",
        "Only {n} unseen cards can capture {rank}, against {other} for the next best.",
        rank=left,
    )
    yield fewer(
        "safe", danger, words if danger else say("No unseen card can capture {rank}.", rank=left)
    )
