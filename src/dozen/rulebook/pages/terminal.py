"""The rules page as plain Markdown, with what to type for each move and option."""

import re
from collections.abc import Mapping

from dozen.engine.game import Game, Setup
from dozen.engine.options import Option, Value
from dozen.engine.text.prose import plain_text
from dozen.engine.words import Language, commas, from_to, listed, say, say_as, sentences
from dozen.rulebook.pages.page import CARD_BACK, MARK, Page, closed_up

_CHOICES_LISTED = 6
_PICTURE_BESIDE_A_LINE = re.compile(r"^- \[\[[^\]]+\]\] ", re.MULTILINE)


def rules_page(
    game: Game,
    setup: Setup | None = None,
    any_players: bool = False,
    language: Language | None = None,
) -> str:
    """The written rules, followed by the game's options and its inventor."""
    any_players = any_players or setup is None
    page = Page(setup or game.setup(), any_players=any_players, language=language)
    sections = page.sections | {say_as("heading", "Options"): _options(page)} | page.credit()
    if page.is_plain:
        return f"{page.opening}\n\n{page.joined(sections)}\n"
    text = f"{page.opening.strip()}\n\n*{page.about()}*\n\n{page.joined(sections)}\n"
    text = MARK.sub(lambda mark: _in_words(page, mark), _PICTURE_BESIDE_A_LINE.sub("- ", text))
    return closed_up(text.replace(" （", "（"))  # a full-width bracket has its space built in


def _in_words(page: Page, mark: re.Match[str]) -> str:
    if mark[1]:
        # Translators: "(house rule)" in italics. Full-width brackets go outside the stars.
        return page.words(say("*({tag})*", tag=mark[2]))
    labels = [page.label(name) for name in page.cards_in(mark[2]) if name != CARD_BACK]
    cards = " ".join(labels) if page.deck.style == "standard" else page.words(commas(labels))
    return cards or mark[0]


def _options(page: Page) -> str:
    game = page.game
    rows = [page.words(say("| Option | Default | Values | Meaning |")), "|---|---|---|---|"]
    for option in game.options:
        cells = f"`{option.name}`", _shown(option.default), _values(option), page.plain(option.help)
        rows.append(f"| {' | '.join(map(page.words, cells))} |")
    changed = {o.name: page.setup.options[o.name] for o in game.options if page.is_changed(o)}
    players, usual = game.player_range, game.default_players
    summary = sentences(
        say("For {range} players, usually {usual}.", range=players, usual=usual)
        if len(game.players) > 1
        else say("For {range} players.", range=players),
        say("A quick game sets {settings}.", settings=_settings(game.quick)) if game.quick else "",
        say("This table sets {settings}.", settings=_settings(changed)) if changed else "",
    )
    return page.words(summary) + "\n\n" + "\n".join(rows)


def _settings(values: Mapping[str, Value]) -> str:
    return listed(
        [
            say_as("a setting", "`{name}` to {value}", name=name, value=_shown(value))
            for name, value in values.items()
        ]
    )


def _values(option: Option) -> str:
    """What one types, so the words for on, off and nobody are the same in every language."""
    if option.kind == "flag":
        return say("on, off (needs `{other}`)", other=option.needs) if option.needs else "on, off"
    if option.kind == "number":
        return from_to(option.low, option.high)
    if option.kind == "seat":
        # Translators: "nobody" is typed, so it stays, as do "on" and "off".
        return say("nobody, or a seat from 0")
    if len(option.choices) <= _CHOICES_LISTED:
        return plain_text(", ".join(option.choices))
    return plain_text(f"{option.choices[0]}, {option.choices[1]} … {option.choices[-1]}")


def _shown(value: Value) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "nobody" if value is None else plain_text(str(value))
