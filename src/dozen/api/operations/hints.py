"""The coach's advice during a game."""

from dozen.api.callers import Visit
from dozen.api.operation import Json, query
from dozen.bots import coach
from dozen.engine.state import View
from dozen.engine.words import say
from dozen.host.errors import NotAllowed


@query("tables/{id}/hint")
async def hint(visit: Visit, staged: list[str] | None = None) -> Json:
    """What the strongest bot would do with your view, after any `staged` moves.

    The answer has `moves`, `label`, `why`, `cards`, `text`, `gain`, `next_best`, and the
    `version` that it is for. Among two or more people it is 403 unless the host has allowed
    `hints`. The log then gains a `note` named `hint`, which raises `log_length` and leaves
    `version` alone.
    """
    room, table = visit.room, visit.table
    async with room:
        seat = visit.player
        view, version = table.journal.state.view(seat), table.journal.version
        if not (table.is_alone_with_bots or room.party.hints):
            refusal = say("Hints are off among people, unless the host allows them.")
            raise NotAllowed(refusal, code="hints_off")
        if table.plan.is_abandoned:
            visit.require_playing()
    advice = await visit.caller.analyse(_advice, view.after(staged) if staged else view)
    if not table.is_alone_with_bots or table.plan.seed is not None:  # a daily deal counts them
        async with room:  # the others are told before the advice is given
            taken = [table.journal.log_length, seat]
            if table.is_playing and taken not in table.plan.hints:
                table.plan.hints.append(taken)
                await room.save()
    return advice | {"version": version}


def _advice(view: View) -> Json:
    return coach.hint(view).to_dict()
