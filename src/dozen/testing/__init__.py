"""The checks that every game must pass. A game's author calls `check_game` from a test."""

import random
from collections.abc import Iterator, Mapping
from typing import Any

import dozen
from dozen.engine.game import Game
from dozen.engine.options import MAX_MOVES, Option, Value
from dozen.engine.rules import Rules
from dozen.rulebook.lessons.shelf import lesson_of
from dozen.testing.samples import check_samples
from dozen.testing.walk import check_idlers, walk
from dozen.testing.wording import check_wording

__all__ = ["check_game", "check_setup", "setups"]

_ENGINES_OWN = ("challenged", "legal", "new_table", "read_move", "step")


def check_game(game: Game | str, moves: int = 200, seed: int = 0) -> None:
    """Play the lesson, then every player count and option at random. A fault is AssertionError."""
    found = dozen.game(game)
    _check_names(found.rules(found.setup()))
    try:
        lesson_of(found)
    except dozen.BadSetup as error:
        raise AssertionError(error) from None
    for players, options in setups(game):
        check_setup(game, players, options, moves, seed)
    check_samples(found, moves, random.Random(seed))
    check_wording(found, moves, random.Random(seed))


def setups(game: Game | str) -> Iterator[tuple[int, dict[str, Value]]]:
    """Each player count, each option's other values, and all flags on together."""
    game = dozen.game(game)
    players = game.default_players
    for count in game.players:
        yield count, {}
    for option in game.options:
        for value in _other_values(option, players):
            yield players, {option.name: value} | ({option.needs: True} if option.needs else {})
    flags: dict[str, Value] = {each.name: True for each in game.options if each.kind == "flag"}
    if len(flags) > 1:
        yield game.players[-1], flags


def check_setup(
    game: Game | str,
    players: int,
    options: Mapping[str, Any] | None = None,
    moves: int = 200,
    seed: int = 0,
) -> None:
    """Play one setup for up to `moves` moves, with every check."""
    options = {**(options or {}), "max_moves": moves}
    unlimited = options | {"max_moves": MAX_MOVES.default}
    rng = random.Random(f"{seed} {players} {sorted(options.items())}")
    try:
        walk(dozen.new(game, players, options, rng.getrandbits(64)), rng, moves)
        for habits in (["pass", "draw"], ["draw", "pass"]):
            check_idlers(dozen.new(game, players, unlimited, rng.getrandbits(64)), habits, rng)
    except AssertionError as error:
        error.add_note(f"in check_setup({game!r}, {players}, {options}, {moves}, {seed})")
        raise


def _check_names(rules: Rules) -> None:
    for name in _ENGINES_OWN:
        own = name in getattr(rules, "__dict__", ())
        assert not own and getattr(type(rules), name) is getattr(Rules, name), (
            f"{type(rules).__name__}.{name} hides a method that the engine needs. Rename it."
        )


def _other_values(option: Option, players: int) -> list[Value]:
    values: list[Value]
    if option.kind == "flag":
        values = [False, True]
    elif option.kind == "choice":
        values = [option.choices[0], option.choices[-1]]
    else:
        values = [option.range_for(players)[0], option.range_for(players)[-1]]
    default = option.default_for(players)
    return [] if option == MAX_MOVES else [v for v in dict.fromkeys(values) if v != default]
