"""For a client with a screen: news without a WebSocket, and saying what has been shown."""

from typing import Annotated

from dozen.api.operation import Caller, Json, Visit, command, query
from dozen.host.fields import within
from dozen.host.table import rights
from dozen.host.table.scene import Scene, chat_lines


@query("ping")
async def ping(caller: Caller) -> Json:
    """Answers at once, for trying a connection."""
    return {}


@query("tables/{id}/updates")
async def poll(
    visit: Visit,
    version: Annotated[int | None, "The latest that you have."] = None,
    since: Annotated[int, "That version's `log_length`."] = 0,
    line: Annotated[int, "The `n` of the latest line of chat that you have."] = 0,
) -> Json:
    """What a WebSocket would have brought. Asking every few seconds keeps your seat online."""
    room, since = visit.room, within("since", since, 0)
    async with room:
        if room.presence.poll(visit.place):
            room.announce()
        shown = Scene(room).after(visit.place, version, since)
        said = (each for each in room.lines if each.n > line)
        return shown | {"chat": chat_lines(room, said)}


@command("tables/{id}/shown")
async def note_shown(
    visit: Visit,
    version: int,
    reading: Annotated[bool, "Alone with bots: hold them until you say otherwise."] = False,
) -> Json:
    """Say that a version is on your screen. Time to make a call that you owe starts now."""
    room, seat = visit.room, visit.player
    async with room:
        if room.person_to_call == seat and version == room.journal.version:
            room.timers.note_call_shown()
        if rights.is_alone_with_bots(room):
            room.timers.note_reading(reading)
        room.announce()
    return {}
