"""The games on offer, and their rules."""

from functools import lru_cache
from typing import Any

from fastapi import APIRouter, HTTPException, Request
from markdown_it import MarkdownIt

from dozen.bots.catalogue import LEVELS
from dozen.engine.errors import BadSetup
from dozen.engine.game import Game
from dozen.rulebook.lengths import typical_minutes
from dozen.rulebook.pages import rules_page
from dozen.web import limits
from dozen.web.pacing import PAUSES
from dozen.web.routes.common import Visitor, server_of

router = APIRouter(prefix="/api", tags=["Games"])

# A page may hold an inventor's text, so it gets no raw HTML and no images.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


@router.get("/games")
def list_games(request: Request) -> dict[str, Any]:
    """The games, bots, paces and limits of this server."""
    return {
        "games": [_described(game) for game in server_of(request).lobby.games.values()],
        "bots": [{"name": name, "level": level} for name, level in LEVELS.items()],
        "paces": list(PAUSES),
        "limits": {
            "name": limits.NAME_LENGTH,
            "chat": limits.CHAT_LENGTH,
            "words": limits.WORDS_LENGTH,
            "timer": [limits.SHORTEST_TIMER, limits.LONGEST_TIMER],
            "record": limits.RECORD_BYTES,
        },
    }


@router.get("/games/{game}/rules")
def game_rules(game: str, request: Request) -> dict[str, str]:
    """A game's rules page, as HTML that is safe to insert."""
    try:
        return rules_of(server_of(request).lobby.offered(game))
    except BadSetup as error:
        raise HTTPException(404, str(error)) from None


@router.get("/tables/{id}/rules")
def table_rules(visitor: Visitor) -> dict[str, str]:
    """The rules page of a table's game, which may be an invented one."""
    return rules_of(visitor.room.game)


@lru_cache(maxsize=256)
def _described(game: Game) -> dict[str, Any]:
    minutes = {"quick": typical_minutes(game, True), "full": typical_minutes(game, False)}
    return game.to_dict() | {"minutes": minutes}


def rules_of(game: Game) -> dict[str, str]:
    html = _MARKDOWN.render(rules_page(game))
    # The content security policy forbids the inline styles that align a table's columns.
    return {"title": game.title, "html": html.replace(' style="text-align:', ' data-align="')}
