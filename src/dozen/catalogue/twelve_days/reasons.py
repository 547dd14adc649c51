"""12 Days of Christmas: how a play stands in the trick, and what hand it leaves."""

from functools import lru_cache

from dozen.bots.coach import Points, Turn, deed, fewer, more, threat
from dozen.bots.coach.points import name
from dozen.bots.coach.reasons import general
from dozen.bots.coach.reasons.general import GOES_OUT, NEARS, OUT
from dozen.engine.text.log_entries import plural

from .rules import LEADING, TwelveDays

_LOW_DAYS = 3
_HIGH_DAY = 8


def points(turn: Turn) -> Points:
    assert isinstance(turn.rules, TwelveDays)
    game, t, played, kept = turn.rules, turn.before, turn.played, turn.kept
    is_lead = t[game.kind] == LEADING
    in_front = bool(played) and (is_lead or played[0] < t[game.lowest])
    if not (is_lead or t.hands[t[game.winning]].size):
        yield threat(f"Watch {name(t[game.winning])}, about to go out.")
    yield from general.nearly_out(turn)
    yield from general.stuck(turn)
    if turn.wins_round:
        yield deed("Goes out.", OUT, GOES_OUT)
    elif in_front and not kept:
        yield deed("Goes out, unless a rival plays as low.", OUT, NEARS)
    if in_front and turn.noted("trick"):
        yield deed("Wins the trick.")
    elif in_front and not is_lead:
        yield deed("Takes the lead in the trick.")
    if not kept:
        return
    plays = _plays(tuple(kept))
    words = f"Leaves a hand that takes {plural(plays, 'play')} to shed, not {{other}}."
    yield fewer("plays", plays, words)
    if plays >= _plays(tuple(t.hands[turn.seat].cards())):
        yield more("whole", not played, "Breaks up no set or straight.")
    yield from general.shedding(turn)
    words = f"Keeps a {kept[0] + 1}, to win a later trick."
    yield fewer("low", min(kept[0], _LOW_DAYS), words)
    day = played[-1] + 1 if played and played[-1] > kept[-1] else 0
    yield more("high", day >= _HIGH_DAY, f"Gets rid of every {day}: high cards are hard to play.")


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
