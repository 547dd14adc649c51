"""From a method, an address and a body, to an operation and its fields."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple
from urllib.parse import parse_qs

from dozen.api.operation import Json, Operation
from dozen.api.refusals import TooLarge, WrongMethod
from dozen.engine.words import say
from dozen.host.errors import BadField

_ANY = "/"  # stands for a part of a path that is a field. No real part can be this.
_HERE = "/operations"


class Route(NamedTuple):
    operation: Operation
    named: dict[str, str]  # the fields that are in the path

    def fields(self, query: str, body: bytes) -> Json:
        """All that a request gives. `dispatch` checks it."""
        operation = self.operation
        require_within(len(body), operation.most_bytes)
        if operation.takes_json:
            return parsed_object(body) | self.named
        given: Json = {
            name: operation.fields[name].kind.from_query(texts)
            for name, texts in parse_qs(query, keep_blank_values=True).items()
            if name in operation.fields
        }
        return given | self.named | ({"file": body} if operation.is_command else {})


class Router:
    def __init__(self, operations: Iterable[Operation]) -> None:
        self._tree: dict[str, Any] = {}
        for operation in operations:
            branch, names = self._tree, []
            for part in operation.path.split("/"):
                if part.startswith("{"):
                    names.append(part[1:-1])
                branch = branch.setdefault(_ANY if part.startswith("{") else part, {})
            branch.setdefault(_HERE, {})[operation.method] = operation, names

    def find(self, method: str, path: str) -> Route | None:
        """None if no operation has that path."""
        branch, values = self._tree, []
        for part in path.removesuffix("/").split("/"):
            if part in branch:
                branch = branch[part]
            elif _ANY in branch:
                branch = branch[_ANY]
                values.append(part)
            else:
                return None
        if _HERE not in branch:
            return None
        if method not in branch[_HERE]:
            allowed = ", ".join(branch[_HERE])
            raise WrongMethod(f"That address takes only {allowed}.", allowed=allowed)
        operation, names = branch[_HERE][method]
        return Route(operation, dict(zip(names, values, strict=True)))


def lang_in(query: str) -> str | None:
    """Any request may name a language. A browser's own list is not read: programs send one too."""
    named = parse_qs(query).get("lang") if "lang=" in query else None
    return named[-1] if named else None


def require_within(size: int, most: int) -> None:
    if size > most:
        refusal = say("That is too large: the limit is {size} KiB.", size=f"{most // 1024:,}")
        raise TooLarge(refusal, most_bytes=most)


def parsed_object(body: bytes | str) -> Json:
    try:
        parsed = json.loads(body) if body else None
    except json.JSONDecodeError as error:
        raise BadField(f"The body is not JSON (at character {error.pos}).") from None
    except (ValueError, RecursionError):
        raise BadField("The body is not JSON that can be read.") from None
    if not isinstance(parsed, dict | None):
        raise BadField("The body must be a JSON object.")
    return parsed or {}
