"""The table's message as JSON. docs/http.md says what the fields mean.

The page's types are written from these.
"""

from typing import Literal, NotRequired, TypedDict

from dozen.engine.text.shapes import Entry, ViewJson

TableStatus = Literal["waiting", "playing", "over", "abandoned"]


class SeatJson(TypedDict):
    name: str | None
    member: int | None
    bot: str | None
    online: bool
    stand_in: bool


class MemberJson(TypedDict):
    name: str
    bot: str | None
    status: Literal["in", "asked", "out", "left"]
    removed: bool
    vote: str | None
    online: bool
    away: bool
    nudged: bool  # and has not yet answered
    guests: list[int]
    seat: int | None
    points: float
    place: int | None
    games: int
    wins: int
    character: str | None


class PlacingJson(TypedDict):
    member: int
    place: int
    points: float


class ResultJson(TypedDict):
    table: str
    game: str
    title: str
    places: list[PlacingJson]


class NightJson(TypedDict):
    link: str | None
    stage: Literal["open", "vote", "picked", "rematch", "podium"]
    quick: bool
    bot: str
    games: int
    results: list[ResultJson]
    host: int  # whoever is in charge
    members: list[MemberJson]


class CurrentJson(TypedDict):
    id: str
    status: TableStatus
    game: str
    title: str
    playing: bool  # someone on this device has a seat there


class ClaimJson(TypedDict):
    n: int
    member: int
    guests: list[int]


class PartyJson(TypedDict):
    id: str
    is_night: bool
    current: CurrentJson
    host: int
    deputy: int | None
    in_charge: int
    hints: bool
    locked: bool
    members: list[MemberJson]
    claims: list[ClaimJson]
    can: list[Literal["lead", "deal", "abandon", "own"]]
    can_answer: list[int]
    can_nudge: list[int]
    your_claim: int | None


class SharerJson(TypedDict):
    person: int  # a member's number
    guest: int
    seat: int | None
    plays: bool


class SlipJson(TypedDict):
    seat: int
    state: Literal["possible", "asked", "refused"]
    waiting: list[int]


class LineJson(TypedDict):
    n: int
    member: int
    seat: int | None
    name: str
    text: str


class CompanyJson(TypedDict):
    id: str
    game: str
    title: str
    options: dict[str, bool | int | str | None]
    status: TableStatus
    seats: list[SeatJson]
    sides: list[list[int]] | None
    host: int | None
    spectators: int
    pace: Literal["slow", "normal", "fast", "instant", "whenever"]
    timer: int | None
    rematch: str | None
    rematch_by: int | None
    party: PartyJson
    night: NightJson | None
    code: str
    member: int | None
    device: list[SharerJson]
    can_replace: list[int]


class PlayJson(TypedDict):
    version: int
    seat: int | None
    slip: SlipJson | None
    seconds_left: float | None
    timed_out: bool
    bot_moved: bool
    can_take_back: bool
    can_hint: bool
    view: ViewJson | None
    words: dict[str, str]
    log: list[Entry]
    log_length: int
    seconds_to_doubt: NotRequired[float]  # from when it is shown, until silence lets a challenge go
    more_log: NotRequired[bool]
    fresh: NotRequired[bool]  # in a push or a poll
    chat: NotRequired[list[LineJson]]  # in an answer


class TableJson(CompanyJson, PlayJson):
    """All that one viewer is sent."""
