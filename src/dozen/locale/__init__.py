"""The languages that Dozen speaks. Each is a folder here, which docs/languages.md describes."""

from dozen.locale.shelf import language, offered, page_words

__all__ = ["language", "offered", "page_words"]
