"""The part of a table's message that an ordinary move leaves alone: its people and settings."""

from contextlib import suppress

from dozen.api.messages.shapes import (
    CompanyJson,
    MemberJson,
    NightJson,
    PartyJson,
    SeatJson,
    SharerJson,
)
from dozen.engine import bits
from dozen.engine.errors import BadSetup
from dozen.engine.rules import rules_for
from dozen.host import keys
from dozen.host.party.members import Viewer
from dozen.host.party.rights import Rights, slow_seats
from dozen.host.party.room import Room
from dozen.host.party.waiting import nudgeable
from dozen.host.table.table import Table


class Company:
    """Working it out costs as much as a move does, so it is used for as long as it holds."""

    def __init__(self, room: Room, table: Table) -> None:
        self._room, self._table, self._rights = room, table, Rights(room)
        self._basis = self._present_basis()
        self._public = self._for_nobody()
        self._nudgeable = _nudgeable(room)
        self._shown: dict[Viewer, CompanyJson] = {}
        self.outline = (  # equal if nothing is new
            self._public,
            self._nudgeable,
            table.is_playing and self._rights.holding_up,
            [seat.member for seat in room.table.plan.seats],
        )

    @property
    def holds(self) -> bool:
        return self._basis == self._present_basis()

    def for_viewer(self, viewer: Viewer) -> CompanyJson:
        """The same object every time, which must not be changed."""
        if (shown := self._shown.get(viewer)) is None:
            shown = self._shown[viewer] = self._public.copy()
            shown["member"], shown["device"] = viewer.member, self._device(viewer)
            shown["party"] = self._party_for(viewer)
            if self._table.is_playing:
                shown["can_replace"] = self._rights.replaceable(viewer)
        return shown

    def _present_basis(self) -> object:
        """All that it rests on. Whatever is stored, other than a move, goes through `Room.save`."""
        room, presence = self._room, self._room.presence
        timed = slow_seats(room), _nudgeable(room)
        return room.saves, [*presence.listeners], presence.online(), timed

    def _for_nobody(self) -> CompanyJson:
        room, party, table, plan = self._room, self._room.party, self._table, self._table.plan
        members, in_charge = _members(room, table), self._rights.in_charge
        following = None if table is room.table else next(iter(room.later(table.id)), None)
        watching = (it for it in room.presence.listeners if it.table_id == table.id)
        return {
            "id": table.id,
            "game": plan.game,
            "title": plan.title,
            "options": table.setup.options,
            "status": table.status,
            "seats": _seats(table, members),
            "sides": _sides(table),
            "host": plan.seat_of(in_charge),
            "spectators": sum(listener.key is None for listener in watching),
            "pace": party.pace or "normal",
            "timer": party.timer,
            "rematch": following,
            "rematch_by": plan.rematch_by if following else None,
            "party": {
                "id": room.id,
                "is_night": party.is_night,
                "current": {
                    "id": room.table.id,
                    "status": room.table.status,
                    "game": room.table.plan.game,
                    "title": room.table.plan.title,
                    "playing": False,
                },
                "host": party.host,
                "deputy": self._rights.deputy,
                "in_charge": in_charge,
                "hints": party.hints,
                "locked": party.is_locked,
                "members": members,
                "claims": [
                    {"n": claim.n, "member": claim.member, "guests": party.claimed(claim)[1:]}
                    for claim in party.claims
                ],
                "can": [],
                "can_answer": [],
                "can_nudge": [],
                "your_claim": None,
            },
            "night": _night(room, members, in_charge),
            "code": keys.code(room.id),
            "member": None,
            "device": [],
            "can_replace": [],
        }

    def _party_for(self, viewer: Viewer) -> PartyJson:
        shown, rights, room = self._public["party"].copy(), self._rights, self._room
        shown["current"] = {**shown["current"], "playing": bool(room.table.seats_of(viewer.device))}
        shown["can"], shown["your_claim"] = rights.of(viewer), viewer.claim
        shown["can_answer"] = [it.n for it in room.party.claims if rights.may_answer(viewer, it)]
        if self._nudgeable and rights.may_nudge(viewer):
            shown["can_nudge"] = [n for n in self._nudgeable if n not in viewer.device]
        return shown

    def _device(self, viewer: Viewer) -> list[SharerJson]:
        sharers: list[SharerJson] = []
        for number in viewer.device:
            member, seat = self._room.party.members[number], self._table.plan.seat_of(number)
            plays = seat is not None and member.status != "left"
            sharers.append({"person": number, "guest": member.guest, "seat": seat, "plays": plays})
        return sharers


def _nudgeable(room: Room) -> list[int]:
    return nudgeable(room.party, room.table, room.clock.date())


def _members(room: Room, table: Table) -> list[MemberJson]:
    party, online = room.party, room.presence.online() - {None}
    seats = {seat.member: number for number, seat in enumerate(table.plan.seats)}
    return [
        {
            "name": member.name,
            "bot": member.bot,
            "status": "left" if member.status == "removed" else member.status,
            "removed": member.status == "removed",
            "vote": member.vote,
            "online": member.token_hash in online and member.status != "removed",
            "away": member.is_away,
            "nudged": member.nudged_since is not None,
            "guests": party.guests_of(number),
            "seat": seats.get(number),
            "points": member.points,
            "place": party.place_of(member),
            "games": member.games,
            "wins": member.wins,
            "character": party.character_of(number),
        }
        for number, member in enumerate(party.members)
    ]


def _seats(table: Table, members: list[MemberJson]) -> list[SeatJson]:
    sitters = [None if seat.member is None else members[seat.member] for seat in table.plan.seats]
    return [
        {
            "name": sitter["name"] if sitter else None,
            "member": seat.member,
            "bot": table.bot_of(seat),
            "online": seat.bot is not None or bool(sitter and sitter["online"]),
            "stand_in": seat.stand_in,
        }
        for seat, sitter in zip(table.plan.seats, sitters, strict=True)
    ]


def _sides(table: Table) -> list[list[int]] | None:
    with suppress(BadSetup):  # rules that can't be laid out for so many say so at the deal
        if len(sides := rules_for(table.setup).sides) < table.setup.players:
            return [bits.listed(side) for side in sides]
    return None


def _night(room: Room, members: list[MemberJson], in_charge: int) -> NightJson | None:
    """None while the party is no more than the players of its first game."""
    party = room.party
    has_others = any(it["seat"] is None and it["status"] != "left" for it in members)
    if party.stage == "filling" or not (party.is_night or len(room.kept) > 1 or has_others):
        return None
    return {
        "link": room.id if party.is_night else None,
        "stage": party.stage,
        "quick": party.quick,
        "bot": party.bot,
        "games": party.games,
        "results": party.results,
        "host": in_charge,
        "members": members,
    }
