"""How a game file's mistakes are told: by the key that holds them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from dozen.engine.errors import BadSetup, quote


class Mistake(BadSetup):
    """`place` is a key, such as ("deal", "cards"). A form shows the problem there."""

    def __init__(self, place: tuple[str, ...], problem: str) -> None:
        super().__init__(place, problem)
        self.place = place
        self.problem = problem

    def __str__(self) -> str:
        return f"{dotted(self.place)}: {self.problem}"


def dotted(place: tuple[str, ...]) -> str:
    return ".".join(key if re.fullmatch(r"\w{1,20}", key) else quote(key) for key in place)


@contextmanager
def at(*place: str) -> Iterator[None]:
    """Give a place to any refusal within."""
    try:
        yield
    except BadSetup as error:
        raise Mistake(place, str(error)) from None
