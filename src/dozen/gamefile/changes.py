"""How two versions of a game differ, in the form's words."""

from collections.abc import Iterator, Mapping
from typing import Any

from dozen.engine.text.prose import plural
from dozen.gamefile.definition import FAMILIES, read_design
from dozen.gamefile.language.design import Design

# The lab counts these under names from the families' code, which no inventor has seen.
EVENTS = {
    "rule:reshuffle": "the number of reshuffles",
    "rule:penalty": "the number of pick-ups",
    "rule:skip": "the number of lost turns",
    "rule:reverse": "the number of changes of direction",
    "rule:block": "the number of blocked pick-ups",
    "rule:switch": "the number of times that hands pass to the right",
    "rule:switch left": "the number of times that hands pass to the left",
    "rule:bluff": "the number of bluffs that are caught",
    "rule:trick": "the number of tricks",
    "move:draw": "the number of draws",
    "move:challenge": "the number of challenges",
    "move:catch": "the number of missed calls that are caught",
}


def rule_changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[str]:
    old, new = read_design(before), read_design(after)
    if old.family != new.family:
        was, now = (FAMILIES[design.family].label for design in (old, new))
        return [f"The family was {was}, and is now {now}."]
    found = [
        f"“{setting.label}” was {_shown(old[key])}, and is now {_shown(new[key])}."
        for key, setting in new.each_setting()
        if "." in key and old[key] != new[key]
    ]
    if old.deck.faces != new.deck.faces:
        was, now = (plural(len(design.deck.cards)) for design in (old, new))
        found.append(f"The deck has other cards: it had {was}, and now has {now}.")
    return [*found, *_lines(old, new)]


def _lines(old: Design, new: Design) -> Iterator[str]:
    for table in new.tables:
        was, now = (design.definition()[table] for design in (old, new))
        for cards in {**was, **now}:
            if was.get(cards) != now.get(cards):
                before, after = (_said(table, lines.get(cards)) for lines in (was, now))
                yield f"The line “{cards}” gave {before}, and now gives {after}."


def _said(table: str, says: Any) -> str:
    if table == "values":
        return "the usual points" if says is None else plural(says, "point")
    return "no effect" if says is None else f"“{', '.join(says)}”"


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "empty" if value == "" else f"“{value}”" if isinstance(value, str) else str(value)
