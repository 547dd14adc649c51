"""Why a move is not legal, worked out on a concealed table so that the reason tells nothing."""

from mypy_extensions import i64

from dozen.engine.layout import NONE
from dozen.engine.rules import Rules
from dozen.engine.table import Table
from dozen.engine.words import say, sentences


def refusal(rules: Rules, t: Table, seat: i64, move: i64) -> str:
    spec = rules.moves[move]
    if t.turn == NONE:
        return say("The game is over.")
    if seat >= t.players:
        return say("Spectators have no moves.")
    if spec.role == "call":
        return say("You have nothing to call.")
    if spec.role == "catch":
        return say("Nobody has missed a call.")
    if spec.role in ("talk", "penalize"):
        return say("Table manners don't allow you that move now.")
    for card in spec.cards:
        held = sum([hand.bag.count(card) for hand in t.hands if not hand.hidden_from(seat)])
        if held < spec.cards.count(card):
            label = rules.deck.labels[card]
            if held:
                return say("You hold only {count} of {card}.", count=held, card=label)
            return say("You don't hold {card}.", card=label)
    if seat != t.turn:
        return say("It is not your turn.")
    return rules.why_not(t, seat, move) or sentences(say("Not now."), rules.prompt(t, seat))
