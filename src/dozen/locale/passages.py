"""A rules page as passages to translate: each heading, paragraph, list item and table.

Lines of Jinja that stand between whole sentences are left out, so translators meet few of them.
"""

import re
from collections.abc import Callable, Iterator

JINJA = r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}"
NOT_WORDS = r"\[\[.*?\]\]|`[^`]*`|%[ds]"  # pictures, what to type, and numbers to put in
# A string is words unless it names an option or a card, or is compared with something.
WORDS_IN_JINJA = re.compile(r'(?:house|card)\([^)]*\)|[=!]= "[^"]*"|"[AJQK]"|"([^"]*)"')

_LINE = re.compile(r"\{%(?:(?!%\}).)*%\}\n|[^\n]*\n", re.DOTALL)
_TAG = re.compile(r"\{% *(\w+)(?:(?!%\}).)*%\}\n", re.DOTALL)
_SENTENCE_END = re.compile(r"""[.!?:|]["”*)]*(\{\{ house\([^)]*\) \}\})?\n\Z""")
_ITEM = re.compile(r"(?:-|\d+\.) ")
_WRAP = re.compile(r"(?<!%\})\n *(?![ |]|\{%|(?:-|\d+\.) )")
_DEPTHS = {"if": 1, "for": 1, "endif": -1, "endfor": -1}


def passages(page: str) -> list[str]:
    return [_unwrapped(piece) for piece in _pieces(page) if _has_words(piece)]


def reworded(page: str, word: Callable[[str], str]) -> str:
    return "".join(
        piece.removesuffix(piece.lstrip(" ")) + f"{word(_unwrapped(piece))}\n"
        if _has_words(piece)
        else piece
        for piece in _pieces(page)
    )


def _pieces(page: str) -> Iterator[str]:
    piece, depth = "", 0
    for line in _LINE.findall(page.removesuffix("\n") + "\n"):
        tag = _TAG.fullmatch(line)
        is_whole = not piece or _SENTENCE_END.search(piece)
        if not depth and (line == "\n" or line[0] == "#" or (tag and is_whole)):
            yield from (piece, line)
            piece = ""
        elif not depth and is_whole and _ITEM.match(line):
            yield piece
            piece = line
        elif not depth and tag and tag[1] not in ("if", "for"):  # of a block that began earlier
            yield from (piece, line)
            piece = ""
        else:
            piece += line
            depth += _DEPTHS.get(tag[1], 0) if tag else 0
    yield piece


def _has_words(piece: str) -> bool:
    """The title is left out, since it is the game's."""
    strings = [
        s for code in re.findall(JINJA, piece, re.DOTALL) for s in WORDS_IN_JINJA.findall(code)
    ]
    bare = re.sub(f"{JINJA}|{NOT_WORDS}", "", piece, flags=re.DOTALL)
    return not piece.startswith("# ") and any(map(str.isalpha, "".join([bare, *strings])))


def _unwrapped(piece: str) -> str:
    """Wrapping the English anew changes no passage."""
    return _WRAP.sub(" ", piece.strip())
