"""A rules page written out for one choice of players and options.

It is Markdown with two additions: `[[7H 8H]]` pictures cards, and `[[!house rule]]` is a tag.
"""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any

from dozen.engine.cards import Deck
from dozen.engine.errors import BadSetup
from dozen.engine.game import Setup
from dozen.engine.options import Option
from dozen.engine.text.log_entries import plural
from dozen.engine.text.prose import plain_text
from dozen.rulebook.pages.source import source_of

SUMMARY = "In short"
SCORE_SHEET = "Score sheet"
HOUSE_RULE = "house rule"
QUICK_GAME = "quick game"
CARD_BACK = "?"
MARK = re.compile(r"\[\[(!?)([^\[\]\n]+)\]\]")


class Page:
    """On `paper` it leaves out what only a screen does."""

    def __init__(self, setup: Setup, *, any_players: bool = False, paper: bool = False) -> None:
        self.setup = setup
        self.game = game = setup.game
        self.players = None if any_players else setup.players
        self.paper = paper
        self.source = source_of(game)
        self.is_plain = not self.source.is_template and not callable(game.page)
        text = self._written().strip()
        parts = [text] if self.is_plain else re.split(r"(?m)^## (.+)\n", text)
        self.opening: str = parts.pop(0)
        self.sections = {
            heading: words.strip() for heading, words in zip(parts[::2], parts[1::2], strict=True)
        }
        self.score_sheet = self.sections.pop(SCORE_SHEET, "")

    @cached_property
    def deck(self) -> Deck:
        deck: Deck = self.game.rules(self.setup).deck
        return deck

    def label(self, name: str) -> str:
        return self.deck.labels[self.deck.numbers[name]]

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
        return "".join(f" [[!{tag}]]" for tag in tags if tag)

    def about(self) -> str:
        """One line on whom the page is for, and how it differs from the usual game."""
        tags = [self.tag_of(option) for option in self.game.options]
        house_rules = tags.count(HOUSE_RULE)
        players = f"For {self.players or self.game.player_range} players"
        best = self.source.best_with
        if best and not self.players and len(self.game.players) > 1:
            players += f", best with {' to '.join(map(str, dict.fromkeys(best)))}"
        names = " or ".join(map(plain_text, self.source.also_called))
        parts = [
            players,
            "Quick game" if QUICK_GAME in tags else "",
            f"{plural(house_rules, HOUSE_RULE)}, marked below" if house_rules else "",
            f"Also called {names}" if names else "",
        ]
        return " · ".join(filter(None, parts))

    def credit(self) -> dict[str, str]:
        """The last section, if the game has an inventor."""
        game = self.game
        credit = f"{plain_text(game.title)} was invented by {plain_text(game.inventor)}."
        if game.rules.__module__.startswith("dozen.catalogue."):
            credit += " This version and its rulings are Dozen's own, and carry no endorsement."
        return {"Credit": credit} if game.inventor else {}

    def _written(self) -> str:
        if callable(self.game.page):
            return self.game.page(self.setup, self.tags)
        if not self.source.is_template:
            return self.source.text
        known = {
            "players": self.players,
            "version": self.setup.version,
            "paper": self.paper,
            "seated": self.players is not None and not self.paper,
            "house": self.tags,
            "card": self.label,
            "count": plural,
            "rows": lambda word, count: "\n".join(f"- {word} {n + 1}" for n in range(count)),
        }
        try:
            return _template(self.source.text)(self.setup.options | known)
        except Exception as error:  # a plug-in's template can fail in any way at all
            cause = f"{type(error).__name__}: {error}"
            raise BadSetup(f"{self.game.title}'s rules page has a mistake. {cause}") from None


def joined(sections: dict[str, str]) -> str:
    return "\n\n".join(f"## {heading}\n\n{words}" for heading, words in sections.items())


@lru_cache(maxsize=64)
def _template(text: str) -> Callable[[dict[str, Any]], str]:
    """Only an installed game's own page comes here, never the words in a game file."""
    from jinja2 import Environment, StrictUndefined

    return Environment(trim_blocks=True, undefined=StrictUndefined).from_string(text).render
