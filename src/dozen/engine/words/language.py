"""Putting messages into one language."""

import re
from collections.abc import Callable
from gettext import NullTranslations
from typing import Any, TypeVar, cast

from dozen.engine.words.message import GLUE, Deed, Message, Seats

Json = TypeVar("Json")

# In a translation: {rank}, {rank:acc} for one of its forms, or the start of {seat|you|not you}.
PLACE = re.compile(r"\{([a-z_]\w*)(?:(?::(\w+))?\}|(\|))")
# A translation may list other forms after itself: "ein Bube ~acc: einen Buben".
FORM = re.compile(r" ~(\w+): ")
_BRANCH = r"(?:[^{}|]|\{(?:[^{}]|\{\w+\})*\})*"
_OF_NO_SEAT = re.compile(rf"\{{\|{_BRANCH}\|({_BRANCH})\}}")


class Language:
    """`plural` gives the number of the plural form for a count."""

    def __init__(
        self, code: str, catalogue: NullTranslations, plural: Callable[[int], int]
    ) -> None:
        self.code, self.catalogue, self.plural = code, catalogue, plural

    def __repr__(self) -> str:
        return f"<Language {self.code}>"

    def text(self, message: str) -> str:
        """Plain text, and a message with no usable translation, stay as they are."""
        if not isinstance(message, Message):
            return message
        try:
            return message.known[self]
        except AttributeError:
            message.known = {}
        except KeyError:
            pass
        text = message.known[self] = self._in_form(message, "")
        return text

    def _in_form(self, message: Message, form: str) -> str:
        pattern = self._pattern(message)
        if " ~" in pattern:
            pattern, form = _chosen(pattern, form)
        if not pattern:
            return str(message)
        values = {"seat": "{seat}", **message.values} if type(message) is Deed else message.values

        def put(place: re.Match[str]) -> str:
            value = values[place[1]]
            if place[3]:
                return f"{{{value.values['seats']}|" if isinstance(value, Seats) else "{|"
            if not isinstance(value, Message):
                return str(value)
            wanted = place[2] or form
            words = self._in_form(value, wanted) if wanted else self.text(value)
            opens = place.start() == 0 and _has_capital(message)
            return words[:1].upper() + words[1:] if opens else words

        try:
            text = PLACE.sub(put, pattern)
        except KeyError:
            return str(message)
        count = text.count("{|") if "|" in pattern else 0
        while count:  # a value that is no seat is never the reader
            text, count = _OF_NO_SEAT.subn(r"\1", text)
        return message.worded(text, message.values)

    def _pattern(self, message: Message) -> str:
        if message.context == GLUE:
            return message.one
        if message.many:
            count = message.values.get("n")
            count = abs(count) if isinstance(count, int) else 2
            return self.catalogue.ngettext(message.one, message.many, count)
        if message.context:
            return self.catalogue.pgettext(message.context, message.one)
        return self.catalogue.gettext(message.one) if message.one else ""


class Untranslated(NullTranslations):
    """The last of a chain of catalogues. It answers with nothing, where `gettext` would echo."""

    def gettext(self, message: str) -> str:
        return ""

    def pgettext(self, context: str, message: str) -> str:
        return ""

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return ""


def _has_capital(message: Message) -> bool:
    """A sentence that opens with a seat has one too."""
    opens_with_seat = message.startswith("{") and message.endswith((".", "!", "?"))
    return message.context != GLUE and (message[:1].isupper() or opens_with_seat)


def _chosen(pattern: str, form: str) -> tuple[str, str]:
    """The pattern in that form. If it has none, its values are asked for the form instead."""
    plain, *rest = FORM.split(pattern)
    forms = dict(zip(rest[::2], rest[1::2], strict=True))
    return (forms[form], "") if form in forms else (plain, form)


def translated(value: Json, language: Language | None) -> Json:
    """A copy of some JSON with every message in a language. None is English, and costs nothing."""
    return value if language is None else cast(Json, _translated(value, language))


def _translated(value: Any, language: Language) -> Any:
    if isinstance(value, str):
        return language.text(value)
    if isinstance(value, dict):
        return {key: _translated(each, language) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_translated(each, language) for each in value]
    return value
