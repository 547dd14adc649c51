"""The daily deal: a date settles the game, every shuffle, and the bots' luck."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import Any

from dozen.bots.batches import next_batch
from dozen.engine.chance import Shuffler, shuffler_for
from dozen.engine.game import Setup
from dozen.engine.rules import rules_for
from dozen.engine.state import State, start
from dozen.engine.text.standings import standings
from dozen.host.errors import BadField
from dozen.lookup import registered_game

BOT = "smart"
# Each is over in a few minutes, and deals the same hands whatever was played before.
_ROTA: tuple[tuple[str, dict[str, Any]], ...] = (
    ("twelve", {"rounds": 2}),
    ("jailbreak", {}),
    ("twelve-days", {"short": True}),
    ("one-left", {}),
)


def day_of(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise BadField("Bad date: it is written like 2027-01-31.", code="bad_date") from None


def setup_on(day: date) -> Setup:
    name, options = _ROTA[day.toordinal() % len(_ROTA)]
    game = registered_game(name)
    return game.setup(game.default_players, options)


def shuffler_after(seed: int | None, setup: Setup, shuffles: Sequence[Sequence[str]]) -> Shuffler:
    """The shuffler of a game that has had these shuffles. Without a seed it is unpredictable."""
    shuffler = shuffler_for(seed)
    if seed is not None:
        for order in shuffles:
            shuffler.shuffle(list(range(len(order))), rules_for(setup).deck)
    return shuffler


def luck(seed: int | None, state: State) -> int | None:
    """A seed for the bots' next batch, so that the same play gets the same answers."""
    return None if seed is None else seed * 1_000_003 + state.moves_made


@lru_cache(maxsize=4)
def played_by_bot(setup: Setup, seed: int) -> State:
    """The finished game, with the bot in the player's seat too."""
    state, bots = start(setup, shuffler_for(seed)), [BOT] * setup.players
    while batch := next_batch(state, bots, 0, luck(seed, state)):
        state.play_batch(batch.moves, batch.seat)
    return state


def compared(own: State, bots: State) -> dict[str, Any]:
    """How seat 0 did in each. The place counts first, and then what the game ranks by."""
    found, keys = [], []
    for state in (own, bots):
        standing = standings(state.rules, state.table)[0]
        found.append({"place": standing["place"], "progress": standing["progress"]})
        keys.append((-standing["place"], state.rules.merits_of(state.table, 0)))
    versus = "ahead" if keys[0] > keys[1] else "behind" if keys[0] < keys[1] else "level"
    return {"you": found[0], "bot": found[1], "versus": versus}
