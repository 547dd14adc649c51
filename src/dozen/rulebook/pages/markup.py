"""A page's Markdown as HTML that is safe to insert, with its cards pictured and no move text."""

import json
import re
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from dozen.engine.faces.printed import printed_faces
from dozen.engine.words import commas, say
from dozen.rulebook.pages.page import CARD_BACK, MARK, Page, closed_up

# What to type in a terminal stands in brackets that open with it: "draw a card (`draw`)".
_MOVE_TEXT = re.compile(r"\s?[(（]`[^)）]*[)）]")


def to_html(page: Page, text: str) -> str:
    html: str = _MARKDOWN.render(
        text if page.is_plain else closed_up(_MOVE_TEXT.sub("", text)), {"page": page}
    )
    # The content security policy forbids the inline styles that align a table's columns.
    return html.replace(' style="text-align:', ' data-align="')


def card_html(page: Page, name: str, face: str) -> str:
    """The element that the page's own script draws."""
    if name == CARD_BACK:
        return "<playing-card></playing-card>"
    data = {"deck": page.deck.style, "name": name, "face": face, "label": page.label(name)}
    if page.deck.faces:
        printed = printed_faces(page.deck.faces)[page.deck.numbers[name]]
        data["printed"] = json.dumps(printed, ensure_ascii=False)
    attributes = "".join(f' data-{key}="{escape(value)}"' for key, value in data.items())
    return f"<playing-card{attributes}></playing-card>"


def _pictured(page: Page, names: list[str], beside: bool) -> str:
    labels = [say("a card face down") if n == CARD_BACK else page.label(n) for n in names]
    spoken = page.words(commas(labels))
    face = "full" if beside and page.paper else "brief"
    cards = "".join(card_html(page, name, face) for name in names)
    classes = "pictured beside" if beside else "pictured"
    return f'<span class="{classes}" role="img" aria-label="{escape(spoken)}">{cards}</span>'


def _mark(state: StateInline, silent: bool) -> bool:
    """The Markdown rule for `[[7H 8H]]` and `[[!house rule]]`."""
    page: Page = state.env["page"]
    mark = MARK.match(state.src, state.pos, state.posMax)
    if not mark or not (mark[1] or page.cards_in(mark[2])):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = (
            f'<mark class="tag">{escape(mark[2])}</mark>'
            if mark[1]
            else _pictured(page, page.cards_in(mark[2]), beside=state.pos == 0)
        )
    state.pos = mark.end()
    return True


# A page may hold an inventor's text, so it gets no raw HTML and no images.
_MARKDOWN = MarkdownIt("commonmark", {"html": False})
_MARKDOWN.enable("table").disable("image").inline.ruler.before("link", "mark", _mark)
