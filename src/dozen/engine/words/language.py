"""Putting messages into one language."""

import re
from gettext import NullTranslations
from typing import Any, TypeVar, cast

from dozen.engine.words.message import GLUE, Deed, Message, Seats

Json = TypeVar("Json")

# In a translation: {rank}, {rank:acc} for one of its forms, or the start of {seat|you|not you}.
PLACE = re.compile(r"\{([a-z_]\w*)(?:(?::(\w+))?\}|(\|))")
# A translation may list other forms after itself: "ein Bube ~acc: einen Buben".
FORM = re.compile(r" ~(\w+): ")
_OF_THE_MOVER = re.compile(r"\{seat\|[^|]*\|((?:[^{}|]|\{[^{}]*\})*)\}")


class Language:
    def __init__(self, code: str, catalogue: NullTranslations) -> None:
        self.code, self.catalogue = code, catalogue

    def __repr__(self) -> str:
        return f"<Language {self.code}>"

    def text(self, message: str, form: str = "") -> str:
        """Plain text, and a message with no usable translation, stay as they are."""
        if not isinstance(message, Message):
            return message
        pattern, form = _in_form(self._pattern(message), form)
        if not pattern:
            return str(message)
        values = dict(message.values)
        if isinstance(message, Deed) and "seat" not in values:
            pattern, values["seat"] = _OF_THE_MOVER.sub(r"\1", pattern), "{seat}"

        def put(place: re.Match[str]) -> str:
            value = values[place[1]]
            if place[3]:  # a value that is no seat is never the reader
                return f"{{{value.values['seats'] if isinstance(value, Seats) else 99}|"
            if not isinstance(value, Message):
                return str(value)
            words = self.text(value, place[2] or form)
            opens = place.start() == 0 and message[:1].isupper() and message.context != GLUE
            return words[:1].upper() + words[1:] if opens else words

        try:
            return message.worded(PLACE.sub(put, pattern), message.values)
        except KeyError:
            return str(message)

    def _pattern(self, message: Message) -> str:
        if message.context == GLUE:
            return message.one
        if not message.many:
            return (
                self.catalogue.pgettext(message.context, message.one)
                if message.context
                else (self.catalogue.gettext(message.one))
            )
        count = message.values.get("n")
        return self.catalogue.ngettext(
            message.one, message.many, abs(count) if isinstance(count, int) else 2
        )


class Untranslated(NullTranslations):
    """The last of a chain of catalogues. It answers with nothing, where `gettext` would echo."""

    def gettext(self, message: str) -> str:
        return ""

    def pgettext(self, context: str, message: str) -> str:
        return ""

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return ""


def _in_form(pattern: str, form: str) -> tuple[str, str]:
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
