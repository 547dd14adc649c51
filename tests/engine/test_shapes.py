"""The page's types for a table's message are written from Python's. Run this file to do so."""

import re
import textwrap
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints, is_typeddict

from dozen.api.messages import shapes as messages
from dozen.engine.text import shapes

TYPES = Path(__file__).parents[2] / "src/dozen/page/lib/types.js"
DERIVED = re.compile(r"(?<=shapes\.py\.\n).*(?=// End of the derived)", re.DOTALL)
PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", type(None): "null"}
# The page has other things called by these names.
RENAMED = {"Seat": "Sitter", "Line": "ChatLine", "Result": "NightResult"}


def jsdoc(kind):
    origin, parts = get_origin(kind), get_args(kind)
    if kind == shapes.Entry:
        return "Entry"
    if origin is None:
        name = PLAIN.get(kind) or kind.__name__.removesuffix("Json")
        return RENAMED.get(name, name)
    inner = [f'"{part}"' if origin is Literal else jsdoc(part) for part in parts]
    item = f"({inner[0]})" if "|" in inner[0] else inner[0]
    return {list: f"{item}[]", dict: f"Record<{', '.join(inner)}>"}.get(origin, "|".join(inner))


def derived():
    lines = [f"@typedef {{{'|'.join(map(jsdoc, get_args(shapes.Entry)))}}} Entry"]
    for name, shape in (vars(shapes) | vars(messages)).items():
        if is_typeddict(shape) and name.endswith("Json"):
            fields = [
                f"{key}{'?' * (key in shape.__optional_keys__)}:\0{jsdoc(kind)}"
                for key, kind in get_type_hints(shape).items()
            ]
            lines += textwrap.wrap(f"@typedef {{{{{', '.join(fields)}}}}}\0{jsdoc(shape)}", 97)
    return "/**\n" + "".join(f" * {line}\n" for line in lines).replace("\0", " ") + " */\n"


def test_the_pages_types_are_pythons():
    assert DERIVED.search(TYPES.read_text())[0] == derived(), f"Run python {__file__}"


if __name__ == "__main__":
    TYPES.write_text(DERIVED.sub(derived(), TYPES.read_text()))
