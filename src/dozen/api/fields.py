"""An operation's fields, checked against the types in its signature.

No refusal repeats a value, which may be a token.
"""

import math
import re
from collections.abc import Callable, Mapping
from inspect import Parameter
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from dozen.host.errors import BadField

DEEPEST = 32  # lists and objects within one another
_LARGEST = 2**53  # past which a page's numbers are not exact
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_FLAGS = {
    **dict.fromkeys(("true", "1", "yes", "on"), True),
    **dict.fromkeys(("false", "0", "no", "off"), False),
}


class Kind:
    """A type of JSON value: its name, whether a value is one, and how a query spells one."""

    def __init__(
        self, words: str, fits: Callable[[Any], bool], read: Callable[[str], object] = str
    ) -> None:
        self.words, self.fits, self._read = words, fits, read

    def check(self, name: str, value: Any) -> None:
        if not self.fits(value):
            raise BadField(f"Bad {name}: it must be {self.words}.", field=name)

    def from_query(self, texts: list[str]) -> object:
        try:
            return self._read(texts[-1])
        except (ValueError, KeyError):
            return texts[-1]  # which `check` then refuses


class _List(Kind):
    def __init__(self, item: Kind) -> None:
        super().__init__("a list", lambda value: isinstance(value, list | tuple))
        self._item = item

    def check(self, name: str, value: Any) -> None:
        super().check(name, value)
        for number, item in enumerate(value):
            self._item.check(f"{name}[{number}]", item)

    def from_query(self, texts: list[str]) -> object:
        return [self._item.from_query([text]) for text in texts]


class _Object(Kind):
    def __init__(self, item: Kind) -> None:
        super().__init__("an object", lambda value: isinstance(value, dict))
        self._item = item

    def check(self, name: str, value: Any) -> None:
        super().check(name, value)
        for item in value.values():
            self._item.check(f"value in {name}", item)


class _OrNull(Kind):
    def __init__(self, kind: Kind) -> None:
        super().__init__(kind.words, kind.fits)
        self._kind = kind

    def check(self, name: str, value: Any) -> None:
        if value is not None:
            self._kind.check(name, value)

    def from_query(self, texts: list[str]) -> object:
        return self._kind.from_query(texts)


class _Shape(Kind):
    """A class with typed attributes, as JSON holds it. Those that are left out are not missed."""

    def __init__(self, shape: type) -> None:
        form = list | tuple if issubclass(shape, tuple) else dict
        super().__init__(f"a {shape.__name__}", lambda value: isinstance(value, form))
        self._parts = {key: kind_of(part) for key, part in get_type_hints(shape).items()}

    def check(self, name: str, value: Any) -> None:
        super().check(name, value)
        parts = value if isinstance(value, dict) else dict(zip(self._parts, value, strict=False))
        for key in parts.keys() & self._parts.keys():
            self._parts[key].check(f"{name}.{key}", parts[key])


def _is_text(value: object) -> bool:
    return isinstance(value, str) and (value.isascii() or not _HALF_A_CHARACTER.search(value))


def _is_whole(value: object) -> bool:
    return type(value) is int and abs(value) <= _LARGEST


def _is_number(value: object) -> bool:
    return _is_whole(value) or (type(value) is float and math.isfinite(value))


def _is_shallow(value: object, depth: int = 1) -> bool:
    if not isinstance(value, list | dict):
        return True
    inside = value.values() if isinstance(value, dict) else value
    return depth < DEEPEST and all(_is_shallow(each, depth + 1) for each in inside)


_PLAIN: dict[object, Kind] = {
    str: Kind("text, of whole characters", _is_text),
    int: Kind("a whole number", _is_whole, int),
    float: Kind("a number", _is_number, float),
    bool: Kind(
        "true or false", lambda value: type(value) is bool, lambda text: _FLAGS[text.lower()]
    ),
    bytes: Kind("a file", lambda value: isinstance(value, bytes)),
    Any: Kind(f"at most {DEEPEST} lists and objects deep", _is_shallow),
}


def kind_of(annotation: object) -> Kind:
    origin, inside = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        (only,) = set(inside) - {NoneType}
        return _OrNull(kind_of(only))
    if origin is Literal:
        words = f"one of {', '.join(map(str, inside))}"
        return Kind(words, lambda value: isinstance(value, str) and value in inside)
    if origin is list:
        return _List(kind_of(inside[0]))
    if origin is dict:
        return _Object(kind_of(inside[1]))
    if annotation in _PLAIN:
        return _PLAIN[annotation]
    if isinstance(annotation, type) and get_type_hints(annotation):
        return _Shape(annotation)
    raise TypeError(f"A field can't be of the type {annotation}.")


class Field:
    def __init__(self, parameter: Parameter) -> None:
        self.name, self.default = parameter.name, parameter.default
        self.is_required = parameter.default is Parameter.empty
        self.type, self.about = parameter.annotation, None
        if get_origin(self.type) is Annotated:
            self.type, self.about = get_args(self.type)
        self.kind = kind_of(self.type)


def checked(fields: Mapping[str, Field], given: Mapping[str, object]) -> dict[str, Any]:
    """Those of the given values that are fields. Any other is ignored."""
    taken = {}
    for name, field in fields.items():
        if name in given:
            taken[name] = given[name]
            field.kind.check(name, given[name])
        elif field.is_required:
            raise BadField(f"{name} is missing.", field=name)
    return taken
