"""A game's sheets as one HTML file that needs no other.

It carries the browser table's own styles, pictures and scripts, so the cards are drawn only once.
"""

import json
import posixpath
import re
from html import escape
from importlib import resources
from urllib.parse import quote

from dozen.engine.game import Setup
from dozen.engine.words import Language
from dozen.locale import page_words
from dozen.rulebook.pages.paper import print_answer

_STYLES = "cards", "rules", "printout"
_PICTURES = "standard", "gifts"
_CARDS = "board/cards/card.js"
_TRANSLATE = "lib/language/translate.js"
_IMPORTED = re.compile(r'(?<= from ")\.[^"]+(?=";$)', re.MULTILINE)
_LINKED_PICTURE = re.compile(r'url\("[^"]*/(art/[^"]+)"\)')
# The pictures are already in the file, so the module that fetches them has nothing to do.
_ART = {"lib/art.js": "export const art = (sheet, id) => `#${id}`;"}


def printout(setup: Setup, any_players: bool, language: Language | None = None) -> str:
    answer = print_answer(setup, any_players, language)
    sheets = "\n".join(part["html"] for part in answer["parts"])
    styles = _LINKED_PICTURE.sub(
        lambda found: f'url("{_data_url("image/svg+xml", _static(found[1]))}")',
        "\n".join(_static(f"css/{name}.css") for name in _STYLES),
    )
    modules = dict(_ART)
    _gather(_CARDS, modules)
    _gather(_TRANSLATE, modules)
    imports = {path: _data_url("text/javascript", source) for path, source in modules.items()}
    return f"""<!doctype html>
<html lang="{language.code if language else "en"}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(answer["title"])}</title>
<link rel="icon" href="data:,">
<style>{styles}</style>
<script type="importmap">{json.dumps({"imports": imports})}</script>
{_words_script(language) if language else ""}<script type="module">import "{_CARDS}";</script>
</head>
<body>
<main class="printout">{sheets}</main>
<div hidden>{"".join(_static(f"art/{name}.svg") for name in _PICTURES)}</div>
</body>
</html>
"""


def _words_script(language: Language) -> str:
    """For the letters and words on the cards."""
    words = json.dumps(page_words(language.code), ensure_ascii=False).replace("<", "\\u003c")
    script = f'import {{ useLanguage }} from "{_TRANSLATE}"; useLanguage({words});'
    return f'<script type="module">{script}</script>\n'


def _gather(path: str, modules: dict[str, str]) -> None:
    """Add a module and all that it imports, each under a name that the import map can give."""

    def named(found: re.Match[str]) -> str:
        other = posixpath.normpath(posixpath.join(posixpath.dirname(path), found[0]))
        _gather(other, modules)
        return other

    if path not in modules:
        modules[path] = _IMPORTED.sub(named, _static(path))


def _static(path: str) -> str:
    return (resources.files("dozen") / "page" / path).read_text("utf-8")


def _data_url(kind: str, text: str) -> str:
    return f"data:{kind};charset=utf-8,{quote(text)}"
