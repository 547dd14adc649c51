"""The languages that Dozen speaks. Each is a folder here: see docs/developing/languages.md."""

from dozen.locale.shelf import add_folder, compiled, language, offered, page_words

__all__ = ["add_folder", "compiled", "language", "offered", "page_words"]
