"""What an operation is."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from dozen.api.callers import Visit

Json = dict[str, Any]
Work = Callable[..., Awaitable[Json | str]]  # a `str` is JSON that has been written already


class Operation:
    def __init__(self, name: str, work: Work, *, is_command: bool, repeatable: bool | str) -> None:
        self.name, self.work, self.is_command = name, work, is_command
        asker, *others = inspect.signature(work).parameters.values()
        self.is_at_table = asker.annotation is Visit
        self.fields = {field.name: field for field in others}
        if isinstance(repeatable, str) and repeatable not in self.fields:
            raise TypeError(f"{name} has no field {repeatable}.")
        self.repeatable = repeatable

    def may_repeat(self, fields: Mapping[str, object]) -> bool:
        """Whether this request acts once, however often it is sent."""
        if isinstance(self.repeatable, str):
            return fields.get(self.repeatable) is not None
        return self.repeatable


def query(name: str) -> Callable[[Work], Operation]:
    return lambda work: Operation(name, work, is_command=False, repeatable=True)


def command(name: str, *, repeatable: bool | str = False) -> Callable[[Work], Operation]:
    """`repeatable` says that a repeat does no harm: always, or whenever that field is given."""
    return lambda work: Operation(name, work, is_command=True, repeatable=repeatable)
