"""Finding every marked sentence: in Python, in the page's scripts, in rules pages and lessons."""

import ast
import json
import re
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from dozen.engine.errors import DozenError
from dozen.locale.passages import passages

# What each marking function's leading arguments are.
_IN_PYTHON = {
    "say": ("one",),
    "did": ("one",),
    "say_n": ("one", "many"),
    "say_as": ("context", "one"),
}
_IN_SCRIPTS = {"t": ("one",), "tp": ("one",), "tn": ("one", "many"), "tc": ("context", "one")}
_IMPORT = '/translate.js";'
_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_ARGUMENT = re.compile(rf"\s*((?:{_STRING})(?:\s*\+\s*(?:{_STRING}))*)\s*[,)]")
_CALL = re.compile(r"(?<![\w$])(?<![^.]\.)(?<!function )(t[pnc]?)\(")
_SCRIPT_COMMENT = re.compile(r"\s*(//|/\*|\*)")
_NOTE = re.compile(r"(?:#|//) Translators: (.*(?:\n *(?:#|//) .*)*)")
_NOTE_REACH = 2  # lines below it, in a script
_DEED = "Begin with {seat}: without it, this is also the mover's speech bubble."
_FACTS = {
    "also_called": "Another name for the game.",
    "mild_title": "One word, which the family setting puts wherever the game's title stands.",
    "start_here": "Why a newcomer might begin with this game.",
}


class Entry(NamedTuple):
    file: str
    line: int
    one: str
    many: str = ""
    context: str = ""
    note: str = ""


def game_entries(root: Path) -> Iterator[Entry]:
    for path, file in _files(root, "*.py"):
        source = path.read_text("utf-8")
        if re.search(r"\b(say(_n|_as)?|did)\(", source) and ".words" in source:
            yield from sorted(_in_python(file, source), key=lambda entry: entry.line)


def page_entries(root: Path) -> Iterator[Entry]:
    for path, file in _files(root, "*.js"):
        if _IMPORT in (source := path.read_text("utf-8")):
            yield from _in_script(file, source)


def rules_entries(root: Path) -> Iterator[Entry]:
    for path, file in sorted([*_files(root, "*.md"), *_files(root, "*.lesson.toml")], reverse=True):
        text = path.read_text("utf-8-sig")
        if path.suffix == ".toml":
            yield from _in_lesson(file, text)
        elif path.with_suffix(".py").is_file() or path.parent.name == "families":
            yield from _in_page(file, text)


def _files(root: Path, pattern: str) -> list[tuple[Path, str]]:
    return [(path, path.relative_to(root).as_posix()) for path in sorted(root.rglob(pattern))]


def _in_python(file: str, source: str) -> Iterator[Entry]:
    tree, notes = ast.parse(source), _notes(source)
    names = {
        each.name
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and ".words" in (node.module or "")
        for each in node.names
    }

    def within(node: ast.AST, note: str) -> Iterator[Entry]:
        """A note serves all of the statement or call that is under it."""
        note = notes.get(getattr(node, "lineno", 0) - 1, note)
        name = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
        if isinstance(node, ast.Call) and name in _IN_PYTHON and name in names:
            given = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
            full = f"{note} {_DEED}".strip() if name == "did" else note
            yield _entry(file, node.lineno, _IN_PYTHON[name], given, full)
        for child in ast.iter_child_nodes(node):
            yield from within(child, note)

    return within(tree, "")


def _in_script(file: str, source: str) -> Iterator[Entry]:
    lines, notes = source.split("\n"), _notes(source)
    for call in _CALL.finditer(source):
        line = source.count("\n", 0, call.start()) + 1
        if _SCRIPT_COMMENT.match(lines[line - 1]):
            continue
        given: list[object] = []
        at, roles = call.end(), _IN_SCRIPTS[call[1]]
        while len(given) < len(roles) and (argument := _ARGUMENT.match(source, at)):
            given.append("".join(map(_unquoted, re.findall(_STRING, argument[1]))))
            at = argument.end()
        near = [notes[above] for above in range(line - _NOTE_REACH, line) if above in notes]
        yield _entry(file, line, roles, given, " ".join(near))


def _unquoted(string: str) -> str:
    return str(json.loads(string) if string[0] == '"' else ast.literal_eval(string))


def _entry(
    file: str, line: int, roles: tuple[str, ...], given: Sequence[object], note: str
) -> Entry:
    texts = [each for each in given if isinstance(each, str) and each]
    if len(texts) != len(roles):
        raise DozenError(f"{file}, line {line}: words to translate must be written out in quotes.")
    return Entry(file, line, note=note, **dict(zip(roles, texts, strict=True)))


def _notes(source: str) -> dict[int, str]:
    """Comments for translators, by their last line."""
    return {
        source.count("\n", 0, found.end()) + 1: re.sub(r"\n *(#|//) ", " ", found[1])
        for found in _NOTE.finditer(source)
    }


def _in_page(file: str, text: str) -> Iterator[Entry]:
    if text.startswith("+++\n"):
        _, head, text = text.split("+++\n", 2)
        for key, value in tomllib.loads(head).items():
            for words in (value if isinstance(value, list) else [value]) if key in _FACTS else []:
                yield Entry(file, 0, words, note=_FACTS[key])
    for passage in passages(re.sub(r"(?m)^<!--.*-->$", "", text)):
        yield Entry(file, 0, passage)


def _in_lesson(file: str, text: str) -> Iterator[Entry]:
    lesson = tomllib.loads(text)
    for table in [*lesson.get("step", []), *lesson.get("sight", [])]:
        said = [table.get(key) for key in ("title", "say", "why")]
        for words in filter(None, [*said, *table.get("wrong", {}).values()]):
            yield Entry(file, 0, words)
