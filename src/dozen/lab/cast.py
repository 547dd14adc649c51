"""The bots of a study, by name. Each is loaded once in a process, however many games it plays."""

import copy
import os
import pickle
import secrets
import threading
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from dozen.bots.bot import Bot, SmartBot
from dozen.bots.catalogue import load_bot, make_bot
from dozen.bots.driver import Player
from dozen.bots.learned.bot import LearnedBot
from dozen.bots.levels import FallibleBot
from dozen.bots.names import KINDS, level_of, plain_name
from dozen.engine.errors import BadSetup, MissingExtra, quote
from dozen.engine.text.prose import harmless

Source = str | Player
"""What a worker is sent: a name to load, or the bot itself."""
Entrant = Source | os.PathLike[str]
Bots = Entrant | Sequence[Entrant] | Mapping[str, Entrant]

_CASTS_KEPT = 8  # by a cluster's worker, which outlives a study
_PLAIN: dict[type, str] = {Bot: "random", SmartBot: "smart"}


class Cast:
    def __init__(self, sources: dict[str, Source], listed: list[str]) -> None:
        self.sources = sources
        self.listed = listed
        """The names in the order given, with any repeats."""
        self._loaded: dict[str, list[Player]] = {}
        self._token = secrets.token_hex(16)

    @classmethod
    def of(cls, bots: "Bots | Cast", apart: bool = False) -> "Cast":
        """A bot that is listed twice is one bot, unless they are to be kept `apart`."""
        if isinstance(bots, Cast):
            return bots
        cast, givens = cls({}, []), dict[str, object]()
        for wanted, given in _named(bots):
            name, count = wanted, 1
            while name in givens and (apart or not _is_same(givens[name], given)):
                count += 1
                name = f"{wanted}#{count}"
            if name not in givens:
                givens[name] = given
                cast._enlist(name, given)
            cast.listed.append(name)
        return cast

    def built_in(self, name: str) -> str:
        """Which of Dozen's own bots this is, such as `search:200`, or "" for somebody's own."""
        source = self.sources[name]
        if not isinstance(source, str) or (level := level_of(source)) is None:
            return ""
        return KINDS[level] if source == f"level:{level}" else source

    def players(self, seating: Sequence[str]) -> list[Player]:
        return [self._player(name, seating[:at].count(name)) for at, name in enumerate(seating)]

    def _enlist(self, name: str, given: Source) -> None:
        bot = load_bot(given, 0) if isinstance(given, str) else given
        # A worker may have no copy of a trained bot's file.
        self.sources[name] = bot if isinstance(bot, LearnedBot) else given
        self._loaded[name] = [bot]

    def _player(self, name: str, earlier_seats: int) -> Player:
        """Each further seat has a copy, so that a bot can't remember another seat's cards."""
        if built_in := self.built_in(name):
            return make_bot(built_in, 0)
        source, made = self.sources[name], self._loaded.setdefault(name, [])
        while len(made) <= earlier_seats:
            made.append(_another(name, source, made))
        return made[earlier_seats]

    @cached_property
    def _packed(self) -> bytes:
        try:
            import cloudpickle  # which can send a class that a script or a notebook defined
        except ImportError:
            raise MissingExtra.named("lab") from None
        try:
            packed: bytes = cloudpickle.dumps((self.sources, self.listed))
        except Exception as error:
            raise BadSetup(
                f"A bot can't be sent to workers ({error}). "
                "Name it as package.module:Name, or use one job."
            ) from None
        return packed

    def __reduce__(self) -> tuple[Any, ...]:
        if all(map(self.built_in, self.sources)):
            return Cast, (self.sources, self.listed)
        return _arrive, (self._token, self._packed)


def _arrive(token: str, packed: bytes) -> Cast:
    return _unpacked(token, threading.get_ident(), packed)


@lru_cache(maxsize=_CASTS_KEPT)
def _unpacked(token: str, thread: int, packed: bytes) -> Cast:
    """Every chunk of a study finds the bots that its thread's first chunk loaded."""
    return Cast(*pickle.loads(packed))


def _another(name: str, source: Source, made: list[Player]) -> Player:
    if not made:
        return load_bot(source, 0) if isinstance(source, str) else source
    try:
        return copy.deepcopy(made[0])
    except Exception as error:
        if isinstance(source, str):
            return load_bot(source, 0)
        raise BadSetup(
            f"The bot {quote(name)} holds several seats, and can't be copied ({error}). "
            "Name it as package.module:Name."
        ) from None


def _named(bots: object) -> list[tuple[str, Source]]:
    if isinstance(bots, Mapping):
        found = [(harmless(str(name)), _source(given)) for name, given in bots.items()]
    else:
        is_several = isinstance(bots, Sequence) and not isinstance(bots, str | bytes)
        several = bots if isinstance(bots, Sequence) and is_several else [bots]
        sources = [_source(part) for given in several for part in _parts(given)]
        found = [(harmless(_name_of(source)), source) for source in sources]
    if not found:
        raise BadSetup("No bots are named. Try 'smart,random'.")
    return found


def _parts(given: object) -> Sequence[object]:
    return given.split(",") if isinstance(given, str) and not _is_file(given) else [given]


def _source(given: Any) -> Source:
    if isinstance(given, str | os.PathLike):
        return plain_name(os.fsdecode(given).strip())
    if isinstance(given, type):
        raise BadSetup(f"{given.__name__} is a class. Give a bot: {given.__name__}().")
    if not callable(getattr(given, "choose", None)):
        raise BadSetup(
            f"A bot is a name, such as 'smart', or an object with choose(view), not {quote(given)}."
        )
    if isinstance(given, FallibleBot):
        return KINDS[given.level]
    source: Source = _PLAIN.get(type(given), given)
    return source


def _name_of(source: Source) -> str:
    name = source if isinstance(source, str) else getattr(source, "name", None)
    return name if isinstance(name, str) else type(source).__name__


def _is_file(name: str) -> bool:
    return level_of(name) is None and os.path.isfile(name)


def _is_same(one: object, other: object) -> bool:
    return one is other or (isinstance(one, str) and one == other)
