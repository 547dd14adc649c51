"""Who sits where: the person, the bots, and what they are all called."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from dozen.bots import catalogue
from dozen.bots.driver import Driver, Player
from dozen.bots.names import label_of, level_of
from dozen.bots.search.bot import SearchBot
from dozen.cli.terminal.display.looks import YOU
from dozen.engine.errors import BadSetup, quote
from dozen.host.names import names_in_record

PERSON = 0
_UNNAMED_BOT = "smart"  # in a saved game that does not say who played
_BOT_NAMES = ("Owl", "Wren", "Finch", "Heron", "Lark", "Swift", "Crane", "Tern", "Kite", "Rook")
_LONGEST_NAME = 24


@dataclass(frozen=True)
class Lineup:
    bots: list[str | None]
    """Each seat's bot, as `--bots` names it; None is the person."""
    driver: Driver

    @classmethod
    def of(cls, names: str, players: int, watching: bool, seed: int | None) -> "Lineup":
        bots: list[str | None] = [*catalogue.seat_names(names, players - (not watching))]
        if not watching:
            bots.insert(PERSON, None)

        def seed_for(seat: int) -> int | None:
            return None if seed is None else (seed + 1) * 1_000_003 + seat

        seated: list[Player | None] = [
            None if name is None else catalogue.load_bot(name, seed_for(seat))
            for seat, name in enumerate(bots)
        ]
        return cls(bots, Driver(seated, seed_for(players)))

    @property
    def person(self) -> int | None:
        return PERSON if self.bots[PERSON] is None else None

    @property
    def names(self) -> list[str]:
        return [
            YOU if bot is None else _BOT_NAMES[seat] if seat < len(_BOT_NAMES) else f"Bot {seat}"
            for seat, bot in enumerate(self.bots)
        ]

    @property
    def levels(self) -> list[str]:
        return [label_of(bot) or bot if bot else "" for bot in self.bots]

    @property
    def searches(self) -> bool:
        return any(isinstance(player, SearchBot) for player in self.driver.players)


def saved_bots(record: Mapping[str, Any], players: int, watching: bool) -> str:
    """The bots of a saved game. A file never gets to name code to import."""
    bots = record.get("bots")
    if not isinstance(bots, list) or len(bots) != players:
        return _UNNAMED_BOT
    names = [bot if isinstance(bot, str) else _UNNAMED_BOT for bot in bots[0 if watching else 1 :]]
    for name in names:
        if "," in name or level_of(name) is None:
            raise BadSetup(f"The game was saved with the bot {quote(name)}: name it with --bots.")
    return ",".join(names)


def was_watched(record: Mapping[str, Any]) -> bool:
    bots = record.get("bots")
    return isinstance(bots, list) and None not in bots


def saved_names(record: Mapping[str, Any], players: int) -> list[str]:
    blanks = [f"Seat {seat}" for seat in range(players)]
    return names_in_record(record.get("names"), blanks, _LONGEST_NAME)


def saved_words(record: Mapping[str, Any]) -> dict[str, str]:
    """The players' own words, by the number of the move that they came with."""
    words = record.get("words")
    return {key: str(text) for key, text in words.items()} if isinstance(words, dict) else {}
