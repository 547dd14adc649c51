"""Taking back a slip among friends: the latest batch, if it showed its maker nothing new."""

from dataclasses import dataclass
from typing import Literal

ASKING_SECONDS = 20.0


@dataclass
class Slip:
    """It lasts until the next batch, and is not stored."""

    seat: int
    moves: int  # how many were made before it
    shuffles: int
    asked_until: float | None = None
    waiting: tuple[int, ...] = ()  # the seats that have yet to agree
    is_refused: bool = False

    def state(self, now: float) -> Literal["possible", "asked", "refused"]:
        if self.asked_until is None:
            return "possible"
        return "refused" if self.is_refused or now >= self.asked_until else "asked"
