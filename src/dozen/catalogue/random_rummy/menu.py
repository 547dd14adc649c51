"""Random Rummy12's moves: their kinds, their numbers and their words."""

from typing import Final

from mypy_extensions import i64

from dozen.engine.layout import Layout
from dozen.engine.words import did, say, say_as, who

from .contracts import Contract
from .deck import DRAW2, FACES, LABELS, WILD, card_of_face, face_label, face_name, number_of_face

LAY: Final = 0  # a face (its value) in a contract. These come first, so a face is also its move.
BUY: Final = 1
PASS: Final = 2
DRAW: Final = 3
PICK_UP: Final = 4
END: Final = 5
DISCARD: Final = 6
CONTRACT: Final = 7  # its value is the contract
ATTACK: Final = 8  # with a Draw 2; its target is a seat
ADD: Final = 9  # a face; its target is a meld
SWAP: Final = 10  # a card; its target is a meld

# By face. The log names no meld by its number, which a small table has no room to show.
_FACE_LABELS: Final = [face_label(face) for face in range(FACES)]
_ADD: Final = [say("Add {card}", card=label) for label in _FACE_LABELS]
_ADDED: Final = [did("{seat} added {card} to a set or run.", card=label) for label in _FACE_LABELS]
_SWAP: Final = [say("Swap {card} for a wild", card=label) for label in LABELS]
_SWAPPED: Final = [did("{seat} swapped {card} for a wild.", card=label) for label in LABELS]


class Menu:
    """Of a family of moves this holds the first: add a card, face, contract or seat to it."""

    def __init__(self, game: Layout, contracts: list[Contract]) -> None:
        stock, pile = game.stacks[0], game.stacks[1]
        for face in range(FACES):
            label = say("Lay {card}", card=face_label(face))
            game.move(face_name(face), label, "", [card_of_face(face)], kind=LAY, value=face)
            _ask_number(game, face, say("Lay a wild as …"))
            game.moves[-1].sort = "lay"
        self.buy = game.move(
            "buy",
            say_as("button", "Buy it"),
            did("{seat} bought the discard."),
            zone=pile,
            kind=BUY,
        )
        self.pass_ = game.move("pass", say_as("button", "Pass"), kind=PASS)
        self.draw = game.move("draw", say_as("button", "Draw"), zone=stock, kind=DRAW)
        said = did("{seat} took the discard.")
        self.pickup = game.move(
            "pickup", say_as("button", "Take the discard"), said, zone=pile, kind=PICK_UP
        )
        self.end = game.move("end", say_as("button", "End turn"), role="done", kind=END)
        self.discard = game.card_moves(
            "discard {}", say("Discard {card}"), did("{seat} discarded {card}."), pile, "", DISCARD
        )
        self.contract: i64 = len(game.moves)
        for index, contract in enumerate(contracts):
            label = say("Lay down: {contract}", contract=contract.phrase)
            said = did("{seat} chose to lay down {contract}.", contract=contract.phrase)
            game.move(f"contract {index + 1}", label, said, kind=CONTRACT, value=index)
        self.attack: i64 = len(game.moves)
        for seat in range(game.players):
            label = say("Make {other} draw 2", other=who(seat))
            said = did("{seat} played Draw 2 on {other}.", other=who(seat))
            game.move(f"draw2 {seat}", label, said, [DRAW2], kind=ATTACK, target=seat)
            game.moves[-1].sort = "make"
        melds = range(len(game.melds))
        self.add = [_additions(game, meld) for meld in melds]
        self.swap = [_swaps(game, meld) for meld in melds]


def _additions(game: Layout, meld: int) -> int:
    for face in range(FACES):
        # Translators: a meld is a set or a run on the table, and {meld} is its number.
        label = say("Add {card} to meld {meld}", card=face_label(face), meld=meld + 1)
        text, cards = f"add {face_name(face)} {meld}", [int(card_of_face(face))]
        game.move(
            text, label, _ADDED[face], cards, game.melds[meld], kind=ADD, value=face, target=meld
        )
        game.moves[-1].short = _ADD[face]
        _ask_number(game, face, say("Add a wild as …"))
    return len(game.moves) - FACES


def _swaps(game: Layout, meld: int) -> int:
    for card in range(WILD):
        label = say("Swap {card} for a wild in meld {meld}", card=LABELS[card], meld=meld + 1)
        text, zone = f"swap {face_name(card)} {meld}", game.melds[meld]
        game.move(text, label, _SWAPPED[card], [card], zone, kind=SWAP, value=card, target=meld)
        game.moves[-1].short = _SWAP[card]
    return len(game.moves) - WILD


def _ask_number(game: Layout, face: i64, question: str) -> None:
    """If the latest move is a wild's, it is told from the wild's others by the number alone."""
    if face >= WILD:
        game.moves[-1].short, game.moves[-1].question = str(number_of_face(face)), question
