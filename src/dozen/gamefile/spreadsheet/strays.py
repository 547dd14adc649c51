"""The rows of a sheet that are no cards, or may not be: totals, headings, notes, merged cells."""

import re
from collections import Counter
from typing import NamedTuple

from dozen.gamefile.spreadsheet.cells import Fields

_TOTAL = re.compile(
    r"(?i)(?:(?:grand|deck|cards?) )?(?:sub[- ]?)?(?:totals?|sum)"
    r"(?: (?:number|no\.?|of|cards|copies|count|in|the|deck))*:?"
)
_LONE_CARDS = {"joker", "wild", "wild card"}
_IF_A_CARD = "If it is a card, give it {}. If not, start the row with # and a space."


class Stray(NamedTuple):
    reason: str
    advice: str = ""
    """How to settle it in the sheet. With none, the row is surely no card."""
    above: Fields | None = None
    """What it would take from the rows above, if its cells were merged with theirs."""


def strays_in(rows: dict[int, Fields], dashed: set[int]) -> dict[int, Stray]:
    """By row. Those that are `dashed` say outright that they have no suit."""
    found: dict[int, Stray] = {}
    is_wide = 2 * sum(len(cells) > 1 for cells in rows.values()) >= len(rows)
    is_rich = 2 * sum(len(cells) > 2 for cells in rows.values()) >= len(rows)
    section = whole = 0
    for number, cells in rows.items():
        is_last = number == next(reversed(rows))
        if stray := _total(cells, {section, whole}, is_last, is_rich):
            found[number], section = stray, 0
        elif is_wide and _stands_alone(cells) and number not in dashed:
            reason = "Only one cell is filled, so it may be a heading or a note."
            found[number], section = Stray(reason, _IF_A_CARD.format("copies, or - as its suit")), 0
        else:
            copies = _count(cells.get("copies", "1"))
            section, whole = section + copies, whole + copies
    cards = {number: cells for number, cells in rows.items() if number not in found}
    return found | _merged(cards, dashed)


def _total(cells: Fields, sums: set[int], is_last: bool, is_rich: bool) -> Stray | None:
    """In a sheet that `is_rich`, most cards have more than a name and copies."""
    words = [cell for cell in cells.values() if not re.fullmatch(r"[\d.,]+", cell)]
    if len(words) != 1:
        return None
    adds_up = any(_count(cell) in sums - {0} for cell in cells.values())
    is_bare = len(cells) == 2 and "copies" in cells
    doubt = Stray("It may be a total of the rows above.", _IF_A_CARD.format("a text or a symbol"))
    if words[0].casefold() == "sum":  # which is also a fair name for a card
        if is_last and adds_up:
            return Stray("It is a total.") if is_bare else doubt
        return doubt if is_bare and adds_up else None
    if _TOTAL.fullmatch(words[0]):
        return Stray("It is a total.") if adds_up or is_last or "name" not in cells else doubt
    if re.search(r"(?i)\b(?:sub)?total\b", words[0]) and (is_bare or adds_up):
        return Stray("It is a total.") if adds_up and is_bare else doubt
    # In any language. A few wild cards may well be as many as the cards above them.
    return (
        doubt if is_rich and is_bare and _count(cells["copies"]) in sums - set(range(7)) else None
    )


def _stands_alone(cells: Fields) -> bool:
    [first, *others] = cells.values()
    return not others and not first.isdecimal() and first.casefold() not in _LONE_CARDS


def _merged(rows: dict[int, Fields], dashed: set[int]) -> dict[int, Stray]:
    """A cell that is merged down a column is saved in its first row alone."""
    found: dict[int, Stray] = {}
    for field in ("suit", "colour", "name"):
        if field == "colour" and any("suit" in cells for cells in rows.values()):
            continue
        written = Counter(cells[field] for cells in rows.values() if field in cells)
        kinds = Counter((cells.get("name"), cells.get("number")) for cells in rows.values())
        above: Fields = {}
        for number, cells in rows.items():
            if field in cells:
                above = cells
            if field in cells or not above or number in dashed:
                continue
            if field == "name":
                is_merged = "number" not in cells
            else:
                is_repeated = kinds[cells.get("name"), cells.get("number")] > 1
                is_once = written[above[field]] == 1 and "," not in above[field]
                is_whole_suit = bool(re.search("to|[-–,]", above.get("number", "")))
                goes_on = not is_whole_suit and ("number" in cells or len(written) == 1)
                is_merged = is_once and (is_repeated or goes_on)
            if is_merged:
                reason = f"It has no {field}. Its cell may have been merged with the one above."
                advice = f"Fill in its {field}" + ("." if field == "name" else ", or - for none.")
                found[number] = Stray(reason, advice, {field: above[field]})
    return found


def _count(cell: str) -> int:
    return int(whole[1]) if (whole := re.fullmatch(r"([0-9]{1,6})(?:[.,]0+)?", cell)) else 0
