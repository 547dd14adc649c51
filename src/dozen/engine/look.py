"""How a game looks, for the front ends that draw it. Nothing here touches its rules."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Final

from dozen.engine.errors import BadSetup, quote

EMBLEMS: Final[tuple[str, ...]] = (
    *("rosette", "target", "bars", "fir", "die", "bolt", "moon"),
    *("cog", "rose", "hourglass", "cherries", "swords", "arrows"),
)
SCENERY: Final[tuple[str, ...]] = (
    *("plain", "palms", "walls", "snow", "shapes", "storm", "stars"),
    *("berries", "garden", "sunset", "waves", "castle", "fireworks"),
)
EFFECTS: Final = ("sweep", "sparkle", "swirl", "slam", "burst")
DRESSES: Final = ("bars", "wreath", "hidden")


@dataclass(frozen=True)
class Moment:
    """A happening that deserves a banner and a sound."""

    on: str
    """The name of a note that the table is told, or the first word of a move."""
    effect: str
    """A sweep or a sparkle is good for its seat, a slam or a burst is bad, a swirl is neither."""
    words: str
    least: int = 0
    """The smallest number of the note's that is big enough."""

    def __post_init__(self) -> None:
        _check_among("effect", self.effect, EFFECTS)


@dataclass(frozen=True)
class Look:
    """Plain values, each with a default, so that a game need declare none."""

    felt: str = "#1b7350"
    """The colour of the cloth, as #rrggbb. White words are written on it."""
    back: str = "#96232f"
    """The colour of the cards' backs."""
    trim: str = "#5b3a22"
    """The colour of the table's edge."""
    emblem: str = "rosette"
    scenery: str = "plain"
    zones: Mapping[str, str] = field(default_factory=dict, hash=False)
    """How zones are dressed, by their names without a seat's number."""
    moments: tuple[Moment, ...] = ()
    chain: str = ""
    """The words for four or more cards that one seat plays in a row."""
    threat: str = "penalty"
    """The labelled register that looms as it grows."""
    quiet: bool = False
    """Whether the bots keep from remarking on the play, as where the rules forbid talk."""

    def __post_init__(self) -> None:
        for part, colour in (("felt", self.felt), ("back", self.back), ("trim", self.trim)):
            _check_colour(part, colour)
        _check_among("emblem", self.emblem, EMBLEMS)
        _check_among("scenery", self.scenery, SCENERY)
        for dress in self.zones.values():
            _check_among("dress", dress, DRESSES)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"moments": [asdict(moment) for moment in self.moments]}


def _check_colour(part: str, colour: object) -> None:
    if not isinstance(colour, str) or not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        raise BadSetup(f'A {part} is a colour such as "#1b7350", not {quote(colour)}.')


def _check_among(part: str, name: object, names: tuple[str, ...]) -> None:
    if name not in names:
        raise BadSetup(f"There is no {part} {quote(name)}. Choose from {', '.join(names)}.")
