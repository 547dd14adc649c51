"""The arguments that say who plays against an agent, and where the agent sits."""

import os
from collections.abc import Sequence

from dozen.bots.catalogue import check_fit, fill_seats, seat_names
from dozen.bots.driver import Player
from dozen.engine.errors import BadSetup, quote
from dozen.engine.layout import NONE
from dozen.engine.state import checked_seat
from dozen.rl.encoding import Encoding
from dozen.rl.episodes import Episodes

Opponent = str | os.PathLike[str] | Player
Opponents = Opponent | Sequence[Opponent]


def against(
    encoding: Encoding,
    opponents: Opponents,
    seat: int | None,
    reward: str,
    logged: bool,
    skip_forced: bool = False,
) -> Episodes:
    players = encoding.setup.players
    fixed = NONE if seat is None else checked_seat(seat, players)
    line_up = _line_up(opponents, players - 1)
    episodes = Episodes(encoding.offers, reward, line_up, fixed, logged, bool(skip_forced))
    check_fit(episodes.bots, encoding.setup)
    return episodes


def _line_up(opponents: Opponents, seats: int) -> list[str | Player]:
    if isinstance(opponents, str):
        return list(seat_names(opponents, seats))
    given = opponents if isinstance(opponents, Sequence) else [opponents]
    listed = [os.path.abspath(each) if isinstance(each, os.PathLike) else each for each in given]
    if not 1 <= len(listed) <= max(seats, 1):
        raise BadSetup(f"There are {seats} seats for opponents, but {len(listed)} are given.")
    for each in listed:
        if isinstance(each, type):
            raise BadSetup(f"{each.__name__} is a class. Give a bot: {each.__name__}().")
        if not isinstance(each, str) and not callable(getattr(each, "choose", None)):
            raise BadSetup(f"{quote(each)} is not a bot: it has no choose(view).")
    return fill_seats(listed, seats)
