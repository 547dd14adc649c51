"""From a definition to a `Game`."""

import json
import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

from dozen.engine import Game, Option, Setup
from dozen.engine.errors import BadSetup, quote
from dozen.engine.notation import fold
from dozen.gamefile.eights.family import EIGHTS
from dozen.gamefile.language.contradictions import in_any_family
from dozen.gamefile.language.design import FORMAT, VERSION, Design
from dozen.gamefile.language.family import Family
from dozen.gamefile.language.keys import cured, plain_key, typed_key
from dozen.gamefile.language.mistakes import Cure, Mistake, UnknownKey, at
from dozen.gamefile.language.settings import Setting
from dozen.gamefile.tricks.family import TRICKS

FAMILIES = {family.design.family: family for family in (EIGHTS, TRICKS)}
_FAMILY = Setting("Family", Option.choice("family", "eights", tuple(FAMILIES), ""))
# Keeps the file that Dozen writes within the size that it reads. Standard cards can't reach it.
LARGEST_DEFINITION = 40 * 1024
_USUAL_PLAYERS = 4
_COVER_CARDS = 3


def make_game(given: Any) -> Game:
    design = read_design(given)
    if mistakes := _contradictions(design):
        cures = [cure for cure in mistakes[0].cures if _works(given, cure, mistakes[1:])]
        raise Mistake(mistakes[0].place, mistakes[0].cause, *cures)
    family = FAMILIES[design.family]
    fields: dict[str, Any] = {"players": range(design["players.min"], design["players.max"] + 1)}
    fields |= family.game(design)
    cover = dict.fromkeys([*fields.pop("cover"), *reversed(design.deck.cards)])
    definition = design.definition()
    if len(json.dumps(definition, ensure_ascii=False).encode()) > LARGEST_DEFINITION:
        cause = f"Spelled out, the rules and the cards run past {LARGEST_DEFINITION >> 10} KiB."
        raise Mistake(("deck",), f"{cause} Shorten the cards' words.")
    game = Game(
        # The prefix keeps a file from passing for an installed game.
        id=f"homemade-{slug(design['title'])}",
        title=design["title"],
        pitch=design["pitch"] or family.usual_pitch,
        inventor=design["author"],
        default_players=min(fields["players"], key=lambda count: abs(count - _USUAL_PLAYERS)),
        cover=tuple(design.deck.names[card] for card in cover)[:_COVER_CARDS],
        definition=definition,
        page=write_page,
        **fields,
    )
    if design.deck.faces:
        _check_move_texts(game)
    return game


def read_design(definition: object) -> Design:
    if not isinstance(definition, Mapping):
        raise BadSetup(f"A game's definition maps keys to values; {quote(definition)} does not.")
    # First of all, since a newer file may well hold keys that this Dozen has never met.
    if (version := _read(definition, FORMAT)) > VERSION:
        cause = f"It is {version}, newer than this Dozen's {VERSION}. Upgrade Dozen."
        raise Mistake(("version",), cause)
    own = family_of(definition).design
    try:
        return own(definition)
    except UnknownKey as unknown:
        key = ".".join(map(plain_key, unknown.place))
        for other, family in FAMILIES.items():
            design = family.design
            if key and key in (*design.sections, *design.tables, *dict(design.each_setting())):
                cause = f'Only a game with family = "{other}" has this key.'
                raise Mistake(unknown.place, cause) from None
        raise


def family_of(definition: Mapping[Any, Any]) -> Family:
    return FAMILIES[_read(definition, _FAMILY)]


def write_page(setup: Setup, tags: Callable[..., str]) -> str:
    """`tags` gives the tags for a sentence that depends on the options named."""
    design = read_design(setup.game.definition)
    tag = tags(*(name for name in ("target", "rounds") if name in setup.options))
    return FAMILIES[design.family].page(design, setup, tag)


def slug(title: str) -> str:
    plain = unicodedata.normalize("NFKD", title.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", ""))) or "game"


def _read(definition: Mapping[Any, Any], setting: Setting) -> Any:
    with at(setting.kind.name):
        key = typed_key(definition, setting.kind.name)
        return setting.read(definition.get(key, setting.kind.default))


def _contradictions(design: Design) -> list[Mistake]:
    found = list(in_any_family(design))
    try:
        for mistake in FAMILIES[design.family].contradictions(design):
            found.append(mistake)
    except Mistake as disagreement:  # between two lines, which leaves a card with no meaning
        found.append(disagreement)
    return found


def _check_move_texts(game: Game) -> None:
    """A card's name is also the move that plays it, so a card called "Pass" could not be played."""
    seen: dict[str, str] = {}
    for text in game.rules(game.setup(game.players[0])).texts:
        if fold(text) in seen:
            cause = f"At the table, {seen[fold(text)]!r} would mean two moves."
            raise Mistake(("deck",), f"{cause} Give that card or suit another name.")
        seen[fold(text)] = text


def _works(given: Mapping[Any, Any], cure: Cure, others: list[Mistake]) -> bool:
    """Whether the cure leaves no mistake but the `others` that were there already."""
    try:
        left = _contradictions(read_design(cured(given, cure)))
    except BadSetup:
        return False
    return {(m.place, m.cause) for m in left} <= {(m.place, m.cause) for m in others}
