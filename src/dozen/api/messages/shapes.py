"""The table's message as JSON. A server shows these docstrings at /docs.

The page's types are written from these.
"""

from typing import Literal, NotRequired, TypedDict

from dozen.engine.text.shapes import Entry, ViewJson

TableStatus = Literal["waiting", "playing", "over", "abandoned"]


class SeatJson(TypedDict):
    """`name` and `member` are null while the seat is open, and `bot` is null for a person.
    `stand_in` says that a bot is playing for this person.
    """

    name: str | None
    member: int | None
    bot: str | None
    online: bool
    stand_in: bool


class MemberJson(TypedDict):
    """A person or bot in the party. `guests` are the others on the device that they own, `seat`
    is at this table, and `character` is a bot's id in the cast.
    """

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
    """`link` is the party's id, or null for a mere run of rematches. The stage `rematch` is
    dealt once nobody is still `asked`. `games` counts those with a result, and `results` has the
    latest 20. `bot` is what fills seats. Before a deal, the table's `seats` show who would sit
    where.
    """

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
    """Its `id` is that of its first table. `host`, `deputy` and `in_charge` are members'
    numbers. `can` lists your device's rights: `deal`, `abandon`, `own` (to delete, and to name
    another host) and `lead` (whatever else is for the host). `can_answer` has the `n` of each
    claim that you may answer, and `can_nudge` the members whom you may nudge.
    """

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
    """Someone on your device. `plays` says that they have a seat and have not left."""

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
    """All that one viewer is sent.

    `options` has every option's value, `sides` lists any partners, and `code` is the party's,
    for reading out. `member` is your number in the party, and `host` is the seat of whoever is
    in charge; each may be null. `spectators` counts those who are connected. `device` lists
    everyone who shares your token. `rematch` is the next table's id once someone has asked for
    it, and `rematch_by` is their seat.

    `seconds_left` is on the turn timer. It is null if none runs, or if you may not know whose
    turn it is. `timed_out` says that the latest moves were made for you, and `bot_moved` that a
    bot has moved for you at some time in this game. While you may answer a challenge,
    `seconds_to_doubt` is the time that you have from posting `shown`, after which `let go` is
    played for you. `can_replace` lists the seats that you may hand to a bot.

    `words` has the free text for each row of `view.sheet` that has `words_of`, keyed by that
    number, and all free text once the game is over. `log` is empty unless you ask with `since`.
    It is cut after 10,000 events, and then `more_log` is true. `chat` comes only with a GET, and
    has the party's latest 100 lines. `night` is null while the party is only its first game.
    """
