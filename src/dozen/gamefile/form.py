"""What a form needs in order to edit a game file without knowing the format, as plain data."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from dozen.engine.bits import WIDTH
from dozen.engine.cards import MOST_COPIES
from dozen.engine.errors import BadSetup
from dozen.engine.faces.card import HIGHEST_NUMBER, LONGEST
from dozen.engine.faces.printed import printed_faces
from dozen.engine.words import capital, fill
from dozen.gamefile.definition import FAMILIES, family_of, read_design
from dozen.gamefile.eights.effects import VERBS, read_effects
from dozen.gamefile.examples import example_files
from dozen.gamefile.language.design import MOST_LINES, VERSION
from dozen.gamefile.language.family import Family
from dozen.gamefile.language.keys import typed_key
from dozen.gamefile.language.mistakes import Cure, Mistake, Place, dotted, place_of
from dozen.gamefile.language.own_cards import read_deck, rows_of
from dozen.gamefile.language.packs import OwnPack
from dozen.gamefile.language.phrases import CLASSES
from dozen.gamefile.language.settings import Setting, Text
from dozen.gamefile.reader import LARGEST_FILE, parse_game
from dozen.gamefile.spreadsheet.grid import LARGEST_SHEET
from dozen.gamefile.spreadsheet.reading import Reading

_FILE_WORDS = {
    r"\bis true\b": "is on",
    r"\bis false\b": "is off",
    r'\bis ""': "is empty",
    r"such as [a-z_]+ = ": "such as ",
    r", not ''\.$": ".",
    r'\bis "([^"]*)"': r"is “\1”",
}


def vocabulary_answer() -> dict[str, Any]:
    """The eights family's part also stands at the top, for a page that knows no other."""
    examples = [read_design(parse_game(file.read_bytes())) for file in example_files()]
    families = {
        name: _family(family) | {"examples": [e.definition() for e in examples if e.family == name]}
        for name, family in FAMILIES.items()
    }
    return {
        **{key: families["eights"][key] for key in ("sections", "effects", "value", "examples")},
        "families": families,
        "classes": [cards.words for cards in CLASSES],
        "deck": {
            "longest": LONGEST,
            "highest_number": HIGHEST_NUMBER,
            "most_copies": MOST_COPIES,
            "most_cards": WIDTH,
            "largest_sheet": LARGEST_SHEET,
        },
        "version": VERSION,
        "most_lines": MOST_LINES,
        "largest_file": LARGEST_FILE,
    }


def cards_answer(definition: Mapping[Any, Any]) -> dict[str, Any]:
    """A draft's own deck, if it has a sound one: each card, and the words that can name them."""
    try:
        faces = read_deck(definition.get(typed_key(definition, "deck"), []))
    except BadSetup:
        return {}
    if not faces:
        return {}
    pack = OwnPack(faces)
    classes = [*(cards.words for cards in pack.classes), *pack.deck.names]
    found = {"deck": rows_of(faces), "classes": list(dict.fromkeys(classes))}
    try:
        return found | {"unfit": list(_unfit(definition, pack))}
    except BadSetup:
        return found


def _unfit(definition: Mapping[Any, Any], pack: OwnPack) -> Iterator[Place]:
    """The places of the rules that name cards which this deck lacks."""
    design = family_of(definition).design

    def table(name: str) -> Mapping[Any, Any]:
        return found if isinstance(found := definition.get(name), Mapping) else {}

    for name in design.tables:
        for cards, says in table(name).items():
            try:
                pack.read(cards)
                if name == "cards":
                    read_effects(pack, says, None)
            except BadSetup:
                yield name, cards
    for key, setting in design.each_setting():
        if (isinstance(setting.kind, Text) and setting.kind.names_cards) or key == "tricks.order":
            name, within = place_of(key)
            try:
                if cards := table(name).get(within):
                    pack.read(cards)
            except BadSetup:
                yield name, within


def sheet_answer(data: bytes, answers: Mapping[str, str]) -> dict[str, Any]:
    """A spreadsheet as it was read. `deck` is null while anything has to be settled."""
    reading = Reading(data, answers)
    return {
        "deck": None if reading.refusal else rows_of(reading.cards),
        "faces": printed_faces(reading.cards),
        "columns": [asdict(column) for column in reading.columns],
        "rows": [asdict(row) for row in reading.rows.values()],
        "notes": reading.notes,
    }


def mistake_answer(mistake: Mistake, definition: Mapping[Any, Any]) -> dict[str, Any]:
    """`problem` is in a file's words. `said` and the cures' labels are in the form's."""
    try:
        labels = {key: s.label for key, s in family_of(definition).design.each_setting()}
    except BadSetup:
        labels = {}

    def name(place: Place) -> str:
        is_line = place[0] in ("cards", "values")
        return f"the line “{place[-1]}”" if is_line else f"“{labels.get(dotted(place), place[-1])}”"

    said = mistake.cause
    for words, ours in _FILE_WORDS.items():
        said = re.sub(words, ours, said)
    for key in labels:
        said = re.sub(rf"\b{re.escape(key)}\b", name(place_of(key)), said) if "." in key else said
    cures = [
        cure._asdict() | {"label": capital(_cure_words(cure, name(cure.place)))}
        for cure in mistake.cures
    ]
    return {"place": mistake.place, "problem": mistake.problem, "said": said, "cures": cures}


def _cure_words(cure: Cure, name: str) -> str:
    if isinstance(cure.value, bool):
        return f"switch {'on' if cure.value else 'off'} {name}"
    if cure.value == "":
        return f"clear {name}"
    value = json.dumps(cure.value, ensure_ascii=False)
    words = cure.words(lambda _: name)
    return words.replace(value, f"“{cure.value}”") if isinstance(cure.value, str) else words


def _family(family: Family) -> dict[str, Any]:
    design = family.design
    effects = [
        {
            "name": name,
            "label": str(fill(verb.label, count="…", cards="…")),
            "most": verb.most,
            "takes_cards": verb.takes_cards,
            "if_none": str(verb.if_none),
        }
        for name, verb in VERBS.items()
    ]
    return {
        "label": str(capital(family.label)),
        "about": family.about,
        "sections": [
            {
                "name": name,
                "label": part.label,
                "settings": [*map(_setting, part.settings.values())],
            }
            for name, part in design.sections.items()
        ],
        "effects": effects if "cards" in design.tables else [],
        "value": design.value.kind.to_dict(),
    }


def _setting(setting: Setting) -> dict[str, Any]:
    found = setting.kind.to_dict() | {"label": setting.label}
    if needs := setting.needs:
        found["only_if"] = {"place": place_of(needs.key), "values": needs.values}
    return found
