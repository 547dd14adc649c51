"""A CSV file's cells, its row of headings, and what each column is taken for."""

import csv
import io
import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice

from dozen.engine.errors import BadSetup, quote
from dozen.gamefile.language.own_cards import HEADINGS, plain_heading

LARGEST_SHEET = 60 * 1024
MOST_ROWS = 1200  # that are not empty: enough for a row for every copy of the largest deck
MOST_COLUMNS = 100
_DIVIDERS = ",;\t|"
_ROWS_ABOVE = 20  # titles and notes, at most
_SAVE = "Save the sheet as “CSV UTF-8”."
_MORE_COPIES = ["numberofcards", "noofcards", "noofcopies", "ofcards", "ofcopies", "cardcount"]
_WORDS = HEADINGS | {"copies": [*HEADINGS["copies"], *_MORE_COPIES, "copiesindeck", "indeck"]}
# Columns that inventors keep for themselves, and that never say how many cards there are.
_OWN_AFFAIR = re.compile(
    r"(card)?(id|no|nr|index|row|order|cost|points?|score|vp|power|attack|defen[cs]e|health|level"
    r"|strength|version|year|notes?|comments?|art|artist|image|status|unnamed\d+)|"
)

Rows = list[list[str]]


def read_grid(data: bytes) -> Rows:
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise BadSetup(f"It is a workbook, and not CSV. {_SAVE}")
    if len(data) > LARGEST_SHEET:
        raise BadSetup(f"A spreadsheet is at most {LARGEST_SHEET >> 10} KiB; this is larger.")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadSetup(f"line {line}: It is not UTF-8 text. {_SAVE}") from None
    if "\0" in text:
        raise BadSetup(f"It is not UTF-8 text. {_SAVE}")
    # The divider is the one that gives the most headings that we know.
    divider = max(_DIVIDERS, key=lambda each: (_most_known(text, each), text.count(each)))
    rows: Rows = []
    try:
        for row in _reader(text, divider, strict=True):
            rows.append([cell.strip() for cell in row])
    except csv.Error:
        cause = 'A cell opens with a quote (") that does not close at its end.'
        raise BadSetup(f"row {len(rows) + 1}: {cause} Close it, or take it out.") from None
    filled = [row for row in rows if any(row)]
    if len(filled) > MOST_ROWS or any(any(row[MOST_COLUMNS:]) for row in filled):
        raise BadSetup(f"A spreadsheet has at most {MOST_ROWS} rows and {MOST_COLUMNS} columns.")
    return [row[:MOST_COLUMNS] for row in rows]


def head_of(rows: Rows) -> int:
    """The number of the likeliest row of headings, or 0 if there is none."""
    counts = [0, *map(_known, rows[:_ROWS_ABOVE])]
    return counts.index(max(counts))


def fields_of(headings: list[str]) -> list[str]:
    """For each column its field, or "". Of two for one field, the surer word has it."""
    plain = [plain_heading(heading) for heading in headings]
    found = [""] * len(headings)
    for field, words in _WORDS.items():
        if word := next((word for word in words if word in plain), ""):
            found[plain.index(word)] = field
    return found


def doubt_about(column: int, headings: list[str], fields: list[str], body: Rows) -> str:
    """Why a column that is not used may have been meant to be."""
    heading, word = headings[column], plain_heading(headings[column])
    used = [at for at, field in enumerate(fields) if field]
    if word and word in [plain_heading(headings[at]) for at in used]:
        return f"Two columns are headed {quote(heading)}. Rename one."
    if heading.startswith("#") or _OWN_AFFAIR.fullmatch(word) or _known([heading]):
        return ""
    lacking = [field for field in HEADINGS if field not in fields]
    otherwise = "If it is not, start its heading with #."
    if close := get_close_matches(word, [f for f in lacking if f[0] == word[0]], 1, 0.72):
        return f"Is {quote(heading)} meant as {close[0]!r}? Call it so. {otherwise}"
    cells = [row[column] for row in body if row[column]]
    counts = [cell for cell in cells if re.fullmatch("[0-9]|1[0-6]", cell)]
    if "copies" in lacking and 2 * len(counts) > len(cells):
        return f"Is {quote(heading)} the number of copies? Call it 'Copies'. {otherwise}"
    cards = {tuple(row[at] for at in used) for row in body}
    if len({(row[column], *(row[at] for at in used)) for row in body}) > len(cards):
        cause = f"Some cards differ only under {quote(heading)}."
        return f"{cause} Is it their suit, number or name? Call it so. {otherwise}"
    return ""


def _reader(text: str, divider: str, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=divider, skipinitialspace=True, strict=strict)


def _most_known(text: str, divider: str) -> int:
    return max(map(_known, islice(_reader(text, divider, strict=False), _ROWS_ABOVE)), default=0)


def _known(row: list[str]) -> int:
    return sum(map(bool, fields_of(row[:MOST_COLUMNS])))
