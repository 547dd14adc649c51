"""One row's cells as a card's fields, unless a spreadsheet has mangled them."""

import re
import unicodedata

from dozen.engine.errors import BadSetup, quote

_BLANK = {"-", "–", "—", "n/a", "na", "nan", "none", "null"}
_FAILED = re.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!|SPILL!|##+)|Err:\d+")
_GARBLED = re.compile("\ufffd|Ã[\xa0-\xbf]|ðŸ|â[€™˜]")
_DATE = re.compile(
    r"(?i)\d+([-/.])\d+\1\d+.*|0\d[-/]\d+|\d+[-/]0\d|\d+/\d+|\d+-[a-z]{3}|[a-z]{3}-\d+"
)

Fields = dict[str, str]


def tidied(cells: Fields) -> Fields:
    """Without the empty ones. Wide letters or a stray full stop make no suit of their own."""
    found = dict(cells)
    for field in {"number", "suit", "colour", "copies"} & set(cells):
        plain = unicodedata.normalize("NFKC", cells[field]).removesuffix(".")
        if field == "copies":
            found[field] = {"none": "0", "nan": ""}.get(plain.casefold(), plain)
        else:
            found[field] = "" if plain.casefold() in _BLANK else plain
    return {field: cell for field, cell in found.items() if cell}


def rank_word(cells: Fields) -> str:
    """A rank such as K, Skip or +2, which is no number."""
    number = cells.get("number", "")
    return number if re.fullmatch(r"\D+|\+\d+", number) else ""


def card_in(cells: Fields) -> Fields:
    for field, cell in cells.items():
        if _FAILED.fullmatch(cell) or re.match(r"=\S*[A-Z]+[0-9(]", cell):
            cause = f"The {field} is {quote(cell)}, which is a spreadsheet's formula or error."
            raise BadSetup(f"{cause} Type it again, in a cell that is formatted as text.")
        if _GARBLED.search(cell) or (field == "symbol" and cell == "??"):
            cause = f"The {field} {quote(cell)} was garbled when the sheet was saved."
            raise BadSetup(f"{cause} Type it again, and save the sheet as “CSV UTF-8”.")
    number = cells.get("number", "")
    if _DATE.fullmatch(number):
        raise BadSetup(f"The number {quote(number)} looks like a date. Write a range as 1 to 9.")
    if re.fullmatch(r"\d+,\d+|\d{1,3}(?:,\d{3})+", number) and not re.search(",00?$", number):
        cause = f"The number {quote(number)} could be one number or a list."
        raise BadSetup(f"{cause} Give a whole number up to 999, or a space after each comma.")
    if not (rank := rank_word(cells)):
        return cells
    rest = {field: cell for field, cell in cells.items() if field != "number"}
    if "name" not in cells:
        return rest | {"name": rank}
    if len(rank) <= 2:
        return {"symbol": rank} | rest
    if rank.casefold() not in cells["name"].casefold():
        raise BadSetup(f"The number {quote(rank)} is neither a number nor part of the card's name.")
    return rest
