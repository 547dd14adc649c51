"""The bodies of requests and answers, which also make the OpenAPI description."""

import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, StrictInt, StringConstraints

from dozen.web import limits
from dozen.web.plan import Pace

# These reorder the text around them, and could make one person's line read as another's.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def one_line(text: str) -> str:
    """A person's text on one line, without control characters. It is empty if nothing shows."""
    kept = "".join(
        char
        for char in unicodedata.normalize("NFC", " ".join(text.split()))
        if unicodedata.category(char) != "Cc" and char not in _DIRECTION_CONTROLS
    )
    shows = any(unicodedata.category(char)[0] not in "CZ" for char in kept)
    return kept.strip("\ufeff\u200b ") if shows else ""


def _text(longest: int) -> StringConstraints:
    return StringConstraints(strip_whitespace=True, max_length=longest)


Name = Annotated[str, _text(limits.NAME_LENGTH), AfterValidator(one_line)]
Chat = Annotated[str, _text(limits.CHAT_LENGTH), AfterValidator(one_line)]
Words = Annotated[str, _text(limits.WORDS_LENGTH), AfterValidator(one_line)]
Timer = Annotated[int, Field(ge=limits.SHORTEST_TIMER, le=limits.LONGEST_TIMER)]
BotName = Annotated[str, _text(limits.NAME_LENGTH)]


class NewTable(BaseModel):
    game: str | None = Field(None, examples=["one-left"])
    definition: dict[str, Any] | None = Field(
        None, description="A game file's contents, in place of `game`.", examples=[None]
    )
    options: dict[str, Any] | None = Field(None, examples=[{}])
    name: Name | None = Field(None, examples=["Ada"])
    seats: list[BotName] | None = Field(
        None, description='For each seat, "human" or a bot\'s name.', examples=[["human", "smart"]]
    )
    pace: Pace | None = None
    timer: Timer | None = Field(None, description="Seconds for a turn.", examples=[None])


class Joining(BaseModel):
    name: Name | None = None


class Staged(BaseModel):
    moves: list[str] = Field(examples=[["draw"]])


class Moves(Staged):
    request_id: str | None = Field(None, description="A repeated id acts once.")
    version: StrictInt | None = Field(None, description="The version that you saw.")
    words: Words | None = Field(None, description="The free text of a move that takes some.")


class Starting(BaseModel):
    bot: BotName = "smart"


class TableSettings(BaseModel):
    pace: Pace | None = None
    timer: Timer | None = None


class StandIn(BaseModel):
    seat: StrictInt
    on: bool = True


class Saying(BaseModel):
    text: Chat


class Key(BaseModel):
    id: str
    token: str


class Keys(BaseModel):
    tables: list[Key] = Field(max_length=limits.TABLES_LISTED)


class Hello(BaseModel):
    token: str | None = None


class Seated(BaseModel):
    id: str
    seat: int
    token: str


class Made(BaseModel):
    version: int
    moves: list[str]


class Problem(BaseModel):
    detail: str = Field(description="One sentence, fit to show to a person.")


class ShownSeat(BaseModel):
    name: str | None
    bot: str | None
    online: bool
    stand_in: bool


class ShownLine(BaseModel):
    n: int
    seat: int
    name: str
    text: str


class ShownTable(BaseModel):
    id: str
    game: str
    title: str
    options: dict[str, Any]
    status: Literal["waiting", "playing", "over"]
    version: int
    seat: int | None
    seats: list[ShownSeat]
    host: int
    spectators: int
    pace: Pace
    timer: int | None
    seconds_left: float | None
    timed_out: bool
    can_take_back: bool
    can_replace: list[int]
    rematch: str | None
    view: dict[str, Any] | None = Field(description="`view.to_dict()`; null before the start.")
    words: dict[str, str]
    log: list[dict[str, Any]]
    log_length: int
    chat: list[ShownLine]
