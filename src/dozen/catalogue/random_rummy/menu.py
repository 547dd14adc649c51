"""Random Rummy12's moves: their kinds, their numbers and their words."""

from typing import Final

from mypy_extensions import i64

from dozen.engine.layout import Layout

from .contracts import Contract
from .deck import DRAW2, FACES, WILD, card_of_face, face_label, face_name, number_of_face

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


class Menu:
    """Of a family of moves this holds the first: add a card, face, contract or seat to it."""

    def __init__(self, game: Layout, contracts: list[Contract]) -> None:
        stock, pile = game.stacks[0], game.stacks[1]
        for face in range(FACES):
            label = f"Lay {face_label(face)}"
            game.move(face_name(face), label, "", [card_of_face(face)], kind=LAY, value=face)
            _ask_number(game, face, "Lay a wild as …")
            game.moves[-1].sort = "lay"
        self.buy = game.move("buy", "Buy it", "bought the discard", zone=pile, kind=BUY)
        self.pass_ = game.move("pass", "Pass", kind=PASS)
        self.draw = game.move("draw", "Draw", zone=stock, kind=DRAW)
        said = "took the discard"
        self.pickup = game.move("pickup", "Take the discard", said, zone=pile, kind=PICK_UP)
        self.end = game.move("end", "End turn", role="done", kind=END)
        self.discard = game.card_moves(
            "discard {}", "Discard {}", "discarded {}", pile, "", DISCARD
        )
        self.contract: i64 = len(game.moves)
        for index, contract in enumerate(contracts):
            text, words = f"contract {index + 1}", contract.words.lower()
            said = f"chose to lay down {words}"
            game.move(text, f"Lay down: {words}", said, kind=CONTRACT, value=index)
        self.attack: i64 = len(game.moves)
        for seat in range(game.players):
            label, said = f"Make {{{seat}}} draw 2", f"played Draw 2 on {{{seat}}}"
            game.move(f"draw2 {seat}", label, said, [DRAW2], kind=ATTACK, target=seat)
            game.moves[-1].sort = "make"
        melds = range(len(game.melds))
        # The log names no meld by its number, which a small table has no room to show.
        said, where = "added {} to a set or run", "to"
        self.add = [_on_meld(game, ADD, FACES, "add", said, where, meld) for meld in melds]
        said, where = "swapped {} for a wild", "for a wild in"
        self.swap = [_on_meld(game, SWAP, WILD, "swap", said, where, meld) for meld in melds]


def _on_meld(
    game: Layout, kind: i64, faces: int, verb: str, did: str, where: str, meld: int
) -> int:
    for face in range(faces):
        text, said = f"{verb} {face_name(face)} {meld}", did.format(face_label(face))
        label = f"{verb.capitalize()} {face_label(face)} {where} meld {meld + 1}"
        cards: list[int] = [card_of_face(face)]
        game.move(text, label, said, cards, game.melds[meld], kind=kind, value=face, target=meld)
        if kind == SWAP:
            game.moves[-1].short = f"Swap {face_label(face)} for a wild"
        else:
            game.moves[-1].short = f"Add {face_label(face)}"
            _ask_number(game, face, "Add a wild as …")
    return len(game.moves) - faces


def _ask_number(game: Layout, face: i64, question: str) -> None:
    """If the latest move is a wild's, it is told from the wild's others by the number alone."""
    if face >= WILD:
        game.moves[-1].short, game.moves[-1].question = str(number_of_face(face)), question
