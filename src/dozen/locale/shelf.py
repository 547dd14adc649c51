"""Finding a language by its code."""

from typing import Any

from dozen.engine.words import Language


def offered() -> list[dict[str, str]]:
    return [{"code": "en", "name": "English"}]


def language(code: str | None) -> Language | None:
    return None


def page_words(code: str) -> dict[str, Any] | None:
    return None
