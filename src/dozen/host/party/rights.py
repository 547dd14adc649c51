"""Who may do what. Operations and screens both ask here, so no button is offered in vain."""

from typing import Literal

from dozen.host.errors import NotAllowed
from dozen.host.party.leadership import leadership
from dozen.host.party.members import PRESENT, Claim, Viewer
from dozen.host.party.room import Room
from dozen.host.party.waiting import is_overdue

# To `lead` is to run the evening. To `own` is to do what can't be undone, which no deputy may.
Right = Literal["lead", "deal", "abandon", "own"]


class Rights:
    """At one moment. A right belongs to a device, whoever on it is looking."""

    def __init__(self, room: Room) -> None:
        self._room, party = room, room.party
        self._players, self.deputy, self.in_charge = leadership(party, room.table)
        sitters, online = [*enumerate(room.sitters(room.table))], room.presence.online() - {None}
        self._offline = [n for n, (_, it) in sitters if it.token_hash not in online]
        if party.is_over_days:
            self._offline = []  # as most people are, most of the time
        self.holding_up = [*slow_seats(room), *(n for n, (_, it) in sitters if it.is_away)]

    def of(self, viewer: Viewer) -> list[Right]:
        party, table = self._room.party, self._room.table
        owns, leads = party.host in viewer.device, self._leads(viewer)
        if not leads:
            return ["deal"] if party.stage == "rematch" and party.asker in viewer.device else []
        host_plays = party.members[party.host].status != "left" and any(
            seat.member == party.host and not seat.until_back for seat in table.plan.seats
        )
        held: dict[Right, bool] = {
            "lead": True,
            "deal": True,
            "abandon": table.plan.seed is None and (owns or not host_plays),
            "own": owns,
        }
        return [right for right, has in held.items() if has]

    def require(self, viewer: Viewer, right: Right, refusal: str) -> None:
        if right not in self.of(viewer):
            raise NotAllowed(refusal, code="not_host")

    def may_answer(self, viewer: Viewer, claim: Claim) -> bool:
        """The host answers, or else the deputy. Any player does for a host who is not connected."""
        party = self._room.party
        if claim.member in viewer.device or party.host in viewer.device:
            return True
        if not self.has_played(viewer):
            return False
        if party.host in party.claimed(claim):
            return party.members[party.host].token_hash not in self._room.presence.online()
        return self.in_charge in viewer.device

    def has_played(self, viewer: Viewer) -> bool:
        return not self._players.isdisjoint(viewer.device)

    def may_nudge(self, viewer: Viewer) -> bool:
        """Over days, those who could be deputy: a nudge can cost a player their seat."""
        party = self._room.party
        is_present = any(party.members[number].status in PRESENT for number in viewer.device)
        belongs = party.is_night or self.has_played(viewer) or self._leads(viewer)
        return party.is_over_days and is_present and belongs

    def replaceable(self, viewer: Viewer) -> list[int]:
        """The seats that this viewer may hand to a bot, so that nobody can freeze a table."""
        table, leads = self._room.table, self._leads(viewer)
        own = table.seats_of(viewer.device)
        if not table.is_playing or not (leads or own or self.may_nudge(viewer)):
            return []
        found = {*own, *self.holding_up, *(self._offline if leads else ())}
        return [number for number in sorted(found) if not table.plan.seats[number].is_automatic]

    def _leads(self, viewer: Viewer) -> bool:
        return self.in_charge in viewer.device or self._room.party.host in viewer.device


def slow_seats(room: Room) -> list[int]:
    """Those that have kept everyone waiting. With blind turns, it could be any."""
    table = room.table
    if room.party.is_over_days:
        date = room.clock.date()
        return [n for n, (_, it) in enumerate(room.sitters(table)) if is_overdue(it, date)]
    state = table.journal.state if table.is_playing else None
    if state is None or not table.timers.is_stalled(blind=state.rules.blind):
        return []
    return list(range(state.players)) if state.rules.blind else state.waiting_for
