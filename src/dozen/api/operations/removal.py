"""Deleting a table."""

from dozen.api.operation import Json, Visit, command
from dozen.host.errors import NotAllowed


@command("tables/{id}/delete")
async def delete_table(visit: Visit) -> Json:
    """For the table's maker: delete it for everyone, with its moves and chat."""
    room, roster = visit.room, visit.room.roster
    async with room:
        # Not whoever hosts for the moment: a minute's absence must not cost the maker their game.
        if visit.person != (roster.night.host if roster.night else roster.maker):
            raise NotAllowed("Only the person who made this table can delete it.")
        try:
            await room.around.store.delete(room.id, room.revision)
        finally:
            room.close()
    return {}
