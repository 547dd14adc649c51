"""A view and its log as JSON. docs/api.md says what the fields mean.

The page's types are written from these: run `python tests/engine/test_shapes.py` after a change.
"""

from typing import Literal, NotRequired, TypedDict

from dozen.engine.faces.printed import FaceJson


class ZoneJson(TypedDict):
    id: str
    label: str
    layout: str  # fan, stack, spread, trick or meld
    owner: int | None
    face_up: bool
    depth: int  # how many of a stack's top cards count
    size: int
    cards: list[str]  # those that show, the top one last
    numbers: NotRequired[list[int]]  # what each card of a meld stands for
    cell: NotRequired[list[int]]  # its row and column, among its owner's places in a grid
    known: NotRequired[list[str]]  # cards that the viewer knows to be among the hidden ones


class ChoiceJson(TypedDict):
    move: str
    label: str
    cards: list[str]
    zone: str | None
    role: str  # as `Layout.move` lists them
    parts: list[str]
    ends_batch: bool
    # Where each of `cards` lies, unless all are in the seat's hands. None is out of sight.
    sources: NotRequired[list[str | None]]
    short: NotRequired[str]  # will do for the label where its place, or its question, is on show
    question: NotRequired[str]  # what `short` answers, as in "Add a wild as …"


class ValueJson(TypedDict):
    name: str
    label: str
    text: str
    owner: int | None


class RowJson(TypedDict):
    label: str
    seats: list[int]
    move: str | None
    words_of: int | None


class SheetJson(TypedDict):
    title: str
    rows: list[RowJson]


class StandingJson(TypedDict):
    place: int  # from 1; tied seats share one
    progress: str
    repeats_score: bool  # whether `progress` says no more than the score and the goal do
    behind: str  # how far behind the first, as in "by 2 points"; may be empty
    this_round: NotRequired[str]  # how the round is going, where `progress` would not say


class ViewJson(TypedDict):
    game: str
    title: str
    deck: str
    faces: NotRequired[list[FaceJson]]  # of a deck whose style is own
    players: int
    sides: NotRequired[list[list[int]]]  # only in a game with partners
    waiting_for: NotRequired[list[int]]  # only while seats move at the same time
    seat: int | None
    to_move: int | None
    race: bool
    direction: int | None
    dealer: int
    round: int
    rounds: int | None
    goal: str
    score_label: str
    scores: list[int]
    standings: list[StandingJson]
    is_over: bool
    cut_off: bool
    winners: list[int]
    call: str | None
    owes_call: int | None
    may_owe_call: bool
    prompt: str
    hand: list[str]
    moves: list[str]
    choices: list[ChoiceJson]
    refusals: dict[str, str]
    notes: dict[str, str]
    zones: list[ZoneJson]
    values: list[ValueJson]
    sheet: SheetJson | None
    suggestion: list[str]


class Said(TypedDict):
    n: int
    text: str


_Route = TypedDict("_Route", {"from": str, "to": str})  # `from` can't be a field of a class


class TransferJson(Said, _Route):
    kind: Literal["cards", "deal"]
    count: int
    cards: list[str]


class TrialJson(TypedDict):
    card: str
    on: str | None
    accepted: bool
    out_of_turn: bool
    effects: list[str]  # what everyone saw an accepted card do, each in a word or two


class MoveJson(Said):
    kind: Literal["move"]
    seat: int
    move: str
    role: NotRequired[str]  # as its choice's
    bubble: NotRequired[str]  # the words without the mover's name, if they name nobody else
    trial: NotRequired[TrialJson]


class NoteJson(Said):
    kind: Literal["note"]
    seat: int
    name: str
    count: NotRequired[int]  # the number that its text tells


class ShownJson(Said):
    kind: Literal["shown"]
    zone: str
    seats: list[int]
    card: str | None


class ShuffleJson(Said):
    kind: Literal["shuffle"]
    zone: str


class RoundStartJson(Said):
    kind: Literal["start"]
    round: int


class CountJson(TypedDict):
    seat: int
    text: str
    points: int
    holder: int | None
    cards: list[str]
    worths: list[int]


class RevealedJson(TypedDict):
    text: str
    words_of: int | None


class RoundEndJson(Said):
    kind: Literal["round"]
    round: int
    winner: int | None
    blocked: bool
    cards_left: list[int]
    gains: list[int]
    scores: list[int]
    counts: list[CountJson]
    revealed: list[RevealedJson]


Entry = TransferJson | MoveJson | NoteJson | ShownJson | ShuffleJson | RoundStartJson | RoundEndJson
