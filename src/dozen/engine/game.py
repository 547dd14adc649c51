"""What a game is before anyone sits down: its name, its players and its options."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from dozen.engine.errors import BadSetup, quote, suggest
from dozen.engine.faces.printed import printed_faces
from dozen.engine.look import Look
from dozen.engine.options import MAX_MOVES, Option, Value, whole
from dozen.engine.words import either, from_to, say


@dataclass(frozen=True, repr=False)
class Game:
    id: str
    title: str
    pitch: str
    inventor: str
    players: range
    default_players: int
    rules: Callable[["Setup"], Any]
    """The game's `Rules` class."""
    options: tuple[Option, ...] = ()
    quick: Mapping[str, Value] = field(default_factory=dict)
    """Options for a short game."""
    aliases: tuple[str, ...] = ()
    cover: tuple[str, ...] = ()
    """A few cards that stand for the game in a lobby."""
    version: int = 1
    """Rises when a change of rules would replay a record differently. See `Setup.version`."""
    page: str | Callable[["Setup", Callable[..., str]], str] = ""
    """The rules page in Markdown, unless it is a file beside the rules' module. A function writes
    it for one setup, and is also given `Page.tags`."""
    definition: Mapping[str, Any] | None = None
    """For a game made from data: that data, which its records carry."""
    lesson: str | bytes = field(default="", compare=False)
    """The lesson in TOML, unless it is a file beside the rules' module."""
    policy: Callable[[Any], Any] | None = None
    """The `Policy` class by which the smart bot plays it, and which guides the search."""
    reasons: Callable[[Any], Any] | None = None
    """Given a coach's `Turn`, it yields the sentences from which a hint's reason is chosen."""
    pad: Any = field(default=None, compare=False)
    """The `Form` of a score pad, for playing with real cards."""
    lengths: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """For "quick" and "full", by the number of players: `dozen.rulebook.lengths.Minutes`."""
    look: Look = field(default_factory=Look)

    def __post_init__(self) -> None:
        if MAX_MOVES not in self.options:
            object.__setattr__(self, "options", (*self.options, MAX_MOVES))

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<Game {self.id}: {self.title}, {self.player_range} players>"

    @property
    def player_range(self) -> str:
        low, high = self.players[0], self.players[-1]
        if self.players.step > 1 and low < high:
            return either([str(count) for count in self.players])
        return from_to(low, high)

    def setup(self, players: object = None, options: object = None, version: int = 0) -> "Setup":
        """Check a player count and options, and fill in the defaults and the latest `version`."""
        if not 0 <= version <= self.version:
            raise BadSetup(
                say(
                    "This Dozen has no version {version} of {title}'s rules. Upgrade.",
                    version=version,
                    title=self.title,
                )
            )
        count = self.default_players if players is None else whole(players)
        if count is None or count not in self.players:
            raise BadSetup(
                say(
                    "{title} is for {range} players, not {given}.",
                    title=self.title,
                    range=self.player_range,
                    given=quote(players),
                )
            )
        if options is None:
            options = {}
        if not isinstance(options, Mapping):
            raise BadSetup(f"Options map names to values; {quote(options)} does not.")
        known = {option.name: option for option in self.options}
        values = {name: option.default_for(count) for name, option in known.items()}
        unset = set(known)
        for key, given in options.items():
            name = key.strip().casefold().replace("-", "_") if isinstance(key, str) else ""
            if name not in known:
                raise BadSetup(f"{self.title} has no option {quote(key)}. {suggest(key, known)}")
            if name not in unset:
                raise BadSetup(f"Option {name} is given twice.")
            unset.remove(name)
            values[name] = known[name].read(given, count)
        for option in self.options:
            if option.needs and values[option.name] and not values[option.needs]:
                raise BadSetup(
                    say(
                        "Option {name} needs {other} to be on.",
                        name=option.name,
                        other=option.needs,
                    )
                )
        return Setup(self, count, tuple(values.items()), version or self.version)

    def to_dict(self) -> dict[str, Any]:
        deck = self.rules(self.setup()).deck
        return {
            "id": self.id,
            "title": self.title,
            "pitch": self.pitch,
            "inventor": self.inventor,
            "deck": deck.style,
            **({"faces": printed_faces(deck.faces)} if deck.faces else {}),
            "cover": list(self.cover),
            "look": self.look.to_dict(),
            "players": list(self.players),
            "default_players": self.default_players,
            "options": [option.to_dict() for option in self.options],
            "quick": dict(self.quick),
        }


@dataclass(frozen=True)
class Setup:
    """A game with its player count and a checked value for every option."""

    game: Game
    players: int
    values: tuple[tuple[str, Value], ...]
    version: int = 1
    """Of the rules to play by: an old record or table keeps the one that it began with."""

    @property
    def options(self) -> dict[str, Value]:
        return dict(self.values)

    def flag(self, name: str) -> bool:
        return bool(self.options[name])

    def number(self, name: str) -> int:
        """A number option, or a seat option with -1 for nobody."""
        value = self.options[name]
        return -1 if value is None else int(value)

    def text(self, name: str) -> str:
        return str(self.options[name])
