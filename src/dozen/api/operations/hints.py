"""The coach's advice during a game."""

from dozen.api.operation import Json, Visit, query
from dozen.bots import coach
from dozen.engine.state import View


@query("tables/{id}/hint")
async def hint(visit: Visit, staged: list[str] | None = None) -> Json:
    """What the strongest bot would do with your view, after any `staged` moves."""
    room, seat = visit.room, visit.player
    async with room:
        view, version = room.journal.state.view(seat), room.journal.version
    advice = await visit.caller.analyse(_advice, view.after(staged) if staged else view)
    return advice | {"version": version}


def _advice(view: View) -> Json:
    return coach.hint(view).to_dict()
