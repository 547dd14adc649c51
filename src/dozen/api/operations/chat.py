"""Talk in a party."""

from typing import Annotated

from dozen.api.callers import Visit
from dozen.api.operation import Json, command
from dozen.engine.words import say
from dozen.host import limits
from dozen.host.errors import BadField
from dozen.host.fields import typed
from dozen.host.keys import fingerprint
from dozen.host.store import ChatLine, Write
from dozen.host.table.table import Table


@command("tables/{id}/chat", repeatable="request_id")
async def chat(
    visit: Visit, text: str, request_id: Annotated[str | None, "A repeated id acts once."] = None
) -> Json:
    """Say a line. Where the rules forbid talk, this also makes your `talk` move."""
    room, text = visit.room, typed("text", text, limits.CHAT_LENGTH)
    if not text:
        raise BadField(say("There is nothing to say in that line."), code="blank_line")
    request = fingerprint(request_id)[:32] if request_id else None
    async with room:
        member, table = visit.member, room.table
        if request and any((it.member, it.request) == (member, request) for it in room.lines):
            return {}
        visit.caller.lobby.chat.spend((room.id, member))
        room.party.lines += 1
        line = ChatLine(room.party.lines, member, text, table.id, request)
        seat = table.plan.seat_of(member)
        if seat is not None and (talk := _talk_moves(table, seat, text)):
            await room.play(seat, talk, line=line)
        else:
            await room.save(write=Write(room.id, line=line))
    return {}


def _talk_moves(table: Table, seat: int, text: str) -> list[str]:
    if not table.is_playing:
        return []
    state = table.journal.state
    allowed = state.rules.may_say.casefold()
    if allowed and text.casefold().startswith(allowed):
        return []
    legal = (state.rules.moves[move] for move in state.choices(seat).listed())
    return [move.text for move in legal if move.role == "talk"]
