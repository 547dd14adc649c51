"""Words as every front end prints them."""

import re

# Controls, line breaks, marks that reorder a line, and what UTF-8 or XML can't hold.
_STEERING = re.compile(r"[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#]")
_LIST_MARK = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))(.)")


def harmless(text: str) -> str:
    """One line that can't steer a terminal. Joiners stay: emoji and Persian words need them."""
    return _STEERING.sub(" ", text)


def plain_text(words: str) -> str:
    """Words that Markdown shows as they are."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(words.split()))
    return _LIST_MARK.sub(r"\1\\\2", escaped)


def plural(count: int, noun: str = "card") -> str:
    """For what is only ever in English, such as the lab. Players get `say_n`."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
