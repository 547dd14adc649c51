"""A table apart from its moves: the game, its options, and who sits where."""

import json
from dataclasses import dataclass, field
from typing import Any

from dozen.engine.game import Game, Setup
from dozen.host.given_names import worded_title
from dozen.host.store import Document
from dozen.lookup import game_of_record


@dataclass
class Seat:
    """With no member it is open, or else is for a bot that the deal will name."""

    member: int | None = None
    bot: str | None = None
    stand_in: bool = False
    until_back: bool = False  # the stand-in came with the deal, and goes when its person returns

    @property
    def is_automatic(self) -> bool:
        return self.bot is not None or self.stand_in

    def hand_over(self, to_bot: bool) -> None:
        self.stand_in, self.until_back = to_bot, False


@dataclass(kw_only=True)
class Plan:
    """Stored as JSON, so a new field needs a default."""

    number: int = 0  # among its party's tables
    game: str = ""
    title: str = ""
    rules: int = 0  # their version, which is fixed by the deal
    definition: dict[str, Any] | None = None
    asked: dict[str, Any] = field(default_factory=dict)  # the options that somebody set
    options: dict[str, Any] | None = None  # every option's value, once the cards are dealt
    seats: list[Seat] = field(default_factory=list)
    seed: int | None = None  # only a daily deal has one
    rematch_by: int | None = None  # the seat that asked for the next table
    is_abandoned: bool = False
    hints: list[list[int]] = field(default_factory=list)  # the log's length then, and the seat

    @classmethod
    def from_dict(cls, stored: Document) -> "Plan":
        plan = cls(**stored)
        plan.seats = [Seat(**seat) for seat in stored["seats"]]
        if plan.definition is None:
            plan.title = worded_title(plan.game, plan.title)
        return plan

    def seat_of(self, member: int | None) -> int | None:
        for number, seat in enumerate(self.seats if member is not None else ()):
            if seat.member == member:
                return number
        return None

    def change_game(self, game: Game) -> None:
        self.game, self.title, self.rules = game.id, game.title, game.version
        self.definition = json.loads(json.dumps(game.definition))

    def find_game(self) -> Game:
        definition = {} if self.definition is None else {"definition": self.definition}
        return game_of_record({"game": self.game, **definition})

    def setup(self, game: Game, names: list[str | None]) -> Setup:
        """The options as dealt, or as they would be with the people of these names."""
        if self.options is not None:
            return game.setup(len(self.seats), self.options, self.rules)
        options = game.setup(len(self.seats), self.asked).options
        folded = [(name or "").casefold() for name in names]
        only_people = all(seat.bot is None for seat in self.seats)
        for option in game.options:
            if self.asks_for(option.name):
                continue
            if option.among_people and only_people:
                options[option.name] = True
            if option.namesake and option.namesake.casefold() in folded:
                options[option.name] = folded.index(option.namesake.casefold())
        return game.setup(len(self.seats), options)

    def asks_for(self, option: str) -> bool:
        return any(name.strip().casefold().replace("-", "_") == option for name in self.asked)
