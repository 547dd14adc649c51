"""A typed line, as the moves that it means."""

import re
from collections.abc import Sequence

from dozen.cli.terminal.display.looks import as_typed
from dozen.engine.errors import IllegalMove, UnreadableMove, quote
from dozen.engine.notation import fold
from dozen.engine.state import View
from dozen.engine.text.shapes import ChoiceJson
from dozen.engine.words import either

_LONGEST_PHRASE = 12
_MEANINGS_LISTED = 5


def read_turn(view: View, line: str, names: Sequence[str] = ()) -> list[str]:
    """The legal moves that a line such as `9s 9d 7d` stands for, with its closing `done`.

    Raises IllegalMove, with the rule in plain words, unless every move can be made.
    """
    words = _words(view, line, names)
    if not words:
        raise UnreadableMove(f"{quote(line)} is not a move in this game.")
    calls = _take_closing_call(view, words)
    moves: list[str] = []
    while words:
        choices = view.to_dict()["choices"]
        choice = _take_move(view, choices, words)
        moves.append(choice["move"])
        if not choice["ends_batch"]:
            view = view.after([choice["move"]])
        elif words and words != ["done"]:
            rest = quote(" ".join(words))
            raise IllegalMove(f"Nothing can follow {moves[-1]} on one line, so leave out {rest}.")
        else:
            return moves + calls
    return moves + ["done"] * ("done" in view.legal_moves) + calls


def _words(view: View, line: str, names: Sequence[str]) -> list[str]:
    """The line's words, with cards and players as the rulebook's text has them."""
    deck = view.rules.deck
    line = " ".join(line.casefold().replace(",", " ").replace(";", " ").split())
    spelt = {
        label: name for label, name in zip(deck.labels, deck.names, strict=True) if " " in label
    }
    spelt |= {name: str(seat) for seat, name in enumerate(names)}
    for long, short in spelt.items():
        # A name stands for a seat only after a verb: alone, "you" is not the move `0`.
        after = "(?<= )" if short.isdigit() else r"(?<!\w)"
        line = re.sub(rf"{after}{re.escape(long.casefold())}(?!\w)", short.casefold(), line)
    return line.split()


def _take_closing_call(view: View, words: list[str]) -> list[str]:
    """A call may close a line before it is owed, as `call` or in its own words."""
    spoken = view.to_dict()["call"]
    for phrase in (["call"], _bare(spoken).split()) if spoken else ():
        if len(words) > len(phrase) and _bare(" ".join(words[-len(phrase) :])).split() == phrase:
            del words[-len(phrase) :]
            return ["call"]
    return []


def _take_move(view: View, choices: list[ChoiceJson], words: list[str]) -> ChoiceJson:
    """Remove the longest phrase that names a move from the front of `words`."""
    legal = {choice["move"]: choice for choice in choices}
    for length in range(min(len(words), _LONGEST_PHRASE), 0, -1):
        phrase = " ".join(words[:length])
        move = _exact(view, phrase)
        meant = [legal[move]] if move in legal else [c for c in choices if _implies(phrase, c)]
        if len(meant) > 1:
            texts = [choice["move"] for choice in meant[:_MEANINGS_LISTED]]
            texts += ["another"] * (len(meant) > _MEANINGS_LISTED)
            if length < len(words):
                raise UnreadableMove(
                    f"{quote(' '.join(words))} is not a move here. Try {either(texts)}."
                )
            raise IllegalMove(f"{quote(phrase)} could be {either(texts)}. Say which.")
        if meant:
            del words[:length]
            return meant[0]
        if move:
            view.check([move])  # raises the rule against it
    raise UnreadableMove(f"{quote(' '.join(words))} is not a move here. Type help to see how.")


def _exact(view: View, phrase: str) -> str:
    try:
        return view.read(phrase)
    except UnreadableMove:
        return ""


def _implies(phrase: str, choice: ChoiceJson) -> bool:
    """Whether a phrase is short for a move: its cards, its suit, its label or its first words."""
    short, move = fold(phrase), fold(choice["move"])
    cards = sorted(fold(card) for card in choice["cards"])
    return (
        cards in ([short], sorted(map(fold, phrase.split())))
        or (choice["role"] == "suit" and move.endswith(f" {short}"))
        or _bare(phrase) == _bare(as_typed(choice["label"]))
        or (" " in short and move.startswith((f"{short} ", f"{short}=")))
        or (move.startswith(f"{short} ") and " " not in phrase and not choice["cards"])
    )


def _bare(text: str) -> str:
    return fold(text.strip("!\"'"))
