"""The shapes of the main answers, and sample requests, for the OpenAPI description."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from dozen.host.table.roster import Pace


class Seated(BaseModel):
    id: str
    seat: int
    token: str


class Made(BaseModel):
    version: int
    moves: list[str]


class Problem(BaseModel):
    detail: str = Field(description="One sentence, fit to show to a person.")
    code: str = Field(description="A stable word, for programs.")


class ShownSeat(BaseModel):
    name: str | None
    bot: str | None
    online: bool
    stand_in: bool


class ShownLine(BaseModel):
    n: int
    seat: int | None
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
    rematch_by: int | None
    night: dict[str, Any] | None
    device: list[dict[str, Any]]
    slip: dict[str, Any] | None
    code: str | None
    view: dict[str, Any] | None = Field(description="`view.to_dict()`; null before the start.")
    words: dict[str, str]
    log: list[dict[str, Any]]
    log_length: int
    chat: list[ShownLine]


# By the name of the operation's function.
ANSWERS = {"make_table": Seated, "join_table": Seated, "make_moves": Made, "see_table": ShownTable}
EXAMPLES = {
    "make_table": {"game": "one-left", "name": "Ada", "seats": ["human", "smart"]},
    "make_moves": {"moves": ["draw"]},
}
