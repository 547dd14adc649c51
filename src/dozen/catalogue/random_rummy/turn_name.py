"""A Rummy turn in a player's words, with each set and run named by the cards that show in it."""

from itertools import groupby

from dozen.bots.coach import Turn
from dozen.engine import Table
from dozen.engine.hidden.concealment import STAND_IN
from dozen.engine.parts.zones import Meld
from dozen.engine.text.prose import listed

from . import menu
from .contracts import GROUP, GROUP_FROM, SET
from .deck import face_label
from .rules import LAYING, RandomRummy


def turn_name(turn: Turn, game: RandomRummy) -> str:
    t = turn.before.copy(STAND_IN)
    steps: list[str] = []
    for kind, run in groupby(turn.numbers, lambda number: game.moves[number].kind):
        numbers = list(run)
        if kind == menu.LAY:
            is_begun = not steps
            for number in numbers:
                game.step(t, turn.seat, number)
            steps.append(_contract(game, t, is_begun))
        elif kind in (menu.ADD, menu.SWAP):
            steps.append(_on_melds(game, t, turn.seat, numbers))
        else:
            for number in numbers:
                steps += [] if kind == menu.CONTRACT else [_plain(game, t, number)]
                game.step(t, turn.seat, number)
    words = ", ".join(steps) or turn.label
    return words[0].upper() + words[1:]


def _plain(game: RandomRummy, t: Table, number: int) -> str:
    kind, label = game.moves[number].kind, game.label_of(t, number)
    if kind in (menu.PICK_UP, menu.BUY):
        return f"{'buy' if kind == menu.BUY else 'take'} {game.deck.labels[t.pile.top()]}"
    return label[0].lower() + label[1:]


def _contract(game: RandomRummy, t: Table, is_begun: bool) -> str:
    verb = "go on with" if t[game.phase] == LAYING else "finish" if is_begun else "lay down"
    words, melds = game.contracts[t[game.contract]].words.lower(), t.melds[t[game.first_meld] :]
    if melds[0].shape == GROUP:
        return f"{verb} {words}"
    return f"{verb} {words} ({', '.join(map(_numbers, melds))})"


def _on_melds(game: RandomRummy, t: Table, seat: int, numbers: list[int]) -> str:
    """Cards that join one meld, one after the other, are named together."""
    parts = []
    is_swap = game.moves[numbers[0]].kind == menu.SWAP
    for target, run in groupby(numbers, lambda number: game.moves[number].target):
        meld, faces = _meld(t.melds[target]), []
        for number in run:
            faces.append(face_label(game.moves[number].value))
            game.step(t, seat, number)
        wilds = "wilds" if len(faces) > 1 else "a wild"
        parts.append(f"{listed(faces)} {f'for {wilds} in' if is_swap else 'to'} {meld}")
    return f"{'swap' if is_swap else 'add'} {', '.join(parts)}"


def _numbers(meld: Meld) -> str:
    low, high = meld.numbers[0], meld.numbers[-1]
    return f"{low}s" if meld.shape == SET else f"{low}-{high}"


def _meld(meld: Meld) -> str:
    if meld.shape == GROUP:
        return f"the cards of {GROUP_FROM} or higher"
    return f"the {_numbers(meld)}" if meld.shape == SET else f"the run {_numbers(meld)}"
