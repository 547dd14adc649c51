"""A deck from a spreadsheet's CSV: a row for each card, under a row of headings."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from dozen.engine.errors import BadSetup, quote
from dozen.gamefile.language.mistakes import Mistake
from dozen.gamefile.language.own_cards import (
    HEADINGS,
    cards_in,
    field_of,
    plain_heading,
    rows_of,
)

LARGEST_SHEET = 60 * 1024
_DIVIDERS = ",;\t|"
_ROWS_ABOVE = 20  # titles and notes, at most
_BLANK = {"-", "–", "—", "n/a", "na", "nan", "none", "null"}
_TOTALS = {"total", "totals", "sum", "grandtotal", "totalcards"}
_SAVE = "Save the sheet as “CSV UTF-8”."

Rows = list[list[str]]


def read_sheet(data: bytes) -> list[dict[str, Any]]:
    """The cards, as a definition's `deck`."""
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise BadSetup(f"It is a workbook, and not CSV. {_SAVE}")
    if len(data) > LARGEST_SHEET:
        raise BadSetup(f"A spreadsheet is at most {LARGEST_SHEET >> 10} KiB; this is larger.")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadSetup(f"line {line}: It is not UTF-8 text. {_SAVE}") from None
    # The divider, and the row of headings, are those that give the most headings that we know.
    rows = max((_rows(text, divider) for divider in _DIVIDERS), key=lambda rows: _head(rows)[0])
    known, head = _head(rows)
    if not known:
        raise BadSetup(f"No row has headings. Put some of these above: {', '.join(HEADINGS)}.")
    try:
        cards = cards_in(_records(rows, head))
    except Mistake as mistake:
        raise BadSetup(f"row {mistake.place[-1]}: {mistake.problem}") from None
    if not cards:
        raise BadSetup(f"There are no cards under the headings in row {head + 1}.")
    return rows_of(cards)


def _rows(text: str, divider: str) -> Rows:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=divider, skipinitialspace=True)
    return [[cell.strip() for cell in row] for row in rows]


def _head(rows: Rows) -> tuple[int, int]:
    """How many fields the likeliest row of headings has, and its index."""
    counts = [len({*map(field_of, row)} - {""}) for row in rows[:_ROWS_ABOVE]] or [0]
    return max(counts), counts.index(max(counts))


def _columns(headings: list[str], row: int) -> dict[str, int]:
    """By field, its column. Any other column is the inventor's own affair."""
    found: dict[str, int] = {}
    plain = [plain_heading(heading) for heading in headings]
    for field, words in HEADINGS.items():
        if word := next((word for word in words if word in plain), ""):
            if plain.count(word) > 1:
                raise BadSetup(f"row {row}: Two columns are headed {word!r}. Rename one.")
            found[field] = plain.index(word)
        elif close := get_close_matches(field, [w for w in plain if not field_of(w)], 1, 0.72):
            typed = quote(headings[plain.index(close[0])])
            raise BadSetup(
                f"row {row}: Is {typed} meant as {field!r}? Call it so, or less like it."
            )
    return found


def _records(rows: Rows, head: int) -> Iterator[tuple[int, dict[str, str]]]:
    columns, width = _columns(rows[head], head + 1), len(rows[head])
    for number, row in enumerate(rows[head + 1 :], head + 2):
        filled = [cell for cell in row if cell]
        if not filled or row == rows[head] or _is_remark(filled):
            continue
        if any(row[width:]):
            raise BadSetup(f"row {number}: It has more cells than there are headings.")
        cells = {field: row[column] for field, column in columns.items() if row[column:]}
        for field in ("number", "suit", "copies"):
            # Wide letters or a stray full stop must not make a suit of their own.
            plain = unicodedata.normalize("NFKC", cells.get(field, "")).removesuffix(".")
            cells[field] = "" if plain.casefold() in _BLANK else plain
        # A rank such as K, Skip or +2 is the card's name.
        if not cells.get("name") and re.fullmatch(r"\D+|\+\d+", cells.get("number", "")):
            cells["name"] = cells.pop("number")
        if any(cells.values()):
            yield number, cells


def _is_remark(filled: list[str]) -> bool:
    """A row of totals, a comment, a Markdown fence, or the mark that ends a DOS file."""
    is_total = plain_heading(filled[0]) in _TOTALS and all(c[0].isdigit() for c in filled[1:])
    return is_total or filled[0].startswith(("# ", "```", "\x1a"))
