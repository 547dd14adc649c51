"""12 Days of Christmas: how a play stands in the trick, and what hand it leaves."""

from functools import lru_cache

from dozen.bots.coach import Points, Turn, deed, fewer, more, threat
from dozen.bots.coach.reasons import general
from dozen.bots.coach.reasons.general import GOES_OUT, GOING_OUT, NEARS, OUT
from dozen.engine.words import say, say_n, who

from .plays import a_day
from .rules import LEADING, TwelveDays

_LOW_DAYS = 3
_HIGH_DAY = 8


def points(turn: Turn) -> Points:
    assert isinstance(turn.rules, TwelveDays)
    game, t, played, kept = turn.rules, turn.before, turn.played, turn.kept
    is_lead = t[game.kind] == LEADING
    in_front = bool(played) and (is_lead or played[0] < t[game.lowest])
    if not (is_lead or t.hands[t[game.winning]].size):
        yield threat(say("Watch {seat}, about to go out.", seat=who(t[game.winning])))
    yield from general.nearly_out(turn)
    yield from general.stuck(turn)
    if turn.wins_round:
        yield deed(GOING_OUT, OUT, GOES_OUT)
    elif in_front and not kept:
        yield deed(say("Goes out, unless a rival plays as low."), OUT, NEARS)
    if in_front and turn.noted("trick"):
        yield deed(say("Wins the trick."))
    elif in_front and not is_lead:
        yield deed(say("Takes the lead in the trick."))
    if not kept:
        return
    plays = _plays(tuple(kept))
    words = say_n(
        "Leaves a hand that takes {n} play to shed, not {other}.",
        "Leaves a hand that takes {n} plays to shed, not {other}.",
    )
    yield fewer("plays", plays, words)
    if plays >= _plays(tuple(t.hands[turn.seat].cards())):
        yield more("whole", not played, say("Breaks up no set or straight."))
    yield from general.shedding(turn)
    words = say("Keeps {card}, to win a later trick.", card=a_day(kept[0] + 1))
    yield fewer("low", min(kept[0], _LOW_DAYS), words)
    day = played[-1] + 1 if played and played[-1] > kept[-1] else 0
    words = say("Gets rid of every {number}: high cards are hard to play.", number=day)
    yield more("high", day >= _HIGH_DAY, words)


@lru_cache(maxsize=4096)
def _plays(hand: tuple[int, ...]) -> int:
    """The fewest singles, sets and straights that make up a sorted hand."""
    if not hand:
        return 0
    rests = [hand[size:] for size in range(1, hand.count(hand[0]) + 1)]
    rest, day = list(hand[1:]), hand[0] + 1
    while day in rest:
        rest.remove(day)
        rests.append(tuple(rest))
        day += 1
    return 1 + min(map(_plays, rests))
