"""Damn: how hard a card is to follow, and how much the hand kept can follow."""

from dozen.bots.coach import Points, Turn, deed, fewer, more
from dozen.bots.coach.reasons import general
from dozen.bots.coach.reasons.general import GOES_OUT, GOING_OUT, OUT, set_of
from dozen.engine import bits
from dozen.engine.cards import a_rank, rank_of
from dozen.engine.words import say, say_n

from .policy import DamnPolicy, next_to
from .rules import FLIP, KEEP, MOST_TAKEN, PLAY, Damn

_FEW_LEFT = 3
_SMALL_PILE = 3


def points(turn: Turn) -> Points:
    assert isinstance(turn.rules, Damn)
    game, t, kind = turn.rules, turn.before, turn.moves[0].kind
    if kind == PLAY and turn.noted("out"):
        yield deed(GOING_OUT, OUT, GOES_OUT)
        return
    left = {seat: game.cards_left(t, seat) for seat in turn.rivals}
    yield from general.nearly_out(turn, left, _FEW_LEFT)
    yield from general.stuck(turn)
    if kind == FLIP and not t.pile.size:
        yield deed(say("The flip is safe, since any card fits an empty pile."))
    elif kind == FLIP and t.pile.size <= _SMALL_PILE and not turn.is_forced:
        yield say_n(
            "Gambles while the pile is only {n} card.",
            "Gambles while the pile is only {n} cards.",
            n=t.pile.size,
        )
    elif kind == PLAY and not turn.ends_round:
        yield from _play(turn, game)
    if kind in (PLAY, KEEP) and not turn.ends_round:
        ranks = bits.count(next_to(set_of(turn.kept))) // 4
        words = say("Keeps a hand that follows {n} of the 13 ranks, not {other}.")
        yield more("cover", ranks, words)


def _play(turn: Turn, game: Damn) -> Points:
    t, card = turn.before, turn.played[0]
    if t.pile.size and turn.view.choices().has(game.flip):
        cost = min(t.pile.size, MOST_TAKEN - 1) if game.short else t.pile.size
        yield say_n(
            "Avoids a flip, which could mean taking {n} card more.",
            "Avoids a flip, which could mean taking {n} cards more.",
            n=cost,
        )
    theirs = DamnPolicy(game).rivals_may_hold(t, turn.seat) & ~t.hands[turn.seat].held
    replies, left = next_to(bits.bit(card)) & theirs, a_rank(rank_of(card))
    count = bits.count(replies)
    words = say_n(
        "Rivals may hold {n} card to follow {rank}, against {other} for the next best.",
        "Rivals may hold {n} cards to follow {rank}, against {other} for the next best.",
        rank=left,
    )
    yield fewer("safe", count, words if count else say("No rival can follow {rank}.", rank=left))
    if t.players == 2:
        answered = bits.count(replies & next_to(set_of(turn.kept)))
        words = say("Keeps an answer to {n} of the cards that could follow, not {other}.")
        yield more("retort", answered, words)
