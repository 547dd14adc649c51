"""All that a viewer is ever sent of a table. Everything about cards comes from one seat's view."""

from collections.abc import Iterable
from contextlib import suppress

from dozen.api.messages.log import log_length, log_since
from dozen.api.messages.shapes import (
    LineJson,
    MemberJson,
    NightJson,
    PartyJson,
    SeatJson,
    SharerJson,
    SlipJson,
    TableJson,
)
from dozen.engine import bits
from dozen.engine.errors import BadSetup
from dozen.engine.hidden.concealment import is_blind
from dozen.engine.rules import rules_for
from dozen.engine.text.shapes import ViewJson
from dozen.host import keys
from dozen.host.party.members import Viewer
from dozen.host.party.rights import Rights
from dozen.host.party.room import Room
from dozen.host.store import ChatLine
from dozen.host.table.table import Table

RACE_IN_TURN = "Some of you share a device, so this race goes round in turn."

_ABANDONED = "The host has ended this game, with no result."
_RECENT_EVENTS = 400  # what a fresh log holds
_MOST_TO_ACT_OUT = 12  # versions


class Scene:
    """A table and its party at one moment. What is the same for all is worked out once."""

    def __init__(self, room: Room, table: Table) -> None:
        self._room, self.table, self._rights = room, table, Rights(room)
        self.log_length = log_length(table)
        self._deadline = room.deadline if table.is_playing else None
        self._slip = _slip(room, table)
        self._public = self._for_nobody()
        self.outline = (  # equal if nothing is new
            self._public,
            self._slip,
            self._deadline,
            table.is_playing and self._rights.holding_up,
            [seat.member for seat in room.table.plan.seats],
        )

    def seat_of(self, viewer: Viewer) -> int | None:
        return None if viewer.is_covered else self.table.plan.seat_of(viewer.member)

    def after(self, viewer: Viewer, version: int | None, since: int) -> TableJson:
        """For one who has `version`, and `since` events: what they missed, or else a fresh log."""
        now, table = self._public["version"], self.table
        undone = table.journal.undone_at if table.is_dealt else 0
        follows = version is not None and max(undone, now - _MOST_TO_ACT_OUT) <= version <= now
        return self.news(viewer, since if follows else None)

    def news(self, viewer: Viewer, since: int | None) -> TableJson:
        """Without `since` it is fresh: its log is the recent past, and replaces any other."""
        shown = self.for_viewer(
            viewer, self.log_length - _RECENT_EVENTS if since is None else since
        )
        shown["fresh"] = since is None
        return shown

    def for_viewer(self, viewer: Viewer, since: int | None) -> TableJson:
        """The log starts at `since`, and None is no log."""
        room, table, seat, slip = self._room, self.table, self.seat_of(viewer), self._slip
        shown = self._public.copy()
        shown["member"], shown["seat"] = viewer.member, seat
        shown["party"], shown["device"] = self._party_for(viewer), self._device(viewer)
        if not table.is_dealt:
            return shown
        journal, view = table.journal, table.journal.state.view(seat)
        seen = shown["view"] = view.to_dict()
        shown["bot_moved"] = seat in journal.moved_by_bot
        if table.plan.is_abandoned:
            _offer_nothing(seen, _ABANDONED)
        if table.is_playing:
            shown["can_replace"] = self._rights.replaceable(viewer)
            if slip and (slip["state"] != "possible" or slip["seat"] == seat):
                shown["slip"] = slip
            if seat is not None:
                shown["timed_out"] = seat == table.timed_out
                shown["can_take_back"] = table.is_alone_with_bots and journal.can_take_back
                shown["can_hint"] = table.is_alone_with_bots or room.party.hints
            if seen["race"] and room.is_race_in_turn:
                seen["race"] = False
                if seen["to_move"] != seat:
                    _offer_nothing(seen, RACE_IN_TURN)
        if since is not None:
            shown["log"], shown["log_length"] = log_since(table, view, since)
            if shown["log_length"] < self.log_length:
                shown["more_log"] = True
        if journal.state.is_over:
            shown["words"] = journal.words  # as in the record, which anyone may now have
        elif journal.words and seen["sheet"]:
            readable = [str(row["words_of"]) for row in seen["sheet"]["rows"]]
            shown["words"] = {at: journal.words[at] for at in readable if at in journal.words}
        if self._deadline is not None and not is_blind(view.table, view.viewer):
            shown["seconds_left"] = round(max(self._deadline - room.clock.now(), 0), 1)
        return shown

    def _for_nobody(self) -> TableJson:
        room, party, table, plan = self._room, self._room.party, self.table, self.table.plan
        members, in_charge = _members(room, table), self._rights.in_charge
        following = None if table is room.table else next(iter(room.later(table.id)), None)
        watching = (it for it in room.presence.listeners if it.table_id == table.id)
        return {
            "id": table.id,
            "game": plan.game,
            "title": plan.title,
            "options": table.setup.options,
            "status": table.status,
            "version": table.journal.version if table.is_dealt else 0,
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
                "members": members,
                "claims": [{"n": claim.n, "member": claim.member} for claim in party.claims],
                "can": [],
                "can_answer": [],
                "your_claim": None,
            },
            "night": _night(room, members, in_charge),
            "code": keys.code(room.id),
            "member": None,
            "seat": None,
            "device": [],
            "slip": None,
            "seconds_left": None,
            "timed_out": False,
            "bot_moved": False,
            "can_take_back": False,
            "can_hint": False,
            "can_replace": [],
            "view": None,
            "words": {},
            "log": [],
            "log_length": self.log_length,
        }

    def _party_for(self, viewer: Viewer) -> PartyJson:
        shown, rights, room = self._public["party"].copy(), self._rights, self._room
        shown["current"] = {**shown["current"], "playing": bool(room.table.seats_of(viewer.device))}
        shown["can"], shown["your_claim"] = rights.of(viewer), viewer.claim
        shown["can_answer"] = [it.n for it in room.party.claims if rights.may_answer(viewer, it)]
        return shown

    def _device(self, viewer: Viewer) -> list[SharerJson]:
        sharers: list[SharerJson] = []
        for number in viewer.device:
            member, seat = self._room.party.members[number], self.table.plan.seat_of(number)
            plays = seat is not None and member.status != "left"
            sharers.append({"person": number, "guest": member.guest, "seat": seat, "plays": plays})
        return sharers


def chat_lines(room: Room, table: Table, lines: Iterable[ChatLine]) -> list[LineJson]:
    return [
        {
            "n": line.n,
            "member": line.member,
            "seat": table.plan.seat_of(line.member),
            "name": room.party.members[line.member].name,
            "text": line.text,
        }
        for line in lines
    ]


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
            "seat": seats.get(number),
            "points": member.points,
            "place": party.place_of(member),
            "games": member.games,
            "wins": member.wins,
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


def _slip(room: Room, table: Table) -> SlipJson | None:
    slip = table.journal.slip if table.is_playing else None
    if slip is None or table.is_alone_with_bots:
        return None
    return {"seat": slip.seat, "state": slip.state(room.clock.now()), "waiting": [*slip.waiting]}


def _offer_nothing(view: ViewJson, prompt: str) -> None:
    view["prompt"], view["moves"], view["choices"] = prompt, [], []
