"""A game's fixed parts, each with its words: zones, registers, moves and notes.

In any text, `{2}` stands for the name of whoever sits in seat 2. Sentences are in the past
tense, which reads the same after "You" as after a name.
"""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64, mypyc_attr

from dozen.engine.cards import Deck
from dozen.engine.errors import BadSetup, UnreadableMove, quote
from dozen.engine.notation import fold
from dozen.engine.words import did, fill, joined, say, say_as
from dozen.engine.words.cards import A_CARD

# Who sees a zone or a register.
EVERYONE: Final = 0
OWNER: Final = 1
NOBODY: Final = 2
DEALER: Final = 3  # registers only
SIDE: Final = 4  # hands only: the owner and the owner's partners

NONE: Final = -1

_PLAY: Final = say("Play {card}")
_PLAYED: Final = did("{seat} played {card}.")
_HIDDEN: Final = did("{seat} made a hidden move.")


class ZoneSpec:
    """`layout` is fan, stack, spread, trick or meld. A stack shows its top `depth` cards."""

    def __init__(
        self,
        number: i64,
        name: str,
        label: str,
        layout: str,
        seen_by: i64,
        owner: i64,
        depth: i64,
        always: bool,
    ) -> None:
        self.number = number
        self.name = name
        self.label = label
        self.layout = layout
        self.owner = owner
        self.depth = depth
        self.always = always  # shown even when empty
        self.cell: list[int] = []  # its row and column, if it is a place in a grid
        self.part_of: i64 = NONE  # the face-down stack, if any, with which observations count it
        # The seats that see it, as bits. Spectators share the bit after the last seat.
        self.eyes: i64 = -1 if seen_by == EVERYONE else 1 << owner if seen_by == OWNER else 0


class RegisterSpec:
    """A named integer: a count, one of `choices` values, a set of `flags` bits, or a seat.

    With a `label`, a table shows it: as its entry in `words`, or else as a number if not 0.
    """

    def __init__(
        self,
        name: str,
        label: str,
        words: list[str],
        choices: int,
        flags: int,
        seats: bool,
        seen_by: i64,
        owner: i64,
    ) -> None:
        self.name = name
        self.label = label
        self.words = words
        self.choices = choices or len(words)
        self.flags = flags
        self.seats = seats
        self.seen_by = seen_by
        self.owner = owner


class Move:
    """One move of the fixed numbering. `Layout.move` says what the fields mean."""

    def __init__(
        self,
        text: str,
        label: str,
        said: str,
        cards: list[int],
        zone: ZoneSpec | None,
        role: str,
        kind: i64,
        value: i64,
        target: i64,
    ) -> None:
        self.kind, self.value, self.target = kind, value, target
        self.card: i64 = cards[0] if cards else NONE
        self.cards = cards
        self.card_set: i64 = sum([1 << card for card in set(cards)])
        self.text, self.label, self.said, self.role = text, label, said, role
        self.zone: i64 = NONE if zone is None else zone.number
        self.parts: list[str] = []
        # For a small button: a word or two, and the question that it and its like answer.
        self.short = self.question = ""
        self.sort = ""  # what an observation's history calls moves like this one
        # Those who may not know the move are told `secret`, of the first move with those words.
        self.secret = ""
        self.lookalike: i64 = 0
        self.always_secret = False
        self.always_ends_batch = False  # spares a view from trying each of very many moves


class NoteSpec:
    def __init__(self, name: str, said: str) -> None:
        self.name = name
        self.said = said
        self.effect = ""  # a word or two, with {n}, to mark the tried card that caused it
        self.in_history = True  # whether an observation's history has a column for it
        self.can_fire = True  # false for a family's note of a rule that this game lacks


