"""A rules page written out for one choice of players and options.

It is Markdown with two additions: `[[7H 8H]]` pictures cards, and `[[!house rule]]` is a tag.
"""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any

from dozen import locale
from dozen.engine.cards import Deck
from dozen.engine.errors import BadSetup
from dozen.engine.game import Setup
from dozen.engine.options import Option
from dozen.engine.text.prose import plain_text, plural
from dozen.engine.words import (
    Language,
    either,
    from_to,
    say,
    say_as,
    say_n,
    sentences,
    translated,
    written,
)
from dozen.locale.passages import reworded
from dozen.rulebook.pages.source import source_of
from dozen.rulebook.python_files import bring_words

SUMMARY = "In short"
SCORE_SHEET = "Score sheet"
HOUSE_RULE = say_as("tag", "house rule")
QUICK_GAME = say_as("tag", "quick game")
CARD_BACK = "?"
MARK = re.compile(r"\[\[(!?)([^\[\]\n]+)\]\]")
# A line break inside a paragraph, after a full-width mark and before more Chinese.
_WIDE_BREAK = re.compile(r"(?<=[\u3001-\u303f\uff01-\uff60])\n *(?=[*“\d]*[\u4e00-\u9fff])")


class Page:
    """On `paper` it leaves out what only a screen does. Sections go by their English headings."""

    def __init__(
        self,
        setup: Setup,
        *,
        any_players: bool = False,
        paper: bool = False,
        language: Language | None = None,
    ) -> None:
        self.setup = setup
        self.game = game = setup.game
        self.players = None if any_players else setup.players
        self.paper = paper
        if language:  # a worker process has not yet met the game
            bring_words(game)
        self.language = language and locale.language(language.code)
        self.title = self.words(game.title)
        self.source = source_of(game)
        self.is_plain = not self.source.is_template and not callable(game.page)
        english = self._parts(self._written(None))
        parts = self._translated_parts(english) if language else english
        self.opening: str = parts[0]
        self.headings = dict(zip(english[1::2], parts[1::2], strict=True))
        self.sections = {
            heading: words.strip()
            for heading, words in zip(english[1::2], parts[2::2], strict=True)
        }
        self.score_sheet = self.sections.pop(SCORE_SHEET, "")

    def words(self, message: str) -> str:
        return translated(message, self.language)

    def plain(self, message: str) -> str:
        """Words that Markdown shows as they are."""
        return plain_text(self.words(message))

    def joined(self, sections: dict[str, str]) -> str:
        return "\n\n".join(
            f"## {self.headings.get(heading) or self.words(heading)}\n\n{words}"
            for heading, words in sections.items()
        )

    @cached_property
    def deck(self) -> Deck:
        deck: Deck = self.game.rules(self.setup).deck
        return deck

    def label(self, name: str) -> str:
        return self.words(self.deck.labels[self.deck.numbers[name]])

    def cards_in(self, mark: str) -> list[str]:
        """The cards that a mark names, or none if it is only text in brackets."""
        names = [mark] if mark in self.deck.names else mark.split()
        return names if {*names} <= {*self.deck.names, CARD_BACK} else []

    def is_changed(self, option: Option) -> bool:
        return self.setup.options[option.name] != option.default_for(self.setup.players)

    def tag_of(self, option: Option) -> str:
        """What to call this table's value. Rules that follow who is seated are the game's own."""
        if not self.is_changed(option) or option.among_people or option.namesake:
            return ""
        is_quick = (option.name, self.setup.options[option.name]) in self.game.quick.items()
        return QUICK_GAME if is_quick else HOUSE_RULE

    def tags(self, *names: str) -> str:
        """The tags to put after a sentence that depends on these options."""
        options = {option.name: option for option in self.game.options}
        tags = dict.fromkeys(self.tag_of(options[name]) for name in names)
        return "".join(f" [[!{self.words(tag)}]]" for tag in tags if tag)

    def about(self) -> str:
        """One line on whom the page is for, and how it differs from the usual game."""
        tags = [self.tag_of(option) for option in self.game.options]
        house_rules = tags.count(HOUSE_RULE)
        best = self.source.best_with
        if self.players:
            players = say_n("For {n} players", "For {n} players", n=self.players)
        elif best and len(self.game.players) > 1:
            players = say(
                "For {range} players, best with {best}",
                range=self.game.player_range,
                best=from_to(best[0], best[1]),
            )
        else:
            players = say("For {range} players", range=self.game.player_range)
        names = either([self.plain(written(name)) for name in self.source.also_called])
        marked = say_n(
            "{n} house rule, marked below", "{n} house rules, marked below", n=house_rules
        )
        parts = [
            players,
            say("Quick game") if QUICK_GAME in tags else "",
            marked if house_rules else "",
            say("Also called {names}", names=names) if names else "",
        ]
        return " · ".join(map(self.words, filter(None, parts)))

    def credit(self) -> dict[str, str]:
        """The last section, if the game has an inventor."""
        game = self.game
        credit = say(
            "{title} was invented by {inventor}.",
            title=self.plain(game.title),
            inventor=self.plain(game.inventor),
        )
        if game.rules.__module__.startswith("dozen.catalogue."):
            ours = say("This version and its rulings are Dozen's own, and carry no endorsement.")
            credit = sentences(credit, ours)
        return {say_as("heading", "Credit"): self.words(credit)} if game.inventor else {}

    def _parts(self, text: str) -> list[str]:
        """The opening, and then each heading and its section."""
        return [text.strip()] if self.is_plain else re.split(r"(?m)^## (.+)\n", text.strip())

    def _translated_parts(self, english: list[str]) -> list[str]:
        """A translation that breaks the page leaves it in English."""
        try:
            parts = self._parts(self._written(self.language))
        except BadSetup:
            return english
        return parts if len(parts) == len(english) else english

    def _written(self, language: Language | None) -> str:
        game, text = self.game, self.source.text
        if callable(game.page):
            return translated(game.page(self.setup, self.tags), language)
        if not text:
            return f"# {self.plain(game.title)}\n\n{self.plain(game.pitch)}"
        if language:
            text = reworded(text, lambda passage: language.text(written(passage)))
            text = text.replace(f"# {game.title}\n", f"# {self.plain(game.title)}\n", 1)
        if not self.source.is_template:
            return text
        known = {
            "players": self.players,
            "version": self.setup.version,
            "paper": self.paper,
            "seated": self.players is not None and not self.paper,
            "house": self.tags,
            "card": self.label,
            "count": self._count,
            "rows": _rows,
        }
        try:
            return _template(text)(self.setup.options | known)
        except Exception as error:  # a plug-in's template can fail in any way at all
            cause = f"{type(error).__name__}: {error}"
            raise BadSetup(f"{game.title}'s rules page has a mistake. {cause}") from None

    def _count(self, count: int, noun: str = "card", *more: str) -> str:
        """A translation gives the noun in each of its plural forms."""
        if more and self.language:
            return f"{count} {(noun, *more)[self.language.plural(count)]}"
        return plural(count, noun)


def closed_up(text: str) -> str:
    """Markdown shows a line break as a space, and Chinese has none between sentences."""
    return _WIDE_BREAK.sub("", text)


def _rows(word: str, count: int) -> str:
    """The number follows the word, unless a `%d` gives it another place."""
    pattern = word if "%d" in word else f"{word} %d"
    return "\n".join(f"- {pattern.replace('%d', str(n + 1))}" for n in range(count))


@lru_cache(maxsize=128)
def _template(text: str) -> Callable[[dict[str, Any]], str]:
    """Only an installed game's own page comes here, never the words in a game file.

    The sandbox is for its translations, which more people write than read.
    """
    from jinja2 import StrictUndefined
    from jinja2.sandbox import SandboxedEnvironment

    jinja = SandboxedEnvironment(trim_blocks=True, undefined=StrictUndefined)
    return jinja.from_string(text).render
