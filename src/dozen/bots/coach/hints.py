"""The best turn of the moment, and why."""

from dataclasses import asdict, dataclass
from typing import Any

from dozen.bots.bot import SmartBot
from dozen.bots.coach.explain import Account
from dozen.bots.coach.judge import Judge, Margin, is_composing
from dozen.bots.coach.turns import Turn
from dozen.engine.chance import Rng, fold_seed
from dozen.engine.layout import NONE
from dozen.engine.state import View
from dozen.engine.words import decimal, fill, say, sentences

_PROVISO = say("This is for when your turn has come.")


@dataclass(frozen=True)
class Hint:
    """A turn, as far as it can be planned. `gain` is in chance of winning, over `next_best`."""

    moves: list[str]
    label: str
    gain: float | None
    next_best: list[str]
    text: str
    why: str
    cards: list[str]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def hint(
    view: View, seed: int | None = None, seconds: float | None = None, iterations: int | None = None
) -> Hint:
    """The best turn for the view's seat. `iterations`, if given, is the budget of each move."""
    if seed is None and is_composing(view):
        seed = fold_seed(None)  # or anyone could learn the secret by asking for the same hint
    judge = Judge(seed, iterations, seconds)
    urgent = _urgent_move(view)
    turn = judge.best_turn(view) if urgent is None else Turn(view, [urgent])
    other = judge.next_best(turn) if urgent is None else None
    margin = None if other is None else judge.glance(turn, other)
    best, rival = Account(turn), None if other is None else Account(other)
    text, why = _comparison(best, rival, margin), best.reason(rival, margin)
    if urgent is not None:
        text = say("“{turn}”, before the chance is gone.", turn=best.label)
    elif view.to_move is None:
        text, why = sentences(text, _PROVISO), sentences(why, _PROVISO)
    gain = None if margin is None else margin.gain
    cards = [turn.rules.deck.names[card] for card in turn.played]
    return Hint(turn.texts, best.label, gain, other.texts if other else [], text, why, cards)


def _urgent_move(view: View) -> str | None:
    """A call, a catch or a move off turn."""
    if view.table.debtor != NONE or view.table.turn != view.viewer:
        return SmartBot(Rng(0)).react(view)
    return None


def _comparison(best: Account, rival: Account | None, margin: Margin | None) -> str:
    if rival is None and best.turn.is_forced:
        return say("“{turn}” is the only choice.", turn=best.label)
    if rival is None:
        return say("The coach found no real alternative to “{turn}”.", turn=best.label)
    if margin is None:
        words = say("“{turn}” is by rule of thumb better than the next best, “{other}”.")
    elif margin.is_level:
        words = say("“{turn}” is about as good as the next best, “{other}”.")
    elif not margin.gain:
        words = say("Trial games could not tell “{turn}” from the next best, “{other}”.")
    elif margin.is_likely:
        # Translators: the chance of winning is higher by {gain} percentage points.
        words = say("“{turn}” is about {gain}% of a win better than the next best, “{other}”.")
    else:
        words = say(
            "“{turn}” is perhaps {gain}% of a win better than the next best, “{other}”, "
            "which is too close to be sure."
        )
    gain = decimal(100 * margin.gain, ".1f") if margin else 0
    return fill(words, turn=best.label, other=rival.label, gain=gain)
