"""Finding a language by its code, and reading its catalogues."""

import logging
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Any

from dozen.engine.words import Language
from dozen.engine.words.cards import CORNERS
from dozen.engine.words.language import Untranslated
from dozen.locale import pseudo

FOLDER = Path(__file__).parent
GLOSSARY = "glossary.md"  # its first line is the language's own name
GAME, PAGE, RULES = "game", "page", "rules"
CONTEXT = "\x04"  # between a context and its words, as in a compiled catalogue
_COUNTS = range(200)  # after which every language's plurals repeat by the hundred

_games_folders: list[Path] = []


class _Shelved(Language):
    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process reads the catalogues for itself."""
        return language, (self.code,)


def codes(folder: Path | None = None) -> list[str]:
    return sorted({file.parent.name for file in (folder or FOLDER).glob("*/*.[pm]o")})


def offered() -> list[dict[str, str]]:
    """Each language's code and its own name."""
    own = [{"code": code, "name": _name_of(code)} for code in codes()]
    return [{"code": "en", "name": "English"}, *own]


def language(tag: str | None) -> Language | None:
    """The nearest to a tag such as "de-AT". None is English, which also stands for any unknown."""
    if not tag or tag == "en":
        return None
    try:
        return _nearest(tag)
    except LookupError:  # and so not remembered: the static site fetches a language later
        return None


def add_folder(folder: Path) -> None:
    """Also read the catalogues that a game brings, which are laid out like Dozen's own."""
    if folder not in _games_folders and folder.is_dir():
        _games_folders.append(folder)
        forget()


def forget() -> None:
    """Read the catalogues afresh when they are next needed."""
    for cached in (_nearest, _loaded, _page_words):
        cached.cache_clear()


def compiled(code: str) -> dict[str, bytes]:
    """The files that stand for a language's folder where there is no Babel to read `.po`."""
    return {f"{name}.mo": _compiled(FOLDER / code / f"{name}.po") for name in (GAME, RULES)}


def page_words(code: str) -> dict[str, Any] | None:
    """All that the page needs of one language."""
    found = language(code)
    return _page_words(found) if found and found.code == code else None


@lru_cache(maxsize=256)
def _nearest(tag: str) -> Language:
    known = {code.casefold(): code for code in [*codes(), pseudo.CODE]}
    whole = tag.casefold().replace("_", "-")
    return _loaded(known.get(whole) or known[whole.partition("-")[0]])


@cache
def _loaded(code: str) -> Language:
    if code == pseudo.CODE:
        return _Shelved(code, pseudo.Pseudo(), pseudo.plural)
    places = [
        folder / code / name for folder in (FOLDER, *_games_folders) for name in (GAME, RULES)
    ]
    chain: list[NullTranslations] = [each for each in map(_read, places) if each]
    first, *rest = *chain, Untranslated()
    for each in rest:
        first.add_fallback(each)
    return _Shelved(code, first, getattr(first, "plural", lambda n: int(n != 1)))


def _read(place: Path) -> GNUTranslations | None:
    source, binary = place.with_suffix(".po"), place.with_suffix(".mo")
    try:
        if source.is_file():
            return GNUTranslations(BytesIO(_compiled(source)))
        return GNUTranslations(BytesIO(binary.read_bytes())) if binary.is_file() else None
    except Exception as error:  # a hand-edited file can be wrong in any way at all
        logging.getLogger("dozen").warning("%s is left in English. %s", source, error)
        return None


def _compiled(source: Path) -> bytes:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    binary = BytesIO()
    with source.open("rb") as file:
        write_mo(binary, read_po(file, abort_invalid=True))
    return binary.getvalue()


def _name_of(code: str) -> str:
    file = FOLDER / code / GLOSSARY
    return file.read_text("utf-8").partition("\n")[0].strip("# ") if file.is_file() else code


@cache
def _page_words(found: Language) -> dict[str, Any]:
    return {
        "code": found.code,
        "name": _name_of(found.code),
        "corners": {str(letter): found.text(letter) for letter in CORNERS if letter.isalpha()},
        "plurals": [found.plural(count) for count in _COUNTS],
        "messages": _pseudo_page() if found.code == pseudo.CODE else _page(found.code),
    }


def _page(code: str) -> dict[str, str | list[str]]:
    from babel.messages.pofile import read_po

    if _read(place := FOLDER / code / PAGE) is None:
        return {}
    with place.with_suffix(".po").open("rb") as file:
        entries = [each for each in read_po(file) if each.id and not each.fuzzy]
    found: dict[str, str | list[str]] = {}
    for entry in entries:
        one = entry.id if isinstance(entry.id, str) else entry.id[0]
        words = entry.string if isinstance(entry.string, str) else list(entry.string or ())
        if words and all(words):
            found[_key(entry.context or "", one)] = words
    return found


def _pseudo_page() -> dict[str, str | list[str]]:
    from dozen.locale.extraction import page_entries

    return {
        _key(each.context, each.one): (
            [pseudo.counted(each.one, each.many, form) for form in range(pseudo.FORMS)]
            if each.many
            else pseudo.garbled(each.one)
        )
        for each in page_entries(FOLDER.parent)
    }


def _key(context: str, text: str) -> str:
    return f"{context}{CONTEXT}{text}" if context else text
