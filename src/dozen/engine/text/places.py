"""Where the things lie that a seat's moves refer to, so that a front end can offer them there."""

from typing import Final

from mypy_extensions import i64

from dozen.engine.hidden.concealment import STAND_IN, try_move
from dozen.engine.parts import log as events
from dozen.engine.parts.log import Log, memory_of
from dozen.engine.rules import Rules
from dozen.engine.table import Table
from dozen.engine.text.shapes import ZoneJson

_LONGEST_ROW: Final = 3  # of a seat's stacks


def arrange(zones: list[ZoneJson]) -> None:
    """Lay a seat's stacks in two rows if they are many, unless the game has its own grid."""
    stacks: dict[int, list[ZoneJson]] = {}
    for zone in zones:
        owner = zone["owner"]
        if owner is not None and zone["layout"] == "stack":
            stacks.setdefault(owner, []).append(zone)
    for own in stacks.values():
        if len(own) > _LONGEST_ROW and not any("cell" in zone for zone in own):
            columns = (len(own) + 1) // 2
            for place, zone in enumerate(own):
                zone["cell"] = [place // columns, place % columns]


class Places:
    """It reads only a concealed table, and the zones as that seat is shown them."""

    def __init__(self, rules: Rules, t: Table, seat: i64, zones: list[ZoneJson]) -> None:
        self.rules, self.table, self.seat = rules, t, seat
        own = [zone for zone in zones if zone["owner"] == seat]
        self.hands = [zone["id"] for zone in own if zone["layout"] == "fan"]
        self.cells = [zone["id"] for zone in own if "cell" in zone]
        self.showing: dict[str, list[str]] = {}  # by card: a zone for each copy in sight
        for zone in sorted(zones, key=lambda zone: zone["id"] not in self.hands):
            for name in zone["cards"] if zone["layout"] != "meld" else []:
                self.showing.setdefault(name, []).append(zone["id"])

    def sources(self, move: i64) -> list[str | None]:
        """The zone of each of a move's cards. Empty if all are in the seat's own hands."""
        found: list[str | None] = []
        cards = self.rules.moves[move].cards
        for at, card in enumerate(cards):
            zones, copy = self.showing.get(self.rules.deck.names[card], []), cards[:at].count(card)
            if len(set(zones)) > 1:  # only the rules know which of them is meant
                left = [zone for zone, moved in self._departures(move) if moved == card]
                zones = [zone for zone in left if zone in zones] or zones
            found.append(zones[copy] if copy < len(zones) else None)
        return [] if all(zone in self.hands for zone in found) else found

    def touched_by(self, move: i64) -> str | None:
        """The place in the seat's own grid that a move with no zone and no card is about."""
        spec = self.rules.moves[move]
        if not self.cells or spec.cards or spec.role or spec.parts:
            return None
        left = self._departures(move)
        return left[0][0] if left and left[0][0] in self.cells else None

    def _departures(self, move: i64) -> list[tuple[str, int]]:
        """Each card that the move takes from a zone, in order, with that zone."""
        trial = self.table.copy(STAND_IN, 1 << self.seat)
        trial.log = Log(trial.players)
        try_move(self.rules, trial, self.seat, move)
        happened = memory_of(trial.log, self.seat).events()
        return [(self.rules.zones[e[1]].name, e[3]) for e in happened if e[0] == events.CARD]
