"""A party's people and bots, and the tokens that stand for the people.

All who share a device have one token. `TOKEN.2` is its second guest, and `TOKEN.covered` is its
owner with no cards in sight. `TOKEN.alone` is covered only while the device is shared.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from dozen.host.keys import fingerprint

Status = Literal["in", "asked", "out", "left", "removed"]  # for the next game
PRESENT: tuple[Status, ...] = ("in", "asked", "out")
COVERED, ALONE = "covered", "alone"


@dataclass
class Member:
    name: str
    bot: str | None = None
    token_hash: str | None = None  # their device's
    guest: int = 0  # their number on that device
    status: Status = "in"
    vote: str | None = None
    points: float = 0
    games: int = 0
    wins: int = 0
    moving_hash: str | None = None  # a token whose first use takes them to a device of their own
    is_away: bool = False  # stored, so that nothing waits for them a second time
    nudged_at: float | None = None  # the date of the latest nudge
    nudged_since: float | None = None  # and of the first that they have not answered
    character: str | None = None  # a bot's, if it is one of the cast


class Claim(NamedTuple):
    """A device says that it is this member, and waits to be believed."""

    n: int
    member: int
    token_hash: str
    with_guests: bool = False


class Key(NamedTuple):
    """What is kept of a token. Whom it stands for can change, so that is looked up every time."""

    token_hash: str
    suffix: str = ""

    @classmethod
    def of(cls, token: str) -> "Key":
        secret, _, suffix = token.partition(".")
        return cls(fingerprint(secret), suffix)


class Viewer(NamedTuple):
    """A member, covered or not, or else a spectator."""

    member: int | None = None
    is_covered: bool = False
    device: tuple[int, ...] = ()  # all the members who have this token
    claim: int | None = None
