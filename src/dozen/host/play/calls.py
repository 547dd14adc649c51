"""A person's moment to call. A catch that comes sooner waits, and fails if they do call."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress

from dozen.engine.errors import DozenError
from dozen.host.party.room import Room


@asynccontextmanager
async def when_fair(
    room: Room, seat: Callable[[], int], moves: Sequence[str]
) -> AsyncIterator[None]:
    """Holds the room for a person's batch, once it may be made. `seat` is theirs just then."""
    async with room:
        if room.table.person_to_call in (None, seat()):
            yield
            return
    # Any move would end the debt, so those sent after a catch stay behind it.
    async with room.behind_catch:
        while True:
            async with room:
                debtor = room.table.person_to_call
                due = 0 if debtor is None else room.table.timers.call_is_late_at(debtor)
                if debtor == seat() or room.clock.now() >= due or not _is_catch(room, moves):
                    yield
                    return
            await room.change(until=due)


def _is_catch(room: Room, moves: Sequence[str]) -> bool:
    rules = room.table.journal.state.rules
    with suppress(DozenError, IndexError):  # making the batch gives the reason
        return rules.read_move(moves[0]) == rules.catch
    return False