@mypyc_attr(allow_interpreted_subclasses=True)
class Layout:
    """Declares the parts. Every game starts with a stock, a pile and a hand for each seat."""

    def __init__(self, players: i64, deck: Deck) -> None:
        self.players = players
        self.deck = deck
        self.zones: list[ZoneSpec] = []
        self.stacks: list[ZoneSpec] = []
        self.hands: list[ZoneSpec] = []
        self.melds: list[ZoneSpec] = []
        self.registers: list[RegisterSpec] = []
        self.secret_registers: list[int] = []
        self.moves: list[Move] = []
        self.texts: list[str] = []  # by move
        self.notes: list[NoteSpec] = []
        self.numbers: dict[str, int] = {}
        self.first_moves: dict[int, int] = {}  # by card: the plainest move that uses it
        self._lookalikes: dict[str, int] = {}  # by their secret words
        self._folded: dict[str, int] = {}
        self.blind = False  # only the dealer knows whose turn it is
        self.trial_kind: i64 = NONE  # the kind of move, if any, whose card may be refused
        self.first_score: int = 0
        self.sides = [1 << seat for seat in range(int(players))]  # each a set of seats
        self.allies = self.sides  # by seat: its side
        self.moves_at_once = False  # whether the rules use `Table.ask_all`
        self.shows_cards = (
            False  # whether they use `Table.show_to`: a table then keeps those in view
        )
        self.hand_order: list[int] = []  # by card: where it goes in a hand, if not by its number
        self.stack("stock", say_as("the cards to draw from", "Stock"), seen_by=NOBODY)
        self.stack("pile", say_as("the cards played", "Pile"))
        for seat in range(players):
            self.hand(f"hand{seat}", say_as("a player's cards", "Hand"), seen_by=OWNER, owner=seat)

    def use_sides(self, count: int) -> None:
        """Partners sit evenly round the table, as `count` sides. They score and win together."""
        seats = range(int(self.players))
        if count < 2 or len(seats) % count:
            raise BadSetup(f"{len(seats)} players can't make {count} equal sides.")
        self.sides = [sum([1 << seat for seat in seats[side::count]]) for side in range(count)]
        self.allies = [self.sides[seat % count] for seat in seats]

    def stack(
        self,
        name: str,
        label: str,
        seen_by: i64 = EVERYONE,
        owner: i64 = NONE,
        layout: str = "stack",
        always: bool = True,
    ) -> i64:
        """Declare an ordered zone, seen by EVERYONE or NOBODY: its index in `Table.stacks`."""
        self.stacks.append(self._zone(name, label, layout, seen_by, owner, always))
        return len(self.stacks) - 1

    def seat_stacks(
        self, name: str, label: str, seen_by: i64 = EVERYONE, layout: str = "stack"
    ) -> i64:
        """Declare a stack for each seat. Add a seat to the result for that seat's."""
        for seat in range(self.players):
            self.stack(f"{name}{seat}", label, seen_by, seat, layout)
        return len(self.stacks) - self.players

    def grid(self, name: str, label: str, rows: int, columns: int, owner: i64 = NONE) -> list[int]:
        """Declare places in rows, each a stack: their indexes in `Table.stacks`, row by row.

        They are numbered from 1, as in "Card 4". `Table.tuck` lays a card there face down.
        """
        places: list[int] = []
        for place in range(rows * columns):
            numbered = joined(" ", [label, str(place + 1)])
            places.append(self.stack(f"{name}{place}", numbered, EVERYONE, owner))
            self.stacks[-1].cell = [place // columns, place % columns]
        return places

    def hand(self, name: str, label: str, seen_by: i64, owner: i64, always: bool = True) -> i64:
        """Declare a zone whose order means nothing: its index in `Table.hands`."""
        self.hands.append(self._zone(name, label, "fan", seen_by, owner, always))
        return len(self.hands) - 1

    def seat_hands(self, name: str, label: str, seen_by: i64 = OWNER) -> i64:
        """Declare another hand for each seat, shown when it has cards. Add a seat to the result."""
        for seat in range(self.players):
            self.hand(f"{name}{seat}", label, seen_by, seat, always=False)
        return len(self.hands) - self.players

    def allow_melds(self, most: i64) -> None:
        for index in range(most):
            label = say("Meld {number}", number=index + 1)
            self.melds.append(self._zone(f"meld{index}", label, "meld", EVERYONE, NONE, False))

    def _zone(
        self, name: str, label: str, layout: str, seen_by: i64, owner: i64, always: bool
    ) -> ZoneSpec:
        spec = ZoneSpec(len(self.zones), name, label, layout, seen_by, owner, 1, always)
        if seen_by == SIDE:
            spec.eyes = self.allies[owner]
        self.zones.append(spec)
        return spec

    def register(
        self,
        name: str,
        label: str = "",
        words: list[str] | None = None,
        choices: int = 0,
        flags: int = 0,
        seen_by: i64 = EVERYONE,
        owner: i64 = NONE,
        seats: bool = False,
    ) -> i64:
        """Declare a named integer, which starts at 0: the key for `table[key]`."""
        if seen_by != EVERYONE:
            self.secret_registers.append(len(self.registers))
        spec = RegisterSpec(name, label, words or [], choices, flags, seats, seen_by, owner)
        self.registers.append(spec)
        return len(self.registers) - 1

    def seat_registers(
        self,
        name: str,
        label: str = "",
        words: list[str] | None = None,
        choices: int = 0,
        flags: int = 0,
        seen_by: i64 = EVERYONE,
    ) -> i64:
        """Declare a register for each seat. Add a seat to the result for that seat's."""
        for seat in range(self.players):
            self.register(name, label, words, choices, flags, seen_by, seat)
        return len(self.registers) - self.players

    def move(
        self,
        text: str,
        label: str,
        said: str = "",
        cards: Sequence[int] | None = None,
        zone: ZoneSpec | None = None,
        role: str = "",
        parts: list[str] | None = None,
        secret: str = "",
        kind: i64 = 0,
        value: i64 = 0,
        target: i64 = 0,
    ) -> i64:
        """Declare a move, and return its number.

        text:   the rulebook's text.
        label:  the words on its button.
        said:   what the log says after the mover's name; empty if the cards moved say it all.
        cards:  the cards that it uses: the mover's own, or any that lie in sight.
        zone:   where those go; without cards, the zone that one touches to make the move.
        role:   call, catch, done, suit, bid, let go, talk, penalize, or words (with free text).
        parts:  for a large family of moves, the steps by which a person picks this one.
        secret: what the log tells the others, of a choice that they may never see. A move whose
                cards go where some can't see them is kept from those without this.
        kind:   the game's own number for this sort of move, read as `self.moves[number].kind`.
        value, target: its arguments beside `card`: what it names, and the place or seat it aims at.
        """
        move = Move(text, label, said, list(cards or []), zone, role, kind, value, target)
        move.parts, move.always_secret = parts or [], secret != ""
        if cards and text.startswith(self.deck.names[cards[0]]):
            move.sort = "play"
        else:
            move.sort = text.partition(" ")[0] if cards or parts else text
        return self._enter(move, secret or _HIDDEN)

    def _enter(self, move: Move, secret: str) -> i64:
        number = self.numbers[move.text] = len(self.moves)
        self.moves.append(move)
        self.texts.append(move.text)
        move.secret, move.lookalike = secret, self._lookalikes.setdefault(secret, number)
        for card in move.cards:
            self.first_moves.setdefault(card, number)
        return number

    def card_moves(
        self,
        text: str = "{}",
        label: str = _PLAY,
        said: str = _PLAYED,
        zone: ZoneSpec | None = None,
        secret: str = "",
        kind: i64 = 0,
        target: i64 = 0,
    ) -> i64:
        """Declare a move for each card. Add a card to the result for that card's move.

        In the three texts, `{}` stands for the card.
        """
        first = len(self.moves)
        sort = text.partition("{}")[0].partition(" ")[0] or "play"
        hidden = secret or fill(said or _PLAYED, card=A_CARD)
        for card, name in enumerate(self.deck.names):
            shown = self.deck.labels[card]
            words = text.format(name), fill(label, card=shown), fill(said, card=shown)
            move = Move(words[0], words[1], words[2], [card], zone, "", kind, 0, target)
            move.always_secret, move.sort = secret != "", sort
            self._enter(move, hidden)
        return first

    def note(self, name: str, said: str = "") -> i64:
        """Declare a special happening, for `Table.note`. The lab counts them by `name`.

        `said` is the log's sentence, with {seat}, {n} and {cards} ("3 cards") filled in.
        Without it the note is counted, and nobody at the table is told.
        """
        self.notes.append(NoteSpec(name, said))
        return len(self.notes) - 1

    def read_move(self, text: object) -> i64:
        """The number of the move that `text` names, however a person typed it."""
        if not isinstance(text, str):
            raise UnreadableMove(f"A move is text, such as '7H', not {quote(text)}.")
        number = self.numbers.get(text)
        if number is None:
            if not self._folded:
                self._folded = {fold(name): move for name, move in self.numbers.items()}
            number = self._folded.get(fold(text))
        if number is None:
            raise UnreadableMove(f"{quote(text)} is not a move in this game.")
        return number
