"""What to print for a game with real cards: an aid, the rules, a score sheet and its own deck."""

import re
from collections.abc import Mapping
from html import escape
from typing import Any

from dozen.engine.game import Game, Setup
from dozen.engine.words import Language, decimal, n_cards, say, say_as, say_n, translated
from dozen.rulebook.pages.markup import card_html, to_html
from dozen.rulebook.pages.page import Page
from dozen.rulebook.pages.screen import full_rules, summary

# Eight poker cards on their sides leave a printer its margins on both A4 and Letter. Nine don't.
ACROSS, DOWN = 2, 4
CARD_MM = 88.9, 63.5
MARK_MM = 4
_LINES_A_PAGE = 30
_USUAL_ROWS = [say("Round {number}", number=number) for number in range(1, 23)]


def print_answer(
    setup: Setup, any_players: bool = False, language: Language | None = None
) -> dict[str, Any]:
    """The parts, each as HTML that is safe to insert, for `css/printout.css` to lay out."""
    page = Page(setup, any_players=any_players, paper=True, language=language)
    parts = [
        ("aid", say("Player aid"), say("One page, to keep beside you"), _aid(page)),
        ("rules", say("Full rules"), say("With an example"), _rules(page)),
        ("scores", say("Score sheet"), say("To fill in as you play"), _score_sheet(page)),
        ("deck", say("The deck"), _deck_note(page), _deck(page)),
    ]
    keys = "name", "label", "note", "html"
    found = [dict(zip(keys, part, strict=True)) for part in parts if part[-1]]
    return translated({"title": page.title, "parts": found}, language)


def setup_for_people(game: Game, players: int | None, options: Mapping[str, object]) -> Setup:
    """Nobody deals real cards to a bot, so the rules for people are on unless switched off."""
    asked = {name.strip().casefold().replace("-", "_") for name in options}
    unasked = [o.name for o in game.options if o.among_people and o.name not in asked]
    return game.setup(players, {**dict.fromkeys(unasked, True), **options})


def _aid(page: Page) -> str:
    if page.is_plain:
        return ""
    sections = (page.joined({h: page.sections[h]}) for h in page.source.aid if h in page.sections)
    boxes = "".join(f"<section>{to_html(page, section)}</section>" for section in sections)
    return _leaf("aid", f'{summary(page)}<div class="two-columns">{boxes}</div>')


def _rules(page: Page) -> str:
    head = "" if page.is_plain else to_html(page, f"{page.opening}\n\n*{page.about()}*")
    return _leaf("rules", f'{head}<div class="two-columns">{full_rules(page)}</div>')


def _score_sheet(page: Page) -> str:
    """The page's own section gives the rows as a list, and a note above them."""
    row = re.compile(r"^- (.*)$", re.MULTILINE)
    labels = row.findall(page.score_sheet) or list(map(page.words, _USUAL_ROWS))
    blanks = "<td></td>" * (page.players or page.game.players[-1])
    rows = "".join(f'<tr><th scope="row">{escape(label)}</th>{blanks}</tr>' for label in labels)
    name = escape(page.words(say_as("a player's", "Name")))
    table = f'<table><thead><tr><th scope="row">{name}</th>{blanks}</tr></thead>{rows}</table>'
    games = max(1, _LINES_A_PAGE // (len(labels) + 2))
    note = to_html(page, row.sub("", page.score_sheet))
    heading = escape(page.words(say("{title}: scores", title=page.title)))
    return _leaf("score-sheet", f"<h1>{heading}</h1>{note}{table * games}")


def _pages_of_cards(page: Page) -> list[list[str]]:
    """None for a game that is played with standard cards."""
    deck, size = page.deck, ACROSS * DOWN
    names = [] if deck.style == "standard" else [deck.names[card] for card in deck.cards]
    return [names[start : start + size] for start in range(0, len(names), size)]


def _deck_note(page: Page) -> str:
    return say_n(
        "{cards} on {n} page. Use stiff card, one side only, at 100%",
        "{cards} on {n} pages. Use stiff card, one side only, at 100%",
        cards=n_cards(len(page.deck.cards)),
        n=len(_pages_of_cards(page)),
    )


def _deck(page: Page) -> str:
    pages = _pages_of_cards(page)
    leaves = []
    for number, names in enumerate(pages, 1):
        cards = "".join(f"<div>{card_html(page, name, 'full')}</div>" for name in names)
        caption = say(
            "{title}, {number} of {pages}. Print at 100%: "
            "a card is {width} by {height} mm (2½ by 3½ inches).",
            title=page.title,
            number=number,
            pages=len(pages),
            width=decimal(CARD_MM[1]),
            height=decimal(CARD_MM[0]),
        )
        leaves.append(
            f'<section class="cut-out"><div class="faces">{cards}</div>'
            f"{_cut_marks()}<p>{escape(page.words(caption))}</p></section>"
        )
    return "".join(leaves)


def _cut_marks() -> str:
    """Ticks round the edge, in millimetres, and a cross where four cards meet."""
    width, height = ACROSS * CARD_MM[0], DOWN * CARD_MM[1]
    xs = [column * CARD_MM[0] for column in range(ACROSS + 1)]
    ys = [row * CARD_MM[1] for row in range(DOWN + 1)]
    strokes = [f"M{x:g} {y:g}v{MARK_MM}" for x in xs for y in (-MARK_MM, height)]
    strokes += [f"M{x:g} {y:g}h{MARK_MM}" for y in ys for x in (-MARK_MM, width)]
    strokes += [f"M{x - 1:g} {y:g}h2m-1 -1v2" for x in xs for y in ys]
    box = f"{-MARK_MM} {-MARK_MM} {width + 2 * MARK_MM:g} {height + 2 * MARK_MM:g}"
    return f'<svg class="cut-marks" viewBox="{box}"><path d="{"".join(strokes)}"/></svg>'


def _leaf(kind: str, html: str) -> str:
    return f'<section class="prose {kind}">{html}</section>'
