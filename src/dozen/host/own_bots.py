"""The bots that a host offers beside Dozen's. A request only ever picks one by its name."""

from collections.abc import Awaitable, Callable
from functools import lru_cache

from dozen.bots.batches import Batch
from dozen.bots.catalogue import make_bot
from dozen.bots.names import plain_name
from dozen.engine.errors import BadSetup
from dozen.engine.game import Setup
from dozen.engine.layout import NONE
from dozen.engine.state import State
from dozen.engine.words import say_n
from dozen.host import limits
from dozen.host.fields import typed
from dozen.host.surroundings import OwnBots

STAND_IN_BOT = "smart"

Names = list[str | None]


def checked_bot(name: str, own_bots: OwnBots, setup: Setup | None = None) -> str:
    name = typed("name", name, limits.NAME_LENGTH)
    own = own_bots.get(name.casefold())
    if own is None:
        make_bot(name)
        return plain_name(name).casefold()
    if setup is not None and not own.plays(setup):
        refusal = say_n(
            "{bot} does not play {game} with {n} player and these house rules. Choose another bot.",
            "{bot} does not play {game} with {n} players and these house rules. "
            "Choose another bot.",
            bot=own.label,
            game=setup.game.title,
            n=setup.players,
        )
        raise BadSetup(refusal, code="bot_does_not_fit")
    return name.casefold()


def playing_for(name: str | None, own_bots: OwnBots, setup: Setup) -> str | None:
    """The bot that plays a seat. One that is no longer offered, or does not fit, has a stand-in."""
    if name is not None and name in own_bots:
        return name if own_bots[name].plays(setup) else STAND_IN_BOT
    return name if name is None or is_dozens(name) else STAND_IN_BOT


@lru_cache(maxsize=256)
def is_dozens(name: str) -> bool:
    try:
        make_bot(name, 0)
    except BadSetup:
        return False
    return True


async def with_own_bots(
    table_id: str,
    state: State,
    bots: Names,
    own_bots: OwnBots,
    among: Callable[[Names], Awaitable[Batch | None]],
) -> Batch | None:
    """The next batch, where `among` finds one for Dozen's bots. They make an own bot's calls."""
    own = {seat: own_bots[name] for seat, name in enumerate(bots) if name and name in own_bots}
    if state.rules.has_off_turn_moves and state.table.debtor == NONE:
        for seat, bot in own.items():
            if not state.table.may_move(seat) and (
                moves := await bot.batch(state.view_of(seat), table_id)
            ):
                return Batch(seat, moves)
    batch = await among(["random" if seat in own else name for seat, name in enumerate(bots)])
    if batch is None or batch.seat not in own:
        return batch
    if state.table.debtor != NONE:
        return Batch(batch.seat, batch.moves[:1])
    if moves := await own[batch.seat].batch(state.view_of(batch.seat), table_id):
        return Batch(batch.seat, moves)
    return await among([STAND_IN_BOT if seat == batch.seat else None for seat in range(len(bots))])
