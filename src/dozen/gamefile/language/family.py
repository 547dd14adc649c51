"""What a family of games tells the reader, the writer and the form about itself."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from dozen.engine import Setup
from dozen.gamefile.language.design import Design
from dozen.gamefile.language.mistakes import Mistake


class Family(NamedTuple):
    label: str
    about: str
    design: type[Design]
    contradictions: Callable[[Any], Iterator[Mistake]]
    game: Callable[[Any], dict[str, Any]]
    """For a design, the fields of its `Game` that depend on the family."""
    page: Callable[[Any, Setup, str], str]
    """For a design and a table, the page. The tag goes after whatever says how long a game is."""
    usual_pitch: str
    """For a game whose file has none."""
