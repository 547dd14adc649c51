"""What a party keeps from game to game: its members, host, points and settings."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from dozen.bots.cast import CAST
from dozen.bots.names import level_of
from dozen.engine.words import say, say_n
from dozen.host import given_names, limits
from dozen.host.errors import BadField, BadToken, Conflict
from dozen.host.fields import typed
from dozen.host.names import READER, plain_name, unused_name
from dozen.host.party.members import ALONE, COVERED, PRESENT, Claim, Key, Member, Status, Viewer
from dozen.host.pushes import Subscription
from dozen.host.store import Document
from dozen.host.table.timers import Pace

# Of the table that waits. One that is `filling` is dealt when its seats are taken, and a `rematch`
# when everyone has answered.
Stage = Literal["filling", "open", "vote", "picked", "rematch", "podium"]


@dataclass(kw_only=True)
class Party:
    """Stored as JSON, so a new field needs a default. A member keeps their number for good."""

    table: str  # the current one
    members: list[Member] = field(default_factory=list)
    host: int = 0
    is_night: bool = False  # its people stay in from game to game, without being asked
    stage: Stage = "open"
    asker: int | None = None  # who asked for the current table
    pace: Pace | None = None
    timer: int | None = None
    timer_set_at: float = 0  # the date
    hints: bool = False
    is_locked: bool = False  # to newcomers, and its chat to spectators
    quick: bool = True
    players: int | None = None  # how many seats the host wants filled
    bot: str = "smart"  # what fills them
    has_cast: bool = False  # whether its bots are characters, while their level has any left
    roles: dict[str, int] = field(default_factory=dict)  # the member for each option that is a seat
    order: list[int | None] = field(default_factory=list)  # round the table; None is a new bot
    dealer: int | None = None  # where in `order` the last game's first dealer is
    is_counted: bool = False  # whether the current table's result is in the points
    games: int = 0
    results: list[Any] = field(default_factory=list)  # the latest
    lines: int = 0  # of chat, ever
    claims: list[Claim] = field(default_factory=list)
    claims_made: int = 0
    subscriptions: list[Subscription] = field(default_factory=list)

    @classmethod
    def from_dict(cls, stored: Document) -> "Party":
        party = cls(**stored)
        party.members = [Member(**member) for member in stored["members"]]
        for member in party.members:
            member.name = given_names.worded_name(member.name, is_bot=bool(member.bot))
        party.results = [
            {**it, "title": given_names.worded_title(it["game"], it["title"])}
            for it in party.results
        ]
        party.claims = [Claim(*claim) for claim in party.claims]
        party.subscriptions = [Subscription(*each) for each in party.subscriptions]
        return party

    @property
    def is_over_days(self) -> bool:
        return self.pace == "whenever"

    def set_pace(self, pace: Pace | None, timer: int | None) -> None:
        if pace == "whenever" and timer is not None:
            raise BadField(say("The pace Whenever has no turn timer."), code="no_timer")
        if pace == "whenever" and not self.is_over_days:
            for member in self.members:
                member.is_away = False  # a minute's silence no longer counts
        self.pace, self.timer = pace, timer

    def unsubscribe(self, which: Subscription) -> None:
        """Whatever its keys are."""
        self.subscriptions = [it for it in self.subscriptions if it[:2] != which[:2]]

    def having(self, *statuses: Status) -> list[int]:
        """The people, and not the bots."""
        return [n for n, it in enumerate(self.members) if not it.bot and it.status in statuses]

    def on_device(self, token_hash: str | None) -> list[int]:
        """All who have this token, its owner first."""
        found = [n for n, it in enumerate(self.members) if it.token_hash == token_hash]
        if len(found) > 1:
            found.sort(key=lambda n: self.members[n].guest)
        return found if token_hash else []

    def sharers(self, token_hash: str | None) -> list[int]:
        return [n for n in self.on_device(token_hash) if self.members[n].status != "removed"]

    def guests_of(self, number: int) -> list[int]:
        """Those who are still here on the device that this member owns, if they own one."""
        device = self.sharers(self.members[number].token_hash)
        guests = device[1:] if device[:1] == [number] else []
        return [each for each in guests if self.members[each].status in PRESENT]

    def claimed(self, claim: Claim) -> list[int]:
        return [claim.member, *(self.guests_of(claim.member) if claim.with_guests else ())]

    def viewer(self, key: Key | None) -> Viewer:
        if key is None:
            return Viewer()
        device = self.sharers(key.token_hash)
        claim = next((it.n for it in self.claims if it.token_hash == key.token_hash), None)
        is_covered = key.suffix == COVERED or (key.suffix == ALONE and len(device) > 1)
        for number in device:
            if key.suffix in ("", COVERED, ALONE, str(self.members[number].guest)):
                return Viewer(number, is_covered, tuple(device), claim)
        if not device and claim is not None:
            return Viewer(claim=claim)
        if not device and self.on_device(key.token_hash):
            raise BadToken(say("The host has removed you."), code="removed")
        raise BadToken(say("That token is not for a seat at this table."))

    def shows_chat_to(self, viewer: Viewer) -> bool:
        return viewer.member is not None or not self.is_locked

    def admit(self, name: str | None, token_hash: str, guest: int, seat: int | None = None) -> int:
        """Someone with no name is called after the `seat` that they will take, if that is known."""
        number = len(self.members)
        self.require_room(1, is_new=True)
        blank = given_names.blank((number if seat is None else seat) + 1)
        self.members.append(Member(self.free_name(name, blank), None, token_hash, guest))
        return number

    def require_room(self, more: int, *, is_new: bool = False) -> None:
        is_full = is_new and len(self.members) >= limits.MEMBERS_EVER
        if is_full or len(self.having(*PRESENT)) + more > limits.PEOPLE_PRESENT:
            refusal = say_n(
                "A night has room for {n} person. You can still watch.",
                "A night has room for {n} people. You can still watch.",
                n=limits.PEOPLE_PRESENT,
            )
            raise Conflict(refusal, code="party_full")

    def add_bot(self, bot: str, ordinal: int) -> int:
        names = given_names.EXTRAS if self.has_cast else given_names.BOTS
        taken = {it.character for it in self.members}
        free = [it for it in CAST if it.level == level_of(bot) and it.id not in taken]
        cast = secrets.choice(free) if self.has_cast and free else None
        name = self.free_name(None, cast.name if cast else names[ordinal % len(names)])
        name = given_names.worded_name(name, is_bot=True)
        self.members.append(Member(name, bot, character=cast.id if cast else None))
        return len(self.members) - 1

    def character_of(self, number: int | None) -> str | None:
        """A character keeps their seat at any level, but not under a bot that is not Dozen's."""
        member = None if number is None else self.members[number]
        return member.character if member and member.bot and level_of(member.bot) else None

    def free_name(self, wanted: str | None, blank: str | None, own: Member | None = None) -> str:
        """Without a `blank` to fall back on, a name must be given."""
        if not (name := plain_name(typed("name", wanted, limits.NAME_LENGTH)) or blank):
            raise BadField(say("A name needs something in it that shows."), code="blank_name")
        named = (it for it in self.members if it.bot or it.games or self.has_token(it))
        taken = [READER, *(it.name for it in named if it is not own)]
        return given_names.worded_name(unused_name(name, taken))

    @staticmethod
    def has_token(member: Member) -> bool:
        return member.token_hash is not None and member.status != "removed"

    def move(self, number: int, token_hash: str) -> None:
        """Put one person on a device, after any who are there."""
        member = self.members[number]
        taken = (self.members[other].guest for other in self.on_device(token_hash))
        member.guest = max(taken, default=-1) + 1
        member.token_hash, member.moving_hash = token_hash, None
        self.claims = [claim for claim in self.claims if claim.member != number]

    def count(
        self, game: dict[str, str], seated: Sequence[int], places: list[int], winners: list[int]
    ) -> None:
        """Add a finished game to the points. `seated` is the member in each seat."""
        rows = []
        for seat, (number, points) in enumerate(zip(seated, points_for(places), strict=True)):
            member = self.members[number]
            member.points += points
            member.games += 1
            member.wins += seat in winners
            rows.append({"member": number, "place": places[seat], "points": points})
        self.results = [*self.results, {**game, "places": rows}][-limits.RESULTS_KEPT :]
        self.games, self.is_counted = self.games + 1, True
        self.dealer = self.order.index(seated[-1]) if self.order else seated[-1]

    def place_of(self, member: Member) -> int | None:
        return 1 + sum(it.points > member.points for it in self.members) if member.games else None


def points_for(places: list[int]) -> list[float]:
    """Last place earns 1, and each above it 1 more. Those who tie share their places' points."""
    return [len(places) + 1 - place - (places.count(place) - 1) / 2 for place in places]
