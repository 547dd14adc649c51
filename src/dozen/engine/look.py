"""How a game looks, for the front ends that draw it."""

import re
from dataclasses import dataclass

from dozen.engine.errors import BadSetup, quote


@dataclass(frozen=True)
class Look:
    """Plain values, each with a default, so that a game need declare none."""

    felt: str = "#1b7350"
    """The colour of the cloth, as #rrggbb."""

    def __post_init__(self) -> None:
        if not isinstance(self.felt, str) or not re.fullmatch("#[0-9a-fA-F]{6}", self.felt):
            raise BadSetup(f'A felt is a colour such as "#1b7350", not {quote(self.felt)}.')
