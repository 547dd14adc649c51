"""A game's definition, read key by key into the one form that everything else works from."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, TypeVar

from dozen.engine import Option, bits, standard_deck
from dozen.engine.errors import BadSetup, suggest
from dozen.gamefile.language.keys import by_key, plain_key
from dozen.gamefile.language.mistakes import Cure, Mistake, at, place_of
from dozen.gamefile.language.own_cards import read_deck, rows_of
from dozen.gamefile.language.packs import OwnPack, Pack
from dozen.gamefile.language.phrases import Cards, read_cards
from dozen.gamefile.language.settings import (
    LARGEST_HAND,
    MOST_ROUNDS,
    TOP,
    Section,
    Setting,
    Text,
    read_numbers,
)

VERSION = 3
FORMAT = Setting("Version", Option.number("version", 2, 1, 1_000_000, ""))
MOST_LINES = 60  # of [values]; and of [cards], where every effect counts as a line
NO_CARDS = Cards("", 0)

T = TypeVar("T")


class Line(NamedTuple):
    """A line under [cards] or [values]. `place` has its key as the author typed it."""

    place: tuple[str, str]
    cards: Cards
    says: Any


class Design:
    """Each key is checked by itself here; a family's contradictions check them together."""

    family: ClassVar[str]
    sections: ClassVar[dict[str, Section]]
    value: ClassVar[Setting]
    tables: ClassVar[tuple[str, ...]] = ("values",)
    """The sections whose keys name cards."""

    def __init__(self, definition: Mapping[Any, Any]) -> None:
        known = ["version", "family", *self.sections[TOP].settings, "deck"]
        known += [*filter(None, self.sections), *self.tables]
        self._top = by_key((), definition, known, self._hint)
        self.settings = {name: self._section(name) for name in self.sections}
        """By section and key, with every default filled in."""
        self.pack = self._pack()
        self.deck, self.in_deck = self.pack.deck, self.pack.in_deck
        self.named: dict[str, Cards] = {}
        """By dotted key, the cards that a setting names."""
        for key, setting in self.each_setting():
            if isinstance(setting.kind, Text) and setting.kind.names_cards:
                self.named[key] = self._named(key)
        with at("deal", "by_round"):
            self.by_round = read_numbers(self["deal.by_round"], 1, LARGEST_HAND, MOST_ROUNDS)
        self.values = self.lines("values", self._read_value)

    def __getitem__(self, key: str) -> Any:
        """A setting by its dotted key, such as "deal.cards"."""
        name, _, key = key.rpartition(".")
        return self.settings[name][key]

    @classmethod
    def each_setting(cls) -> Iterator[tuple[str, Setting]]:
        for name, section in cls.sections.items():
            for key, setting in section.settings.items():
                yield f"{name}.{key}".lstrip("."), setting

    @cached_property
    def worth(self) -> list[int]:
        """For each card, its points."""
        claims = [(line, line.says) for line in self.values]
        found = [self.narrowest(card, claims) for card in range(len(self.deck.names))]
        return [self.usual_value(card) if said is None else said for card, said in enumerate(found)]

    def members(self, key: str) -> int:
        """The set of the deck's cards that a setting names."""
        return self.named[key].members & self.in_deck

    def usual_value(self, card: int) -> int:
        return 0

    def narrowest(self, card: int, claims: list[tuple[Line, T]]) -> T | None:
        """Where lines differ about a card, the one that names the fewest cards holds."""
        claims = [claim for claim in claims if bits.has(claim[0].cards.members, card)]
        if not claims:
            return None
        best, said = min(claims, key=lambda claim: claim[0].cards.members.bit_count())
        for line, other in claims:
            if other != said and line.cards.members.bit_count() == best.cards.members.bit_count():
                name = self.pack.card_words(card)
                cause = f"This and {best.cards.words!r} disagree about the {name}."
                raise Mistake(line.place, cause, Cure(line.place), Cure(best.place))
        return said

    def version(self) -> int:
        """The oldest version of the format that can say this game."""
        return 3 if any(face.colour for face in self.deck.faces) else 2

    def definition(self) -> dict[str, Any]:
        """Plain data that reads back as an equal design. It has later keys only if used."""
        version = self.version()
        found: dict[str, Any] = {"version": version}
        found |= {"family": self.family} if version > 1 else {}
        found |= self.settings[TOP]
        found |= {"deck": rows_of(self.deck.faces)} if self.deck.faces else {}
        for key, setting in self.each_setting():
            if "." in key and (setting.since == 1 or self[key] != setting.kind.default):
                found.setdefault(place_of(key)[0], {})[setting.kind.name] = self[key]
        return found | {"values": {line.cards.words: line.says for line in self.values}}

    def lines(self, name: str, read: Callable[[object, Any], Any]) -> list[Line]:
        """`read` is given a line's value, and what an earlier line said of the very same cards."""
        table = self._table(name)
        check_lines(name, len(table))
        lines: dict[int, Line] = {}
        for key, value in table.items():
            with at(name, str(key)):
                cards = self._line_cards(key)
                earlier = lines[cards.members].says if cards.members in lines else None
                lines[cards.members] = Line((name, key), cards, read(value, earlier))
        # In the order of the cards, so that no game depends on the order of a JSON object's keys.
        return [lines[members] for members in sorted(lines)]

    def _line_cards(self, key: object) -> Cards:
        try:
            return self.pack.read(key)
        except BadSetup:
            if any(plain_key(key) in each.settings for each in self.sections.values()):
                raise BadSetup(f"It names no cards. {self._hint(plain_key(key), ())}") from None
            raise

    def _pack(self) -> Pack:
        if faces := read_deck(self._top.get("deck", [])):
            return OwnPack(faces, FORMAT.read(self._top.get("version", 2)) not in (1, 2))
        with at("deal", "without"):
            left_out = read_cards(self["deal.without"]).members if self["deal.without"] else 0
        return Pack(standard_deck(self["deal.decks"], self["deal.jokers"], left_out))

    def _named(self, key: str) -> Cards:
        if not self[key] or (key == "deal.without" and self.deck.faces):
            return NO_CARDS
        name, setting = place_of(key)
        with at(name, setting):
            cards = self.pack.read(self[key])
        self.settings[name][setting] = cards.words
        return cards

    def _hint(self, key: str, known: Collection[str]) -> str:
        for name, section in self.sections.items():
            if key in section.settings:
                return f"Move it under [{name}]." if name else "Move it above the first [section]."
        if key in ("version", "family", "deck"):
            return "Move it above the first [section]."
        with suppress(BadSetup):
            read_cards(key)
            return f"It names cards, so move it under [{'] or ['.join(self.tables)}]."
        return suggest(key, known)

    def _table(self, name: str) -> Mapping[Any, Any]:
        table = self._top.get(name, {})
        if isinstance(table, Mapping):
            return table
        keys = self.sections[name].settings if name in self.sections else ["a line for each class"]
        advice = f"Write [{name}] on a line, and under it: {', '.join(keys)}."
        raise Mistake((name,), f"It is a section. {advice}")

    def _section(self, name: str) -> dict[str, Any]:
        within, settings = ((name,) if name else ()), self.sections[name].settings
        given = by_key(within, self._table(name), settings, self._hint) if name else self._top
        found = {}
        for key, setting in settings.items():
            with at(*within, key):
                found[key] = setting.read(given.get(key, setting.kind.default))
        return found

    def _read_value(self, given: object, earlier: object) -> object:
        value = self.value.read(given)
        if earlier is not None and earlier != value:
            raise BadSetup(f"An earlier line makes the same cards worth {earlier}. Keep one.")
        return value


def check_lines(name: str, count: int) -> None:
    if count > MOST_LINES:
        raise Mistake((name,), f"It has {count} rules, and {MOST_LINES} is the most.")
