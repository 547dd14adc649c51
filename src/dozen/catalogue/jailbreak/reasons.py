"""Jailbreak: the likely haul against the risk of a red jack."""

from dozen.bots.coach import Points, Turn, threat
from dozen.bots.coach.reasons.general import among
from dozen.engine.cards import a_rank, rank_of
from dozen.engine.words import fill, say, say_n, who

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
    if held[leader] - own >= _CLEAR_LEAD:
        words = say("Watch {seat}, with {lead} more in prison.")
        yield threat(fill(words, seat=who(leader), lead=held[leader] - own))
    if turn.numbers[0] != game.hunt:
        if own and risk > _LIKELY:
            yield say_n(
                "Protects {n} prisoner: the next card is probably a red jack.",
                "Protects {n} prisoners: the next card is probably a red jack.",
                n=own,
            )
        elif own and risk:
            yield say_n(
                "Protects {n} prisoner: about 1 card in {odds} is a red jack.",
                "Protects {n} prisoners: about 1 card in {odds} is a red jack.",
                n=own,
                odds=round(1 / risk),
            )
        if highest >= _HIGH_CARD:
            yield say("Stays out of a hunt that {rank} is winning.", rank=a_rank(highest))
        return
    if not hunted:
        yield say("Only a hunter can win this hunt's cards.")
    else:
        yield say_n(
            "Goes for {n} card, with {rank} to beat.",
            "Goes for {n} cards, with {rank} to beat.",
            n=len(hunted),
            rank=a_rank(highest),
        )
    if not risk:
        yield say("No red jack is in the stock.")
    elif not own:
        yield say("There are no prisoners to lose.")
    elif risk <= _LIKELY:
        yield say_n(
            "Risks {n} prisoner: about 1 card in {odds} is a red jack.",
            "Risks {n} prisoners: about 1 card in {odds} is a red jack.",
            n=own,
            odds=round(1 / risk),
        )


def _risk(turn: Turn) -> float:
    """The chance that the stock's top card is a red jack, by what the seat remembers."""
    stock, unseen = turn.before.stock, turn.view.unseen
    memo = stock.memo(turn.seat)
    known = [] if memo is None else memo.cards()
    size = int(stock.size)
    share = (size - len(known)) / max(len(unseen), 1)
    return (len(among(known, LIBERATORS)) + share * len(among(unseen, LIBERATORS))) / size
