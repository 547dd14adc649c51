"""The rules page for a browser: a summary that fits one screen, and the full rules under it."""

from html import escape
from typing import Any

from dozen.engine.game import Setup
from dozen.engine.options import MAX_MOVES, Option
from dozen.engine.text.prose import plain_text
from dozen.engine.words import Language, capital, say, say_as
from dozen.rulebook.pages.markup import to_html
from dozen.rulebook.pages.page import SUMMARY, Page


def rules_answer(
    setup: Setup, any_players: bool = False, language: Language | None = None
) -> dict[str, Any]:
    page = Page(setup, any_players=any_players, language=language)
    return {"title": page.title, "html": summary(page) + full_rules(page)}


def summary(page: Page) -> str:
    """The title, the idea and the short rules. A plain page has none."""
    if page.is_plain:
        return ""
    idea = page.opening.partition("\n")[2]
    about = to_html(page, page.about()).replace("<p>", '<p class="for-whom">')
    short = to_html(page, f"{idea}\n\n{page.sections.get(SUMMARY, '')}")
    return f'<h1>{escape(page.title)}</h1>\n<section class="in-short">{about}{short}</section>\n'


def full_rules(page: Page) -> str:
    sections = {heading: words for heading, words in page.sections.items() if heading != SUMMARY}
    text = page.joined(sections | _own_cards(page) | _house_rules(page) | page.credit())
    return to_html(page, f"{page.opening}\n\n{text}" if page.is_plain else text)


def _own_cards(page: Page) -> dict[str, str]:
    """A game with its own deck and no written rules at least says what its cards are."""
    if page.sections or not page.deck.faces:
        return {}
    rows = [
        f"| {plain_text(face.symbol)} {plain_text(face.name)} | {face.copies} "
        f"| {plain_text(face.text)} |"
        for face in page.deck.faces
    ]
    head = page.words(say("| Card | Copies | It says |"))
    return {say_as("heading", "The cards"): "\n".join([head, "|---|---|---|", *rows])}


def _house_rules(page: Page) -> dict[str, str]:
    """What can be changed and how it stands here, which is all that a plain page can say of it."""
    rows = [
        f"| {page.plain(option.help)} "
        f"| {page.plain(_in_words(page, option))}{page.tags(option.name)} |"
        for option in page.game.options
        if page.tag_of(option) or not (page.paper or option == MAX_MOVES)
    ]
    table = "\n".join([page.words(say("| What can be changed | Here |")), "|---|---|", *rows])
    return {say_as("heading", "House rules"): table} if rows else {}


def _in_words(page: Page, option: Option) -> str:
    value = page.setup.options[option.name]
    if option.among_people and not (value or page.players):
        return say("On if there are no bots")
    if isinstance(value, bool):
        return say_as("option", "On") if value else say_as("option", "Off")
    if option.kind == "seat":
        if value is not None:
            return say("Seat {number}", number=int(value) + 1)
        is_by_name = option.namesake and not page.players
        return say_as("which seat", "By name") if is_by_name else say_as("which seat", "Nobody")
    if value in page.deck.numbers:
        return page.label(str(value))
    if option.labels:
        return capital(option.labels[option.choices.index(str(value))])
    return str(value).replace("_", " ").capitalize()
