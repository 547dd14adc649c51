"""Abandoning a game, and deleting one."""

from typing import Annotated

from dozen.api.callers import Visit
from dozen.api.operation import Json, command
from dozen.engine.words import say
from dozen.host.errors import Conflict


@command("tables/{id}/abandon", repeatable=True)
async def abandon(visit: Visit) -> Json:
    """For the host: end a game with no result. Answers the `id` of the next table.

    The game leaves no record, and the party becomes a night.
    """
    room, table = visit.room, visit.table
    async with room:
        if table.plan.seed is not None:
            visit.require("own", say("Only the host can abandon a game."))
            raise Conflict(say("A daily deal has no second try."), code="daily_deal")
        visit.require(
            "abandon" if table.is_playing else "lead", say("Only the host can abandon a game.")
        )
        if not table.plan.is_abandoned:
            visit.require_playing()
            visit.caller.lobby.spend_table(visit.caller.address)
            table.plan.is_abandoned = room.party.is_night = True
            await room.save(write=room.move_on("open", visit.member))
        return {"id": next(iter(room.later(table.id)), table.id)}


@command("tables/{id}/delete")
async def delete_table(
    visit: Visit, everything: Annotated[bool, "The whole party, with all its games."] = False
) -> Json:
    """For the host: delete a game for everyone, with its moves and what was said during it.

    A deputy may not. The party remains, and `later` leads to its current table. The party is
    deleted too if you send `everything`, or if it had only this table and was not a night that
    had dealt.
    """
    async with visit.room:
        visit.require("own", say("Only the host can delete a game."))
        table = visit.room.table if everything else visit.table
        await visit.room.delete(table, everything=everything)
    return {}
