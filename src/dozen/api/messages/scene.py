"""All that a viewer is ever sent of a table. Everything about cards comes from one seat's view."""

from collections.abc import Iterable

from dozen.api.messages.company import Company
from dozen.api.messages.forms import Written
from dozen.api.messages.log import log_length, log_since
from dozen.api.messages.shapes import (
    LineJson,
    PlayJson,
    SlipJson,
    TableJson,
)
from dozen.engine.hidden.concealment import is_blind
from dozen.engine.state import View
from dozen.engine.text.shapes import Entry, ViewJson
from dozen.engine.text.view_json import Common, present
from dozen.engine.words import say
from dozen.host.party.members import Viewer
from dozen.host.party.room import Room
from dozen.host.store import ChatLine
from dozen.host.table.table import Table
from dozen.host.table.timers import CHALLENGE_SECONDS

_ABANDONED = say("The host has ended this game, with no result.")
_RECENT_EVENTS = 400  # what a fresh log holds
_FEW_EVENTS = 100
_MOST_TO_ACT_OUT = 12  # versions


class Scene:
    """A table and its party at one moment. What is the same for all is worked out once."""

    def __init__(self, room: Room, table: Table, earlier: Company | None = None) -> None:
        self._room, self.table, self.now = room, table, room.clock.now()
        self.company = earlier if earlier and earlier.holds else Company(room, table)
        self.log_length = log_length(table)
        self._journal = journal = table.journal if table.is_dealt else None
        self._version, self.take_backs = (
            (journal.version, journal.take_backs) if journal else (0, 0)
        )
        self._is_alone, self._is_playing = table.is_alone_with_bots, table.is_playing
        self._deadline = room.deadline if self._is_playing else None
        self._doubters = room.doubters if self._is_playing else []
        self._slip = _slip(room, table) if self._is_playing and not self._is_alone else None
        self._common: tuple[View, Common] | None = None
        self.written: Written = {}  # of what is in `_news`, and so lasts as long
        self._logs: dict[int, tuple[list[Entry], int]] = {}
        self._news: dict[tuple[int | None, int | None], PlayJson] = {}
        self.outline = (  # equal if nothing is new
            self._version,
            self.log_length,
            self._slip,
            self._deadline,
            self.company.outline,
        )

    def seat_of(self, viewer: Viewer) -> int | None:
        return None if viewer.is_covered else self.table.plan.seat_of(viewer.member)

    def missed_since(self, version: int | None, since: int) -> int | None:
        """For one who has `version`, and `since` events: where the log goes on. None is afresh."""
        now, table = self._version, self.table
        undone = table.journal.undone_at if table.is_dealt else 0
        follows = version is not None and max(undone, now - _MOST_TO_ACT_OUT) <= version <= now
        return since if follows else None

    def after(self, viewer: Viewer, version: int | None, since: int) -> TableJson:
        """For a poll: what they missed, or else a fresh log."""
        news = self.news(self.seat_of(viewer), self.missed_since(version, since))
        return {**self.company.for_viewer(viewer), **news}

    def for_viewer(self, viewer: Viewer, since: int | None) -> TableJson:
        """The log starts at `since`, and None is no log."""
        return {**self.company.for_viewer(viewer), **self._play(self.seat_of(viewer), since)}

    def news(self, seat: int | None, since: int | None) -> PlayJson:
        """Without `since` it is fresh: its log is the recent past, and replaces any other."""
        if (shown := self._news.get((seat, since))) is None:
            first = self.log_length - _RECENT_EVENTS if since is None else since
            shown = self._news[seat, since] = self._play(seat, first)
            shown["fresh"] = since is None
        return shown

    def _shared(self) -> tuple[View, Common]:
        """Whatever seats share comes from a spectator's view, so sharing it can leak nothing."""
        if self._common is None:
            view = self.table.journal.state.view(None)
            self._common = view, Common(view.rules, view.table)
        return self._common

    def _log(self, view: View, since: int) -> tuple[list[Entry], int]:
        table = self.table
        is_long = self.log_length - since > _FEW_EVENTS
        if is_long or view.memory.has_secrets(since - len(table.plan.hints)):
            return log_since(table, view, since)
        if since not in self._logs:
            self._logs[since] = log_since(table, self._shared()[0], since)
        return self._logs[since]

    def _play(self, seat: int | None, since: int | None) -> PlayJson:
        room, table, slip = self._room, self.table, self._slip
        shown: PlayJson = {
            "version": self._version,
            "seat": seat,
            "slip": None,
            "seconds_left": None,
            "timed_out": False,
            "bot_moved": False,
            "can_take_back": False,
            "can_hint": False,
            "view": None,
            "words": {},
            "log": [],
            "log_length": self.log_length,
        }
        if (journal := self._journal) is None:
            return shown
        view = journal.state.view(seat)
        moves, common = view.choices().listed(), self._shared()[1]
        seen = shown["view"] = present(view.rules, view.table, view.viewer, moves, common)
        shown["bot_moved"] = seat in journal.moved_by_bot
        if table.plan.is_abandoned:
            _offer_nothing(seen, _ABANDONED)
        if self._is_playing:
            if slip and (slip["state"] != "possible" or slip["seat"] == seat):
                shown["slip"] = slip
            if seat is not None:
                shown["timed_out"] = seat == table.timed_out
                shown["can_take_back"] = self._is_alone and journal.can_take_back
                shown["can_hint"] = self._is_alone or room.party.hints
            if seat is not None and seat in self._doubters:
                left = table.timers.challenge_ends_at(room.pace, seat) - room.clock.now()
                most = CHALLENGE_SECONDS[room.pace]
                shown["seconds_to_doubt"] = round(min(max(left, 0), most), 1)
            elif "waiting_for" in seen and not room.can_race:
                seen["race"] = False  # a challenge with no clock
            if seen["race"] and room.is_race_in_turn:
                seen["race"] = False
                if seen["to_move"] != seat:
                    _offer_nothing(seen, why_in_turn(room))
        if since is not None:
            shown["log"], shown["log_length"] = self._log(view, since)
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


def why_in_turn(room: Room) -> str:
    if room.party.is_over_days:
        return say("You are playing over days, so this race goes round in turn.")
    return say("Some of you share a device, so this race goes round in turn.")


def chat_lines(
    room: Room, table: Table, viewer: Viewer, lines: Iterable[ChatLine]
) -> list[LineJson]:
    if not room.party.shows_chat_to(viewer):
        return []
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


def _slip(room: Room, table: Table) -> SlipJson | None:
    if (slip := table.journal.slip) is None:
        return None
    return {"seat": slip.seat, "state": slip.state(room.clock.now()), "waiting": [*slip.waiting]}


def _offer_nothing(view: ViewJson, prompt: str) -> None:
    view["prompt"], view["moves"], view["choices"] = prompt, [], []
