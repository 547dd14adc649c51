"""A message is its own English, and remembers how it was made so that it can be translated."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Self

Values = Mapping[str, int | str]

GLUE = "\0"  # the context of a pattern that has no words, and is the same in every language
SENTENCES = "two sentences in a row"
_PLACE = re.compile(r"\{([a-z_]\w*|)\}")
_PLAIN = (int, str)
_MOST_KEPT, _LONGEST_KEPT = 20_000, 400
_made: dict[tuple[object, ...], "Message"] = {}


class Message(str):
    """Any method of `str`, like any f-string, gives plain English that stays English."""

    __slots__ = ("context", "known", "many", "one", "values")
    context: str
    one: str
    many: str
    values: Values
    known: dict[object, str]  # its translations so far, if there are any

    @classmethod
    def of(cls, context: str, one: str, many: str, values: Values) -> Self:
        """One that has been made lately is used again, with the translations that it has."""
        key: tuple[object, ...] = (cls, context, one, many)
        for name, value in values.items():
            # Two messages may be equal only in English. The one that is kept keeps the id in use.
            key += (name, value) if type(value) in _PLAIN else (name, None, id(value))
        if (made := _made.get(key)) is not None:
            return made  # type: ignore[return-value]
        pattern = many if many and values.get("n") != 1 else one
        made = cls(cls.worded(_writer(pattern)(values) if values else pattern, values))
        made.context, made.one, made.many, made.values = context, one, many, values
        if len(_made) >= _MOST_KEPT:
            _made.clear()
        if len(made) <= _LONGEST_KEPT:
            _made[key] = made
        return made

    @staticmethod
    def worded(text: str, values: Values) -> str:
        """The last touch to the text, in any language."""
        return text

    def __reduce__(self) -> tuple[Any, ...]:
        return self.of, (self.context, self.one, self.many, self.values)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Deed(Message):
    """What a mover did. Until its {seat} is filled it reads as a speech bubble: "played Q♥"."""

    __slots__ = ()

    @staticmethod
    def worded(text: str, values: Values) -> str:
        if "seat" in values:
            return text
        return " ".join(text.replace("{seat}", "").split()).rstrip(".。")


class Capital(Message):
    __slots__ = ()

    @staticmethod
    def worded(text: str, values: Values) -> str:
        return text[:1].upper() + text[1:]


class Seats(Message):
    """One seat or a list of them. Its `seats` value is their numbers, as in "0,2"."""

    __slots__ = ()


def say(text: str, /, **values: int | str) -> str:
    """Mark a sentence. A value that is not given now can be given later, to `fill`."""
    return Message.of("", text, "", values) if values else _fixed("", text)


def say_n(one: str, many: str, /, **values: int | str) -> str:
    """Mark a sentence whose form depends on the value `n`."""
    return Message.of("", one, many, values)


def say_as(context: str, text: str, /, **values: int | str) -> str:
    """Mark words that could mean several things. Only translators see the `context`."""
    return Message.of(context, text, "", values) if values else _fixed(context, text)


def did(text: str, /, **values: int | str) -> str:
    """Mark what the log says of a move: a whole sentence that begins with {seat}, the mover."""
    return Deed.of("", text, "", values)


def written(text: str) -> str:
    """Mark words that were read from a rules page or a lesson, where they are extracted."""
    return Message.of("", text, "", {}) if text else text


def fill(text: str, /, **values: int | str) -> str:
    """Give a message, or plain text, the values that it still lacks. `{}` is `{card}`."""
    if not isinstance(text, Message):
        return _filled(text, values)
    if not text.values:
        return text.of(text.context, text.one, text.many, values)
    known = {
        name: fill(value, **values) if _is_open(value, text) and isinstance(value, str) else value
        for name, value in text.values.items()
    }
    return text.of(text.context, text.one, text.many, values | known)


def _is_open(value: int | str, within: Message) -> bool:
    """A plain value may be a user's text, unless it is one of several sentences in a row."""
    is_ours = isinstance(value, Message) or within.context == SENTENCES
    return is_ours and _PLACE.search(str(value)) is not None


def _filled(text: str, values: Values) -> str:
    return _PLACE.sub(lambda found: str(values.get(found[1] or "card", found[0])), text)


@lru_cache(maxsize=4096)
def _fixed(context: str, text: str) -> Message:
    return Message.of(context, text, "", {})


@lru_cache(maxsize=4096)
def _writer(pattern: str) -> Callable[[Values], str]:
    """`%` is several times as quick as a regular expression, and a view makes many messages."""
    quick = _PLACE.sub(lambda found: f"%({found[1] or 'card'})s", pattern.replace("%", "%%"))

    def write(values: Values) -> str:
        try:
            return quick % values
        except KeyError:
            return _filled(pattern, values)

    return write
