"""A definition as a game file, with a comment on every key for whoever edits it next."""

from collections.abc import Mapping
from typing import Any

import tomlkit

from dozen.engine.options import Option
from dozen.gamefile.definition import read_design
from dozen.gamefile.eights.effects import VERBS
from dozen.gamefile.language.settings import TOP, Setting

_WIDTH = 100


def write_game(definition: Mapping[str, Any]) -> str:
    """`definition` is a checked one: a `Game`'s."""
    design = read_design(definition)
    file = tomlkit.document()
    file.add(tomlkit.comment("A card game for Dozen. To play it: dozen play THIS-FILE.toml"))
    for key in ("version", "family", *design.sections[TOP].settings):
        if key in definition:
            file[key] = definition[key]
    if "deck" in definition:
        rows = tomlkit.array()
        for row in definition["deck"]:
            card = tomlkit.inline_table()
            card.update(row)
            rows.append(card)
        file["deck"] = rows.multiline(True)
    for name in filter(None, design.sections):
        table = tomlkit.table()
        for key, setting in design.sections[name].settings.items():
            table.add(tomlkit.comment(_help(setting)))
            value = design.settings[name][key]
            if key in definition.get(name, ()):
                table[key] = value
            else:  # an older Dozen can still read a file that uses no later key
                table.add(tomlkit.comment(f"{key} = {tomlkit.item(value).as_string()}"))
        file[name] = table
    if "cards" in definition:
        powers = tomlkit.table()
        powers.add(tomlkit.comment(f"What cards do: {', '.join(VERBS)}."))
        for cards, does in definition["cards"].items():
            is_long = len(str(does)) > _WIDTH
            powers[cards] = tomlkit.item(does).multiline(is_long) if does[1:] else does[0]
        file["cards"] = powers
    file["values"] = definition["values"]
    return tomlkit.dumps(file)


def _help(setting: Setting) -> str:
    kind = setting.kind
    if isinstance(kind, Option) and kind.choices:
        return kind.help + " One of: " + ", ".join(f'"{choice}"' for choice in kind.choices)
    return kind.help
