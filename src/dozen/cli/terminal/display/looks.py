"""How cards and players' names look."""

import re
from collections.abc import Iterable

from rich.text import Text

from dozen.engine.cards import Deck

YOU = "You"

_SEAT = re.compile(r"\{(\d+)\}")
_RED_SUITS = "♦♥"
# For each initial of the four-colour deck: the card's colour in a sentence, and as a card.
_COLOURS = {
    "R": ("red", "bright_white on red3"),
    "B": ("dodger_blue1", "bright_white on dodger_blue3"),
    "G": ("green", "bright_white on green4"),
    "Y": ("yellow", "grey0 on gold1"),
}
_PLAIN = ("", "grey0 on grey93")
_RED = ("red", "red3 on grey93")
_FADED = ("grey70 on grey27", "light_coral on grey27")


_NUMBERED_PLACE = re.compile(r"\b([Mm]eld|[Pp]ile) (\d+)\b")


def as_typed(words: str) -> str:
    """Words count melds and piles from 1, but a typed move such as `add R7 0` counts from 0."""
    return _NUMBERED_PLACE.sub(lambda found: f"{found[1]} {int(found[2]) - 1}", words)


class Looks:
    def __init__(self, deck: Deck, names: list[str], has_colour: bool) -> None:
        self.deck = deck
        self.names = names
        self.has_colour = has_colour
        self._own = {face.name: face for face in deck.faces}
        self._labels = dict(zip(deck.names, deck.labels, strict=True))
        self._by_label = {label: name for name, label in self._labels.items()}
        self._by_label |= {self.face(name): name for name in deck.names}
        # A card that is only a number can't be told from a count.
        labels = sorted((x for x in self._by_label if not x.isdigit()), key=len, reverse=True)
        cards = "|".join(map(re.escape, labels)) or "(?!)"
        self._marked = re.compile(rf"{_SEAT.pattern}|(?<!\w)(?:{cards})(?!\w)")

    def face(self, name: str) -> str:
        """A card as one may type it: `9♠`, but `R7` for a red 7."""
        return self._labels[name] if self.deck.style == "standard" else name

    def card(self, name: str, faded: bool = False, number: int | None = None) -> Text:
        """`number` is what the card stands for in a meld."""
        face = self.face(name)
        if number is not None and str(number) not in face:
            face += f"={number}"
        if own := self._own.get(name):
            face = f"{own.symbol} {face}".strip()
        if not self.has_colour:
            return Text(f"[{face}]" if own else face)  # a name may have spaces
        styles = self._styles(name)
        style = _FADED[styles is _RED] if faded and self.deck.style != "colours" else styles[1]
        return Text(f" {face} ", f"bold {style}")

    def cards(self, names: Iterable[str]) -> Text:
        return Text(" ").join(self.card(name) for name in names)

    def words(self, text: str, style: str = "") -> Text:
        """A view's text, with names in place of seats, and its cards coloured."""
        shown, done, text = Text(style=style), 0, as_typed(text)
        for found in self._marked.finditer(text):
            shown.append(text[done : found.start()])
            if found[1] is None:
                name = self._by_label[found[0]]
                shown.append(self.face(name), f"bold {self._styles(name)[0]}")
            elif found.start() and text.startswith(found[0]) and shown.plain.startswith(YOU):
                shown.append("yourself", "bold cyan")
            elif int(found[1]) < len(self.names):
                opens = not shown.plain.strip() or shown.plain.rstrip()[-1] in ".!?"
                shown.append(self.name(int(found[1]), opens))
            else:
                shown.append(found[0])
            done = found.end()
        return shown.append(text[done:])

    def name(self, seat: int, opens_sentence: bool = True) -> Text:
        name = self.names[seat]
        if name == YOU:
            return Text(name if opens_sentence else name.lower(), "bold cyan")
        return Text(name, "bold")

    def _styles(self, name: str) -> tuple[str, str]:
        if own := self._own.get(name):
            suit = (own.colour or own.suit).casefold()
            return (
                _COLOURS[suit[0].upper()] if suit in ("red", "blue", "green", "yellow") else _PLAIN
            )
        if self.deck.style == "colours":
            return _COLOURS.get(name[0], _PLAIN)
        return _RED if self._labels[name][-1] in _RED_SUITS else _PLAIN
