"""Keeping the `.po` files in step with the English."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po, write_po

from dozen.engine.errors import DozenError, quote
from dozen.locale.extraction import Entry, game_entries, page_entries, rules_entries
from dozen.locale.shelf import GAME, GLOSSARY, PAGE, RULES

_HEADER = "# Dozen's words. See docs/developing/languages.md, and the glossary in this folder."
_HEADERS_KEPT = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")
_NO_WRAP = 100_000


class _Quiet(Catalog):
    """It has no dates, names or versions, which would change when no words do."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [pair for pair in self._get_mime_headers() if pair[0] in _HEADERS_KEPT]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def templates(root: Path) -> dict[str, Catalog]:
    """The English of everything under `root`, by the name of the catalogue that it belongs in."""
    found = {GAME: game_entries(root), PAGE: page_entries(root), RULES: rules_entries(root)}
    return {name: made for name, entries in found.items() if len(made := _template(entries))}


def _template(entries: Iterable[Entry]) -> Catalog:
    catalogue, plurals = Catalog(), dict[tuple[str, str], str]()
    for each in entries:
        if plurals.setdefault((each.context, each.one), each.many) != each.many:
            raise DozenError(f"{each.file}: {quote(each.one)} has another plural elsewhere.")
        catalogue.add(
            (each.one, each.many) if each.many else each.one,
            locations=[(each.file, 0)],
            auto_comments=[each.note] if each.note else [],
            context=each.context or None,
        )
    return catalogue


def read(file: Path) -> Catalog:
    try:
        with file.open("rb") as opened:
            return read_po(opened, abort_invalid=True)
    except (OSError, ValueError, PoFileError) as error:
        raise DozenError(f"Can't read {file}. {error}") from None


def write(file: Path, catalogue: Catalog) -> None:
    catalogue.__class__, catalogue.header_comment, catalogue.fuzzy = _Quiet, _HEADER, False
    for entry in catalogue:
        entry.flags &= {"fuzzy"}  # Babel's guesses at formats would set an editor's checks off
    text = BytesIO()
    write_po(
        text,
        catalogue,
        width=_NO_WRAP,
        ignore_obsolete=True,
        include_previous=True,
        include_lineno=False,
    )
    file.write_bytes(text.getvalue().rstrip() + b"\n")


def update(folder: Path, english: dict[str, Catalog]) -> None:
    """Start a language, or bring it up to date. What has been reworded is marked as fuzzy."""
    try:
        locale = Locale.parse(folder.name, sep="-")
    except (ValueError, UnknownLocaleError):
        raise DozenError(f"{quote(folder.name)} is not a language's code, such as pt-BR.") from None
    folder.mkdir(parents=True, exist_ok=True)
    for name, template in english.items():
        file = folder / f"{name}.po"
        catalogue = read(file) if file.exists() else Catalog(locale)
        catalogue.update(template)
        write(file, catalogue)
    if not (folder / GLOSSARY).exists():
        own = locale.get_display_name() or folder.name
        (folder / GLOSSARY).write_text(f"# {own[:1].upper()}{own[1:]}\n", "utf-8")
