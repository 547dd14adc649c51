"""A view and its log as JSON. A server shows these docstrings at /docs.

The page's types are written from these: run `python tests/engine/test_shapes.py` after a change.
"""

from typing import Literal, NotRequired, TypedDict

from dozen.engine.faces.printed import FaceJson


class ZoneJson(TypedDict):
    """A place for cards. `layout` is fan, stack, spread, trick or meld. `cards` are those in
    sight, which for a stack are the top `depth`. `known` lists cards that the seat was shown in
    a hidden hand. A place in a grid has a `cell`: its row and column.
    """

    id: str
    label: str
    layout: str
    owner: int | None
    face_up: bool
    depth: int
    size: int
    cards: list[str]  # those that show, the top one last
    numbers: NotRequired[list[int]]  # what each card of a meld stands for
    cell: NotRequired[list[int]]
    known: NotRequired[list[str]]


class ChoiceJson(TypedDict):
    """A legal move. `parts` are the steps by which a person picks it. `ends_batch` says that it
    uses something hidden, or ends the turn. Some have a `short` label for a small button, and
    the `question` that it answers. If any of its cards is not in the seat's hands, `sources` has
    the zone of each, or null for one out of sight. Labels count melds and piles from 1, and a
    move's text counts them from 0.
    """

    move: str
    label: str
    cards: list[str]
    zone: str | None
    role: str  # as `Layout.move` lists them
    parts: list[str]
    ends_batch: bool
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
    """A seat's `place` from 1, its `progress` towards the goal in words, and how far `behind`
    the first it is. `repeats_score` is true if `progress` says no more than the score.
    `this_round` says how the round is going.
    """

    place: int  # from 1; tied seats share one
    progress: str
    repeats_score: bool
    behind: str  # how far behind the first, as in "by 2 points"; may be empty
    this_round: NotRequired[str]


class ViewJson(TypedDict):
    """What one seat knows. In any text, `{2}` stands for the name of whoever sits in seat 2.

    `deck` is the style of the cards, and `faces` says how to draw an inventor's own. `direction`
    is 1 to the left, and `rounds` grows during a play-off. `sides` lists any partners. While
    several seats move at once, `waiting_for` has those that have yet to, and each sees itself as
    `to_move`. `race` says that anyone may move now. In a challenge that means the seats in
    `waiting_for`, and the move with the role `let go` declines.

    `call` is the words of the game's call, `owes_call` is the seat that owes it, and
    `may_owe_call` says that this turn could end owing it. `refusals` and `notes` say, by card,
    why it can't be played and what it does. `sheet` is a game's own list, such as Rummy's
    contracts, and `suggestion` is a ready sequence of moves.
    """

    game: str
    title: str
    deck: str
    faces: NotRequired[list[FaceJson]]  # of a deck whose style is own
    players: int
    sides: NotRequired[list[list[int]]]
    waiting_for: NotRequired[list[int]]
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
    """`bubble` is the sentence without the mover's name, and is absent if it names another seat.
    Where a card may be refused, `trial` says what it was tried on and what everyone saw it do.
    """

    kind: Literal["move"]
    seat: int
    move: str
    role: NotRequired[str]  # as its choice's
    bubble: NotRequired[str]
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
    """Its `text` says why the round stopped, and in the last round why the game did. `counts`
    are the sums behind the `gains`, with the `holder`, `cards` and `worths` of any cards turned
    over. `revealed` lists the secrets that the end of the game opens.
    """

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
