"""12 Days of Christmas: how a play stands in the trick, and what hand it leaves."""

from functools import lru_cache

from dozen.bots.coach.reasons.points import Point, deed, last_cards, some
from dozen.bots.coach.turns import Turn

from .policy import TwelveDaysPolicy
from .rules import DAYS, LEADING

_LOW_DAYS = 3
_HIGH_DAY = 8


def points(turn: Turn, policy: TwelveDaysPolicy) -> list[Point]:
    game, t, played, kept = policy.game, turn.before, turn.played, turn.kept
    if not played and len(turn.view.legal_moves) == 1:
        return [deed("passes, as no card in your hand can be played")]
    wins = any(seat == turn.seat for seat, _ in turn.noted("trick"))
    in_front = bool(played) and t[game.kind] != LEADING and played[0] < t[game.lowest]
    if not kept:
        found = [deed(f"plays {last_cards(len(played))}")]
        if wins or in_front or t[game.kind] == LEADING:
            found.append(deed("goes out" if wins else "goes out unless a rival plays as low"))
        return found
    found = [deed(f"sheds {some(len(played))}")] if len(played) > 1 else []
    if wins or in_front:
        found.append(Point("trick", "wins the trick" if wins else "is the lowest play so far"))
    plays = _plays(tuple(kept))
    if not played:
        found.append(deed("passes"))
        others = (Turn(turn.view, [move]) for move in turn.view.legal_moves if move != "pass")
        if all(_plays(tuple(other.kept)) >= plays for other in others):
            found.append(deed("breaks up no set or straight"))
    elif played[-1] + 1 >= _HIGH_DAY and played[-1] > kept[-1]:
        found.append(Point("high", f"gets rid of your hard-to-play {played[-1] + 1}"))
    if kept[0] < _LOW_DAYS:
        words = f"keeps your {kept[0] + 1} to win a later trick"
        found.append(Point("low", words, _LOW_DAYS - kept[0]))
    words = f"leaves a hand that takes {some(plays, 'play')} to shed"
    return [*found, Point("plays", words, DAYS - plays)]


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
