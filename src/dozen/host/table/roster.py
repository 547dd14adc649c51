"""A table apart from its moves: the game, who sits where, and the settings.

A *person* is a number in `Roster.people`. A *place* is where someone looks from: a seat, `~person`
for one who holds no cards, or None for a nameless spectator.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from dozen.engine.game import Game, Setup
from dozen.host import limits
from dozen.host.company.night import Night
from dozen.host.company.person import COVERED, Person, free_name, holder_of, name_for_bot
from dozen.host.fields import within
from dozen.lookup import game_of_record

Pace = Literal["slow", "normal", "fast", "instant"]


@dataclass
class Seat(Person):
    """It has no name while it is open."""

    stand_in: bool = False
    member: int | None = None  # of the night

    @property
    def is_automatic(self) -> bool:
        return self.bot is not None or self.stand_in


@dataclass(kw_only=True)
class Roster:
    """Stored as JSON, so a new field needs a default."""

    format: int = 1
    game: str
    title: str
    rules: int  # their version, which is fixed by the deal
    definition: dict[str, Any] | None = None
    asked: dict[str, Any]  # the options that the table's maker set
    options: dict[str, Any] | None = None  # every option's value, once the cards are dealt
    seats: list[Seat]
    maker: int = 0
    pace: Pace | None = None
    timer: int | None = None
    seed: int | None = None  # only a daily deal has one
    rematch: str | None = None  # the next table
    rematch_by: int | None = None
    night: Night | None = None  # with one, the seats stay nameless until the deal

    @classmethod
    def for_game(cls, game: Game, seats: list[Seat], asked: dict[str, Any]) -> "Roster":
        roster = cls(game="", title="", rules=0, asked=asked, seats=seats)
        roster.change_game(game)
        return roster

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> "Roster":
        fields: dict[str, Any] = stored | {"seats": [Seat(**seat) for seat in stored["seats"]]}
        if stored.get("night"):
            fields["night"] = Night.from_dict(stored["night"])
        return cls(**fields)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def is_full(self) -> bool:
        return all(seat.name is not None for seat in self.seats)

    @property
    def is_shared(self) -> bool:
        """Whether any two of the players have one device between them."""
        hashes = [seat.token_hash for seat in self.seats if seat.is_person]
        return len(set(hashes)) < len(hashes)

    @property
    def names(self) -> list[str | None]:
        return [seat.name for seat in self.seats]

    @property
    def people(self) -> Sequence[Person]:
        return self.night.members if self.night else self.seats

    def person_at(self, place: int) -> int:
        if place < 0:
            return ~place
        member = self.seats[place].member
        return place if member is None else member

    def seat_of_person(self, person: int) -> int | None:
        if self.night is None:
            return person
        return next((n for n, seat in enumerate(self.seats) if seat.member == person), None)

    def place_of(self, token: str) -> int | None:
        if (person := holder_of(token, self.people)) is None:
            return None
        seat = None if token.endswith(f".{COVERED}") else self.seat_of_person(person)
        return ~person if seat is None else seat

    def on_device(self, person: int) -> list[int]:
        """This person, and all who share their device."""
        people = self.people
        return [n for n, other in enumerate(people) if other.shares_with(people[person])]

    def places_with(self, place: int) -> list[int]:
        """Every place that the device at this one may be looking from."""
        people = self.on_device(self.person_at(place))
        seats = (self.seat_of_person(person) for person in people)
        return [*(~person for person in people), *(seat for seat in seats if seat is not None)]

    def change_game(self, game: Game) -> None:
        self.game, self.title, self.rules = game.id, game.title, game.version
        self.definition = json.loads(json.dumps(game.definition))

    def find_game(self) -> Game:
        definition = {} if self.definition is None else {"definition": self.definition}
        return game_of_record({"game": self.game, **definition})

    def setup(self, game: Game) -> Setup:
        """The options as dealt, or as they would be with the people seated so far."""
        if self.options is not None:
            return game.setup(len(self.seats), self.options, self.rules)
        options = game.setup(len(self.seats), self.asked).options
        names = [(name or "").casefold() for name in self.names]
        only_people = all(seat.bot is None for seat in self.seats)
        for option in game.options:
            if self.asks_for(option.name):
                continue
            if option.among_people and only_people:
                options[option.name] = True
            if option.namesake and option.namesake.casefold() in names:
                options[option.name] = names.index(option.namesake.casefold())
        return game.setup(len(self.seats), options)

    def asks_for(self, option: str) -> bool:
        return any(name.strip().casefold().replace("-", "_") == option for name in self.asked)

    def seat_person(
        self, name: str | None, token_hash: str | None, guest: int = 0, number: int | None = None
    ) -> int:
        """Give a person that seat, or else the first open one."""
        if number is None:
            number = next(n for n, seat in enumerate(self.seats) if not seat.name and not seat.bot)
        name = free_name(name, f"Player {number + 1}", self.seats)
        self.seats[number] = Seat(name, None, token_hash, guest)
        return number

    def rename(self, person: int, name: str) -> None:
        others = (other for n, other in enumerate(self.people) if n != person)
        self.people[person].name = free_name(name, None, others)

    def vacate(self, number: int) -> None:
        self.seats[number] = Seat()
        if number == self.maker:
            owners = (n for n, seat in enumerate(self.seats) if seat.is_person and not seat.guest)
            self.maker = next(owners, number)

    def name_bots(self) -> None:
        for number, seat in enumerate(self.seats):
            if seat.bot is not None and seat.name is None:
                seat.name = name_for_bot(number, self.seats)


def seat_at(place: int | None) -> int | None:
    return None if place is None or place < 0 else place


def checked_timer(seconds: float | None) -> int | None:
    return None if seconds is None else within("timer", seconds, *limits.TIMER_SECONDS)
