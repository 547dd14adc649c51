"""Talk at a table."""

from typing import Annotated

from dozen.api.operation import Json, Visit, command
from dozen.host import limits
from dozen.host.errors import BadField
from dozen.host.fields import typed
from dozen.host.keys import fingerprint
from dozen.host.store import ChatLine, Write
from dozen.host.table.room import Room


@command("tables/{id}/chat")
async def say(
    visit: Visit, text: str, request_id: Annotated[str | None, "A repeated id acts once."] = None
) -> Json:
    """Say a line. Where the rules forbid talk, this also makes your `talk` move."""
    room, person, text = visit.room, visit.person, typed("text", text, limits.CHAT_LENGTH)
    if not text:
        raise BadField("There is nothing to say in that line.")
    saying = (person, fingerprint(request_id)) if request_id else None
    async with room:
        if saying in room.sayings:
            return {}
        visit.caller.lobby.chat.spend((room.id, person))
        seat = room.roster.seat_of_person(person)
        speaker = ~person if room.roster.night else person  # a night's seats change
        line = ChatLine(room.lines[-1].n + 1 if room.lines else 1, speaker, text)
        if seat is not None and (talk := _talk_moves(room, seat, text)):
            await room.play(seat, talk, line=line)
        else:
            await room.commit(Write(room.id, line=line))
        if saying:
            room.sayings.append(saying)
    return {}


def _talk_moves(room: Room, seat: int, text: str) -> list[str]:
    if not room.is_playing:
        return []
    state = room.journal.state
    allowed = state.rules.may_say.casefold()
    if allowed and text.casefold().startswith(allowed):
        return []
    legal = (state.rules.moves[move] for move in state.choices(seat).listed())
    return [move.text for move in legal if move.role == "talk"]
