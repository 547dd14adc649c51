"""Jailbreak: the likely haul against the risk of a red jack."""

from dozen.bots.coach.reasons.points import Point, among, count, deed, name, some
from dozen.bots.coach.turns import Turn
from dozen.engine.cards import a_rank, rank_of

from .policy import JailbreakPolicy
from .rules import LIBERATORS

_SMALL_PRISON = 4
_LOW_CARD = 8


def points(turn: Turn, policy: JailbreakPolicy) -> list[Point]:
    game, t, seat = policy.game, turn.before, turn.seat
    own, risk = game.prison(t, seat).size, _risk(turn)
    hunted = [card for other in range(t.players) for card in game.hunted(t, other).cards()]
    highest = max(map(rank_of, hunted), default=0)
    odds = f"about 1 card in {round(1 / risk)} is" if 0 < risk < 0.6 else "the next is probably"
    if turn.numbers[0] != game.hunt:
        found = [Point("hard", f"stays out of a hunt led by {a_rank(highest)}")] * (
            highest > _LOW_CARD
        )
        if own and risk:
            words = f"protects your {some(own, 'prisoner')} ({odds} a red jack)"
            found.append(Point("safe", words))
        return found
    found = []
    if not hunted:
        found.append(deed("opens the hunt"))
    elif highest <= _LOW_CARD:
        found.append(deed(f"has only {a_rank(highest)} to beat so far"))
    else:
        found.append(deed(f"tries for {some(len(hunted))} on the table"))
    if not risk:
        found.append(Point("risk", "fears no red jack (none is in the stock)"))
    elif own <= _SMALL_PRISON:
        found.append(Point("risk", f"risks {'only ' * (own > 0)}{some(own, 'prisoner')}"))
    elif risk < 0.1:
        found.append(Point("risk", f"risks little ({odds} a red jack)"))
    leader = max(range(t.players), key=lambda other: game.prison(t, other).size)
    if lead := game.prison(t, leader).size - own:
        found.append(Point("chase", f"chases {name(leader)}, who holds {count(lead)} more"))
    return found


def _risk(turn: Turn) -> float:
    """The chance that the stock's top card is a red jack, by what the seat remembers."""
    stock, unseen = turn.before.stock, turn.view.unseen
    memo = stock.memo(turn.seat)
    known = [] if memo is None else memo.cards()
    share = int(stock.size - len(known)) / max(len(unseen), 1)
    return (len(among(known, LIBERATORS)) + share * len(among(unseen, LIBERATORS))) / int(
        stock.size
    )
