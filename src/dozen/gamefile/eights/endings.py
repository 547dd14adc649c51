"""How a round is scored, and whether it ends the game."""

from typing import Final

from mypy_extensions import i64

from dozen.engine import NONE, Table, bits
from dozen.engine.words import say, say_as
from dozen.gamefile.eights.parts import Parts
from dozen.rulebook.families.phrases import FOR_THE_WINNER, LEFT_IN_HAND

_BY_PLACES: Final = say("{seat} came first. Everyone scores the players that they beat.")
_OWN_HANDS: Final = say("Everyone counts their own hand.")
_BEATEN: Final = say_as("score line", "Players beaten: {n}")


def end_round(rules: Parts, t: Table, seat: i64, blocked: bool) -> None:
    """`seat` went out, or came nearest to it."""
    if rules.place != NONE:
        seat = _score_places(rules, t)
        t.end_round(_BY_PLACES, seat, blocked)
    elif rules.score_sign > 0:
        for other in range(t.players):
            if other != seat:
                t.award_cards(seat, t.hands[other], rules.values, LEFT_IN_HAND)
        rules.close_round(t, seat, blocked, FOR_THE_WINNER)
    else:
        for player in range(t.players):
            t.award_cards(player, t.hands[player], rules.values, LEFT_IN_HAND)
        rules.close_round(t, seat, blocked, _OWN_HANDS)
    dealer = t.right(t.dealer) if rules.goes_right else t.left(t.dealer)
    rules.finish_or_deal(t, _winners(rules, t, seat), dealer)


def standing(rules: Parts, t: Table, seat: i64) -> i64:
    """Lower is better: the places of those who are out, and then the cards still to play."""
    return t[rules.place + seat] or t.players + rules.distance_to_go(t, seat)


def _score_places(rules: Parts, t: Table) -> i64:
    """Returns the seat that came first."""
    standings: list[int] = [standing(rules, t, seat) for seat in range(int(t.players))]
    for seat, own in enumerate(standings):
        beaten = len([other for other in standings if other > own])
        t.award(seat, beaten, _BEATEN, beaten)
    return standings.index(min(standings))


def _winners(rules: Parts, t: Table, seat: i64) -> i64:
    if not rules.target and not rules.rounds:
        return t.leaders() if rules.place != NONE else bits.bit(seat)
    is_reached = rules.target != 0 and max(t.scores) >= rules.target
    return t.leaders(rules.score_sign) if is_reached else rules.final_leaders(t)
