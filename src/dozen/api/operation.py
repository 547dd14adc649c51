"""What an operation is."""

import inspect
import sys
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from dozen.api.callers import Visit
from dozen.api.fields import Field
from dozen.host import limits

Json = dict[str, Any]
Work = Callable[..., Awaitable[Json | str]]  # a `str` is JSON that has been written already

BODY_BYTES = 64 * 1024
_TAKE_RECORDS = ("replay", "review", "rules", "print")
_TABLE = {"id": Field(inspect.Parameter("id", inspect.Parameter.KEYWORD_ONLY, annotation=str))}


def fields_of(function: Callable[..., object], skip: int = 0) -> dict[str, Field]:
    parameters = list(inspect.signature(function).parameters.values())
    return {parameter.name: Field(parameter) for parameter in parameters[skip:]}


class Operation:
    def __init__(
        self,
        name: str,
        work: Work,
        *,
        is_command: bool,
        repeatable: bool | str,
        is_private: bool = False,
    ) -> None:
        self.name, self.work, self.is_command = name, work, is_command
        self.repeatable, self.is_private = repeatable, is_private
        self.path, self.method = f"/api/{name}", "POST" if is_command else "GET"
        self.status = 201 if name == "tables" else 200
        self.is_at_table = (
            next(iter(inspect.signature(work).parameters.values())).annotation is Visit
        )
        self.fields = (_TABLE if self.is_at_table else {}) | fields_of(work, skip=1)
        self.takes_json = is_command and "file" not in self.fields
        self.most_bytes = limits.RECORD_BYTES if name in _TAKE_RECORDS else BODY_BYTES
        if is_private:
            self.most_bytes = sys.maxsize
        if isinstance(repeatable, str) and repeatable not in self.fields:
            raise TypeError(f"{name} has no field {repeatable}.")

    def may_repeat(self, fields: Mapping[str, object]) -> bool:
        """Whether this request acts once, however often it is sent."""
        if isinstance(self.repeatable, str):
            return fields.get(self.repeatable) is not None
        return self.repeatable


def query(name: str) -> Callable[[Work], Operation]:
    return lambda work: Operation(name, work, is_command=False, repeatable=True)


def command(
    name: str, *, repeatable: bool | str = False, private: bool = False
) -> Callable[[Work], Operation]:
    """`repeatable` says that a repeat does no harm: always, or whenever that field is given.

    A `private` one is for the host's own machine alone, and takes a body of any size.
    """
    return lambda work: Operation(
        name, work, is_command=True, repeatable=repeatable, is_private=private
    )
