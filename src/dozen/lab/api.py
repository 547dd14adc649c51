"""The questions that the lab answers."""

import os
from collections.abc import Iterable, Mapping
from itertools import islice, product
from math import prod
from pathlib import Path
from typing import Any, Unpack

from dozen.engine.errors import BadSetup, quote
from dozen.engine.game import Game, Setup
from dozen.engine.options import Value, whole
from dozen.engine.text.prose import harmless
from dozen.lab.cast import Bots, Cast
from dozen.lab.job import Ring, Variant
from dozen.lab.report.figures import setting
from dozen.lab.report.results import Comparison, Report, Tournament
from dozen.lab.study import Keywords, study
from dozen.lookup import find_game

MOST_VARIANTS = 20
MOST_CELLS = 100
MOST_BOTS = 100

GameName = str | os.PathLike[str] | Game
Options = Mapping[str, Any]


def simulate(
    game: GameName,
    games: int = 1000,
    *,
    players: int | None = None,
    options: Options | None = None,
    bots: Bots = "random",
    **settings: Unpack[Keywords],
) -> Report:
    """Play `games` games between bots. After Ctrl-C, the report covers those that had finished."""
    variant = Variant.seated("", find_game(game).setup(players, options), bots)
    return study([variant], games, settings)[0]


def compare(
    game: GameName,
    other: GameName | None = None,
    *,
    a: Options | None = None,
    b: Options | None = None,
    games: int = 1000,
    players: int | None = None,
    options: Options | None = None,
    bots: Bots = "random",
    **settings: Unpack[Keywords],
) -> Comparison:
    """Play `game` with options `a`, and `other` (or `game` again) with `b`, on the same deals.

    `options` apply to both. `a` and `b` may also set `players`.
    """
    first = find_game(game)
    second = first if other is None else find_game(other)
    if players is None and first.default_players in second.players:
        players = first.default_players
    setups = [_setup(first, players, options, a), _setup(second, players, options, b)]
    labels = _differing(setups)
    if other is not None and first != second:
        names = [first.title, second.title]
        if first.title == second.title:
            names = [
                each.id if isinstance(each, Game) else Path(each).name for each in (game, other)
            ]
        labels = [harmless(" ".join(each)).strip() for each in zip(names, labels, strict=True)]
    if labels[0] == labels[1]:
        labels = ["A", "B"]
    return Comparison(study(_seated(labels, setups, bots), games, settings))


def sweep(
    game: GameName,
    key: str,
    values: Iterable[Any],
    *,
    games: int = 1000,
    players: int | None = None,
    options: Options | None = None,
    bots: Bots = "random",
    **settings: Unpack[Keywords],
) -> Comparison:
    """Play each value of an option, or of `players`, and compare it with the first."""
    labels, setups, _ = _swept(find_game(game), players, options, {key: values})
    return Comparison(study(_seated(labels, setups, bots), games, settings))


def grid(
    game: GameName,
    sweeps: Mapping[str, Iterable[Any]],
    *,
    games: int = 1000,
    players: int | None = None,
    options: Options | None = None,
    bots: Bots = "random",
    **settings: Unpack[Keywords],
) -> Comparison:
    """Sweep two keys at once: play every pair of their values, and compare it with the first."""
    if not isinstance(sweeps, Mapping) or len(set(map(_name, sweeps))) != 2 or len(sweeps) != 2:
        raise BadSetup("A grid sweeps two different keys, such as players and rounds.")
    labels, setups, axes = _swept(find_game(game), players, options, sweeps)
    return Comparison(study(_seated(labels, setups, bots), games, settings), axes)


def tournament(
    game: GameName,
    bots: Bots,
    games: int = 1000,
    *,
    players: int | None = None,
    options: Options | None = None,
    **settings: Unpack[Keywords],
) -> Tournament:
    """Rate any number of bots. Each plays every side of every deal, in `games` games in all."""
    setup, cast = find_game(game).setup(players, options), Cast.of(bots, apart=True)
    count = len(cast.listed)
    if not 2 <= count <= MOST_BOTS:
        raise BadSetup(f"A tournament takes 2 to {MOST_BOTS} bots, such as smart,random.")
    if 0 < (whole(games) or 0) < count:
        raise BadSetup(f"{count} bots need at least {count} games, to play one deal.")
    if settings.get("full"):
        raise BadSetup("A tournament only rates bots. For a full report on a game, use simulate.")
    ring = Ring("", setup, tuple(cast.listed), cast)
    if len(ring.rules.sides) < 2:
        raise BadSetup("A tournament needs a game with two or more players.")
    ring.check_bots()
    return Tournament(study([ring], games, settings)[0])


def _swept(
    game: Game, players: int | None, options: Options | None, sweeps: Mapping[str, Iterable[Any]]
) -> tuple[list[str], list[Setup], dict[str, list[Value]]]:
    """Every combination's label and setup, and each key's values as the game reads them."""
    given = {_name(key): _listed(values) for key, values in sweeps.items()}
    if (count := prod(map(len, given.values()))) > MOST_CELLS:
        raise BadSetup(f"A grid has at most {MOST_CELLS} cells, not {count}.")
    cells = [dict(zip(given, values, strict=True)) for values in product(*given.values())]
    setups = [_setup(game, players, options, cell) for cell in cells]
    read = [{"players": each.players, **each.options} for each in setups]
    labels = [" ".join(setting(key, values[key]) for key in given) for values in read]
    for label in labels:
        if labels.count(label) > 1:
            raise BadSetup(f"The sweep has {label} twice.")
    return labels, setups, {key: list(dict.fromkeys(each[key] for each in read)) for key in given}


def _listed(values: Iterable[Any]) -> list[Any]:
    is_one = isinstance(values, str) or not isinstance(values, Iterable)
    listed = [values] if is_one else list(islice(values, MOST_VARIANTS + 1))
    if not 2 <= len(listed) <= MOST_VARIANTS:
        raise BadSetup(f"A sweep takes 2 to {MOST_VARIANTS} values, such as players=2,3,4.")
    return listed


def _seated(labels: list[str], setups: list[Setup], bots: Bots) -> list[Variant]:
    cast = Cast.of(bots)
    return [Variant.seated(*each, cast) for each in zip(labels, setups, strict=True)]


def _setup(game: Game, players: object, shared: Options | None, own: Options | None) -> Setup:
    options: dict[str, Any] = {}
    for given in (shared, own):
        if not isinstance(given, Mapping | None):
            raise BadSetup(f"Options map names to values; {quote(given)} does not.")
        options |= {_name(key): value for key, value in (given or {}).items()}
    players = options.pop("players", players)
    if isinstance(players, str) and players.strip().isdecimal() and len(players) < 10:
        players = int(players)
    return game.setup(players, options)


def _name(key: object) -> str:
    return str(key).strip().casefold().replace("-", "_")


def _differing(setups: list[Setup]) -> list[str]:
    """For each of two setups, the values in which it differs from the other."""
    first, second = ({"players": setup.players, **setup.options} for setup in setups)
    keys = [key for key in first if key in second and first[key] != second[key]]
    return [" ".join(setting(key, values[key]) for key in keys) for values in (first, second)]
