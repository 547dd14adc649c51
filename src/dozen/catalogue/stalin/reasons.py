"""What can be said for a turn of Stalin."""

from dozen.bots.coach import Points, Turn, deed, fewer, more
from dozen.bots.coach.reasons import eights
from dozen.bots.coach.reasons.general import FORCED, GOES_OUT, OUT, SHED, among
from dozen.engine.cards import REDS
from dozen.engine.words import say
from dozen.rulebook.families.eights import DRAW

from .rules import PLAYING, ROGUE, Stalin, fitting


def points(turn: Turn) -> Points:
    assert isinstance(turn.rules, Stalin)
    game, t, kind = turn.rules, turn.before, turn.moves[0].kind
    nothing_fits = bool(turn.kept) and not t.hands[turn.seat].held & fitting(t.pile)
    if turn.noted("claim"):
        yield deed(
            say("The whole hand is played, so only the call is still needed."), OUT, GOES_OUT
        )
    elif kind == ROGUE:
        yield deed(say("Sheds a red card on the rogue pile."), SHED)
    elif game.strict and kind == DRAW and t[game.phase] == PLAYING and nothing_fits:
        yield deed(say("No card in the hand fits the play pile."), FORCED)
    if turn.kept:
        words = say("Plays no more than the 3 cards that may stay on the pile.")
        yield fewer("too many", bool(turn.noted("take back")), words)
    yield from eights.points(turn, strong=False)
    yield more("reds", bool(among(turn.kept, REDS)), say("Saves a red card for the rogue pile."))
