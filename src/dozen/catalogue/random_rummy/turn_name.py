"""A Rummy turn in a player's words, with each set and run named by the cards that show in it."""

from itertools import groupby

from dozen.bots.coach import Turn
from dozen.bots.coach.steps import in_order
from dozen.engine import Table
from dozen.engine.hidden.concealment import STAND_IN
from dozen.engine.parts.zones import Meld
from dozen.engine.words import commas, fill, listed, say, say_as, say_n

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
            steps += _on_melds(game, t, turn.seat, numbers)
        else:
            for number in numbers:
                steps += [] if kind == menu.CONTRACT else [_plain(game, t, number)]
                game.step(t, turn.seat, number)
    return in_order(steps) or turn.label


def _plain(game: RandomRummy, t: Table, number: int) -> str:
    kind = game.moves[number].kind
    if kind in (menu.PICK_UP, menu.BUY):
        words = say("Buy {card}") if kind == menu.BUY else say("Take {card}")
        return fill(words, card=game.deck.labels[t.pile.top()])
    return game.label_of(t, number)


def _contract(game: RandomRummy, t: Table, is_begun: bool) -> str:
    contract, melds = game.contracts[t[game.contract]].phrase, t.melds[t[game.first_meld] :]
    if t[game.phase] == LAYING:
        words = say("Go on with {contract}", contract=contract)
    elif is_begun:
        words = say("Finish {contract}", contract=contract)
    else:
        words = say("Lay down {contract}", contract=contract)
    if melds[0].shape == GROUP:
        return words
    return say("{step} ({melds})", step=words, melds=commas(map(_numbers, melds)))


def _on_melds(game: RandomRummy, t: Table, seat: int, numbers: list[int]) -> list[str]:
    """Cards that join one meld, one after the other, are named together."""
    steps = []
    is_swap = game.moves[numbers[0]].kind == menu.SWAP
    for target, run in groupby(numbers, lambda number: game.moves[number].target):
        meld, faces = _meld(t.melds[target]), []
        for number in run:
            faces.append(face_label(game.moves[number].value))
            game.step(t, seat, number)
        if is_swap:
            words = say_n("Swap {cards} for a wild in {meld}", "Swap {cards} for wilds in {meld}")
        else:
            # Translators: {meld} is "the 7s" or "the run 3-6", which lies on the table.
            words = say("Add {cards} to {meld}")
        steps.append(fill(words, n=len(faces), cards=listed(faces), meld=meld))
    return steps


def _numbers(meld: Meld) -> str:
    low, high = meld.numbers[0], meld.numbers[-1]
    return say_as("a meld", "{number}s", number=low) if meld.shape == SET else f"{low}-{high}"


def _meld(meld: Meld) -> str:
    if meld.shape == GROUP:
        return say_as("a meld", "the cards of {number} or higher", number=GROUP_FROM)
    if meld.shape == SET:
        return say_as("a meld", "the {number}s", number=meld.numbers[0])
    return say_as("a meld", "the run {numbers}", numbers=_numbers(meld))
