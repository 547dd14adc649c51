"""For a client with a screen: news without a WebSocket, and saying what has been shown."""

from typing import Annotated

from dozen.api.callers import Caller, Visit
from dozen.api.messages.scene import Scene, chat_lines
from dozen.api.operation import Json, command, query
from dozen.host.fields import within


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
    deleted: Annotated[int | None, "The latest answer's. If it changes, `chat` is whole."] = None,
) -> Json:
    """What a WebSocket would have brought. Asking every few seconds keeps your seat online.

    Leave the fields out the first time. The answer is the table, with `fresh`, `deleted` (a
    count of the party's games whose chat is deleted, or locked to you), and the later lines in
    `chat`. If `fresh` is true, as when you are more than 12 versions behind, `log` replaces
    yours. A poll counts as a connection for 10 seconds.
    """
    room, table, since = visit.room, visit.table, within("since", since, 0)
    async with room:
        viewer = visit.viewer
        if room.presence.poll(visit.key.token_hash if visit.key else None):
            room.announce()
        shown = Scene(room, table).after(viewer, version, since)
        may_read = room.party.shows_chat_to(viewer)
        gone = sum(not (is_kept and may_read) for is_kept in room.kept.values())
        lines = (it for it in room.lines if it.n > line or deleted not in (None, gone))
        return {**shown, "chat": chat_lines(room, table, viewer, lines), "deleted": gone}


@command("tables/{id}/shown", repeatable=True)
async def note_shown(
    visit: Visit,
    version: int,
    reading: Annotated[bool, "A note covers the table, until you say otherwise."] = False,
    hurry: Annotated[bool, "Alone with bots: they hardly pause until your next move."] = False,
) -> Json:
    """Say that a version is on your screen. Your time to call, or to race, starts now.

    `reading` pauses that time for up to 45 seconds, and also pauses the bots if you are alone
    with them. Bots wait out a time to call, and the first three seconds of a race. Unless the
    pace is `instant`, those start once everyone has posted this, or after 7 seconds.
    """
    room, table = visit.room, visit.table
    async with room:
        seat = visit.player
        if version == table.journal.version:
            table.timers.note_shown(seat, owes_call=table.person_to_call == seat)
        table.timers.note_reading(seat, reading)
        if hurry:
            table.timers.hurry(seat)
        room.announce()
    return {}
