"""What a sheet was taken to say, for its inventor to see and to correct."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from dozen.engine.errors import BadSetup, quote
from dozen.engine.faces.card import Card, own_name
from dozen.gamefile.language.mistakes import Mistake
from dozen.gamefile.language.own_cards import HEADINGS, cards_in, rows_of
from dozen.gamefile.spreadsheet.cells import Fields, card_in, rank_word, tidied
from dozen.gamefile.spreadsheet.grid import doubt_about, fields_of, head_of, read_grid
from dozen.gamefile.spreadsheet.strays import Stray, strays_in

CARD, OUT, AS_ABOVE = "card", "out", "above"
_COMMENT = re.compile("# |```|\x1a")  # or a Markdown fence, or the end of a DOS file
_MOST_FAULTS = 20  # that take the whole deck to find
_COURTS = [("j", "jack", "knave", "page"), ("knight",), ("q", "queen"), ("k", "king"), ("a", "ace")]
_LIKE_NO_SUIT = {"wild", "any", "all", "joker", "neutral"}


@dataclass
class Column:
    heading: str
    field: str
    sample: str
    doubt: str = ""


@dataclass
class Row:
    """One that is not plainly a card."""

    number: int
    cells: list[str]
    reason: str
    taken: str = ""
    """CARD, OUT or AS_ABOVE; or nothing while it has to be settled."""
    choices: list[str] = field(default_factory=lambda: [CARD, OUT])
    advice: str = ""


def read_sheet(data: bytes) -> list[dict[str, Any]]:
    """The cards, as a definition's `deck`. With nobody to ask, a doubt is a refusal."""
    reading = Reading(data)
    if reading.refusal:
        raise BadSetup(reading.refusal)
    return rows_of(reading.cards)


