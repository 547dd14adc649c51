"""Jailbreak: the likely haul against the risk of a red jack."""

from dozen.bots.coach import Points, Turn, threat
from dozen.bots.coach.points import name
from dozen.bots.coach.reasons.general import among
from dozen.engine.cards import a_rank, rank_of
from dozen.engine.text.log_entries import plural

from .rules import LIBERATORS, Jailbreak

_CLEAR_LEAD = 5
_HIGH_CARD = 9
_LIKELY = 0.6


def points(turn: Turn) -> Points:
    assert isinstance(turn.rules, Jailbreak)
    game, t = turn.rules, turn.before
    held = [game.convicts(t, seat) for seat in range(t.players)]
    own, leader, risk = held[turn.seat], max(turn.rivals, key=held.__getitem__), _risk(turn)
    hunted = [card for seat in range(t.players) for card in game.hunted(t, seat).cards()]
    highest = max(map(rank_of, hunted), default=0)
    prisoners = plural(own, "prisoner")
    if held[leader] - own >= _CLEAR_LEAD:
        yield threat(f"Watch {name(leader)}, with {held[leader] - own} more in prison.")
    if turn.numbers[0] != game.hunt:
        if own and risk > _LIKELY:
            yield f"Protects {prisoners}: the next card is probably a red jack."
        elif own and risk:
            yield f"Protects {prisoners}: about 1 card in {round(1 / risk)} is a red jack."
        if highest >= _HIGH_CARD:
            yield f"Stays out of a hunt that {a_rank(highest)} is winning."
        return
    if not hunted:
        yield "Only a hunter can win this hunt's cards."
    else:
        yield f"Goes for {plural(len(hunted))}, with {a_rank(highest)} to beat."
    if not risk:
        yield "No red jack is in the stock."
    elif not own:
        yield "There are no prisoners to lose."
    elif risk <= _LIKELY:
        yield f"Risks {prisoners}: about 1 card in {round(1 / risk)} is a red jack."


def _risk(turn: Turn) -> float:
    """The chance that the stock's top card is a red jack, by what the seat remembers."""
    stock, unseen = turn.before.stock, turn.view.unseen
    memo = stock.memo(turn.seat)
    known = [] if memo is None else memo.cards()
    size = int(stock.size)
    share = (size - len(known)) / max(len(unseen), 1)
    return (len(among(known, LIBERATORS)) + share * len(among(unseen, LIBERATORS))) / size
