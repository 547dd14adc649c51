"""Remembering who asked whom for what, in a game such as Go Fish."""

from mypy_extensions import i64

from dozen.bots.selftaught.outline import Outline
from dozen.engine.layout import NONE


class Asks:
    """Who has asked for what in this round, and who has been asked for it since."""

    def __init__(self) -> None:
        self.last: dict[int, int] = {}  # by value and seat: when, doubled, and 1 if it asked
        self.clock = 0

    def note(self, outline: Outline, seat: i64, number: i64) -> None:
        aim = outline.aims[number]
        if outline.asks and aim != NONE:
            value = outline.rules.moves[number].value
            self.clock += 1
            self.last[value * 64 + aim] = 2 * self.clock
            self.last[value * 64 + seat] = 2 * self.clock + 1

    def part_of(self, seat: i64, value: i64) -> i64:
        """0 if it had no part in any ask for `value`, or else which part, and how long ago."""
        last = self.last.get(value * 64 + seat, 0)
        return 1 + (last & 1) * 4 + min((self.clock - last // 2) // 8, 3) if last else 0

    def copy(self) -> "Asks":
        twin = Asks()
        twin.last, twin.clock = self.last.copy(), self.clock
        return twin