class Reading:
    """`answers` has a field under "column 2", how to take "row 7", and a text for "cell 7 2"."""

    def __init__(self, data: bytes, answers: Mapping[str, str] | None = None) -> None:
        self._answers = answers or {}
        grid = read_grid(data)
        self.head = head_of(grid)
        width = max([at + 1 for row in grid for at, cell in enumerate(row) if cell], default=0)
        self._grid = {
            number: [
                self._answers.get(f"cell {number} {at}", cell).strip()
                for at, cell in enumerate([*row, *[""] * width][:width])
            ]
            for number, row in enumerate(grid, 1)
            if any(row)
        }
        self._headed = len(grid[self.head - 1]) if self.head else width
        self._headings = self._grid.get(self.head, [""] * width)
        self.rows: dict[int, Row] = {}
        self.notes: list[str] = []
        self.columns = self._columns()
        self.cards = self._in_order(self._cards(self._card_rows()))
        self.rows = dict(sorted(self.rows.items()))
        if self.cards and not any(card.suit for card in self.cards):
            self.notes.append(
                "No card has a suit, so any card can be played on any other. "
                "If a column holds the suits, choose “Suit” for it."
            )
        for suit in dict.fromkeys(card.suit for card in self.cards):
            if suit.casefold() in _LIKE_NO_SUIT:
                self.notes.append(
                    f"“{suit}” is a suit like any other. Only a card with no suit goes with all."
                )

    @property
    def refusal(self) -> str:
        """The first thing that has to be settled, if there is any."""
        if not any(column.field for column in self.columns):
            return f"No row has headings. Put some of these above: {', '.join(HEADINGS)}."
        for column in self.columns:
            if column.doubt:
                return f"row {self.head}: {column.doubt}"
        for row in self.rows.values():
            if not row.taken:
                return f"row {row.number}: {row.reason} {row.advice}".strip()
        return "" if self.cards else f"There are no cards under the headings in row {self.head}."

    def _columns(self) -> list[Column]:
        fields = fields_of(self._headings)
        answered = {at: self._answers.get(f"column {at}") for at in range(len(fields))}
        for at, answer in answered.items():
            if answer is not None:
                fields = ["" if each == answer else each for each in fields]
                fields[at] = answer if answer in HEADINGS else ""
        body = [row for number, row in self._grid.items() if number > self.head]
        found = []
        for at, (heading, taken) in enumerate(zip(self._headings, fields, strict=True)):
            sample = ", ".join(list(dict.fromkeys(row[at] for row in body if row[at]))[:3])
            is_settled = taken or answered[at] is not None or not sample
            doubt = "" if is_settled else doubt_about(at, self._headings, fields, body)
            found.append(Column(heading, taken, sample, doubt))
        return found

    def _card_rows(self) -> dict[int, Fields]:
        """By number, the fields of each row that is taken for a card."""
        written = {
            number: {c.field: cell for c, cell in zip(self.columns, row, strict=True) if c.field}
            for number, row in self._grid.items()
            if number != self.head
        }
        rows = {number: tidied(cells) for number, cells in written.items()}
        strays = {n: Stray(why) for n in rows if (why := self._why_no_card(n, rows[n]))}
        dashed = {
            number
            for number, cells in written.items()
            if any(cells.get(field) and field not in rows[number] for field in ("suit", "colour"))
        }
        strays |= strays_in({n: cells for n, cells in rows.items() if n not in strays}, dashed)
        found = {}
        for number, cells in rows.items():
            answer, above = self._answers.get(f"row {number}"), None
            if stray := strays.get(number):
                above = stray.above
                choices = [AS_ABOVE, CARD, OUT] if above else [CARD, OUT]
                taken = answer if answer in choices else "" if stray.advice else OUT
                row = Row(number, self._grid[number], stray.reason, taken, choices, stray.advice)
                self.rows[number] = row
            elif answer == OUT:
                self.rows[number] = Row(number, self._grid[number], "You left it out.", OUT)
            if number not in self.rows or self.rows[number].taken in (CARD, AS_ABOVE):
                found[number] = cells | above if above and answer == AS_ABOVE else cells
        return found

    def _why_no_card(self, number: int, cells: Fields) -> str:
        row = self._grid[number]
        first = next((cell for cell in row if cell), "")
        if number < self.head:
            return "It is above the headings."
        if row == self._headings:
            return "It repeats the headings."
        if _COMMENT.match(first):
            return "It is a comment."
        if cells.get("copies") == "0":
            return "It has no copies."
        return "" if cells else "It has nothing in the columns that are used."

    def _cards(self, rows: dict[int, Fields]) -> list[Card]:
        sound = {}
        ranks: dict[str, str] = {}
        for number, cells in rows.items():
            try:
                self._check_shape(self._grid[number])
                card = card_in(cells)
                _check_rank(cells, ranks)
                sound[number] = card | {"suit": card.get("suit", "")}
            except BadSetup as error:
                self._refuse(number, str(error))
        for _ in range(_MOST_FAULTS):
            try:
                return cards_in(sound.items())
            except Mistake as mistake:
                self._refuse(int(mistake.place[-1]), mistake.problem)
                del sound[int(mistake.place[-1])]
        return []

    def _check_shape(self, row: list[str]) -> None:
        if any(row[self._headed :]):
            raise BadSetup("It has more cells than there are headings.")
        later = [line for cell in row for line in cell.splitlines()[1:]]
        if len(row) > 2 and any(line.count(d) >= len(row) - 1 for line in later for d in ",;\t"):
            raise BadSetup('A quote (") in it has taken in the rows below. Close it in this row.')

    def _refuse(self, number: int, reason: str) -> None:
        self.rows[number] = Row(number, self._grid[number], reason, choices=[OUT])

    def _in_order(self, cards: list[Card]) -> list[Card]:
        """Ranks with no number count up as they come, but an ace that is listed first is high."""
        places = {word: place for place, words in enumerate(_COURTS) for word in words}
        courts = {
            card: places[name]
            for card in cards
            if card.number is None and (name := own_name(card).casefold()) in places
        }
        order = list(dict.fromkeys(courts.values()))
        if order == sorted(order):
            return cards
        ranked = sorted(cards, key=lambda card: courts.get(card, -1))
        names = ", ".join(dict.fromkeys(own_name(card) for card in ranked if card in courts))
        self.notes.append(f"In a trick, the highest ranks are, from low to high: {names}.")
        return ranked


def _check_rank(cells: Fields, ranks: dict[str, str]) -> None:
    """Cards with no number match by name, so a rank such as K must go with one name."""
    if rank := rank_word(cells):
        suit = cells.get("suit", cells.get("colour", ""))
        name = own_name(Card(cells.get("name", rank), suit=suit))
        if (first := ranks.setdefault(rank.casefold(), name)).casefold() != name.casefold():
            cause = f"{quote(name)} and {quote(first)} both have the rank {quote(rank)}."
            raise BadSetup(f"{cause} Cards match by number or name, so give them one of those.")
