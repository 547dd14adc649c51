"""A definition's keys, however they were typed."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from dozen.gamefile.language.mistakes import Cure, Mistake, Place, UnknownKey


def plain_key(given: object) -> str:
    return "_".join(given.casefold().replace("-", " ").split()) if isinstance(given, str) else ""


def typed_key(table: Mapping[Any, Any], key: str) -> Any:
    """The key as this table spells it."""
    return next((typed for typed in table if plain_key(typed) == key), key)


def by_key(
    within: Place, table: Mapping[Any, Any], known: Collection[str], hint: Callable[..., str]
) -> dict[str, Any]:
    """`hint` is given an unknown key and the known ones."""
    found: dict[str, Any] = {}
    for given, value in table.items():
        key = plain_key(given)
        if key not in known:
            raise UnknownKey((*within, str(given)), f"There is no such key. {hint(key, known)}")
        if key in found:
            raise Mistake((*within, key), "It is given twice. Keep one.")
        found[key] = value
    return found


def cured(definition: Mapping[Any, Any], cure: Cure) -> dict[Any, Any]:
    found = table = dict(definition)
    *sections, key = cure.place
    for name in sections:
        typed = typed_key(table, name)
        table[typed] = dict(table.get(typed, {}))
        table = table[typed]
    table.pop(key if key in table else typed_key(table, key), None)
    if cure.value is not None:
        table[key] = cure.value
    return found
