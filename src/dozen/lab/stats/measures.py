"""Every measure is a ratio of two whole-number totals, such as forced moves over decisions."""

from math import lcm
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dozen.lab.job import Ratios, Variant
from dozen.lab.stats.points import FAMILIES

Column = NDArray[np.int64]
Columns = dict[str, Column]

# The pace of a table of people.
SECONDS_A_TURN = 2
SECONDS_A_MOVE = 2
SECONDS_A_ROUND = 15


class Measure(NamedTuple):
    label: str
    kind: Literal["share", "mean"]
    phrase: str
    """Its name in the middle of a sentence."""


_MEASURES = {
    "turns": Measure("Turns a game", "mean", "the number of turns"),
    "rounds": Measure("Rounds a game", "mean", "the number of rounds"),
    "minutes": Measure("Minutes at a table", "mean", "the length in minutes"),
    "cut_off": Measure("Games cut off", "share", "the share of games cut off"),
    "ties": Measure("Shared wins", "share", "the share of games with a shared win"),
    "spread": Measure("Score spread", "mean", "the gap between the top and bottom scores"),
    "blocked": Measure("Rounds blocked", "share", "the share of blocked rounds"),
    "choices": Measure("Choices a turn", "mean", "the number of choices a turn"),
    "forced": Measure("Moves forced", "share", "the share of forced moves"),
    "lead_changes": Measure("Lead changes a game", "mean", "the number of lead changes"),
    "comebacks": Measure("Comebacks", "share", "the share of games won from behind"),
    "skill": Measure("Stronger bot's wins", "share", "the stronger bot's share of wins"),
}


def describe(key: str, first_seat: int = 0) -> Measure:
    family, _, name = key.partition(":")
    match family:
        case "seat":
            seat = int(name) + first_seat
            return Measure(f"Seat {seat} wins", "share", f"seat {seat}'s share of wins")
        case "bot":
            return Measure(f"Bot {name} wins", "share", f"the {name} bot's share of wins")
        case "rule":
            return Measure(f"Rule: {name}", "mean", f"use of the rule “{name}”")
        case "move":
            return Measure(f"Move: {name}", "mean", f"use of the move “{name}”")
    return _MEASURES[family]


def is_count(key: str) -> bool:
    """Whether the measure counts something that may happen seldom, or never."""
    return key.startswith(("rule:", "move:", "lead_changes"))


def parts(variant: Variant) -> int:
    """How many a win is counted in, so that shared wins stay whole numbers."""
    return lcm(*range(1, variant.setup.players + 1))


def wins(variant: Variant, games: Columns) -> tuple[Column, int]:
    """Each seat's win in each game, and the parts that make a whole one."""
    whole = parts(variant)
    won = games["winners"] >> np.arange(variant.setup.players)[:, None] & 1
    return won * (whole // np.maximum(winning_sides(variant, games), 1)), whole


def played_out(games: Columns) -> NDArray[np.bool_]:
    """The games that were neither cut off nor forfeited."""
    found: NDArray[np.bool_] = (games["winners"] != 0) & (games.get("forfeit", 0) == 0)
    return found


def spread(variant: Variant, games: Columns) -> Column:
    scores = np.stack([games[f"score:{seat}"] for seat in range(variant.setup.players)])
    gaps: Column = np.ptp(scores, axis=0) * played_out(games)
    return gaps


def seconds(games: Columns) -> Column:
    playing = SECONDS_A_TURN * games["turns"] + SECONDS_A_MOVE * games["moves"]
    return playing + SECONDS_A_ROUND * games["rounds"]


def winning_sides(variant: Variant, games: Columns) -> Column:
    count: Column = np.sum(
        [games["winners"] & side != 0 for side in variant.rules.sides], axis=0, dtype=np.int64
    )
    return count


def tied(variant: Variant, games: Columns) -> Column:
    return ((winning_sides(variant, games) > 1) & played_out(games)).astype(np.int64)


def ratios(variant: Variant, games: Columns) -> Ratios:
    one = np.ones_like(games["game"])
    decided, finished = one * (games["winners"] != 0), one * played_out(games)
    won, parts = wins(variant, games)
    found = {
        "moves": (games["moves"], one),
        "turns": (games["turns"], one),
        "rounds": (games["rounds"], one),
        "minutes": (seconds(games), 60 * one),
        "cut_off": (one - decided, one),
        "ties": (tied(variant, games), finished),
        "spread": (spread(variant, games), finished),
    }
    for seat, seat_won in enumerate(won):
        found[f"seat:{seat}"] = seat_won, parts * one
        found[f"finished:{seat}"] = seat_won * finished, parts * finished
    seatings = variant.seatings(games["game"]).T
    for bot in variant.bots:
        sat = seatings == bot
        bot_won, held = (won * sat).sum(axis=0), parts * sat.sum(axis=0)
        found[f"bot:{bot}"] = bot_won, held
        if len(variant.bots) > 1 and bot == variant.strongest:
            found["skill"] = bot_won, held * decided
    if "decisions" in games:
        found["blocked"] = games["blocked"], games["rounds_ended"]
        found["choices"] = games["choices"], games["decisions"]
        found["forced"] = games["forced"], games["decisions"]
        found["lead_changes"] = games["lead_changes"], one
        found["comebacks"] = games["comeback"] * finished, finished
        found["led_by_score"] = games["led_by_score"], one
        found["leader_won"] = games["leader_won"] * finished, finished
        found |= {key: (games[key], one) for key in games if key.startswith(("rule:", "move:"))}
        sides = len(variant.rules.sides) * one, winning_sides(variant, games)
        for family, count in zip(FAMILIES, sides, strict=True):
            found |= {key: (games[key], count) for key in games if key.startswith(family)}
    return found
