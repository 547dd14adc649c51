"""Keeping the pauses of Python's garbage collector short, since each one stalls every table.

Python collects once enough objects have been gained. But a move replaces as many as it makes, so
by then the latest views of all tables are waiting to be examined in one go. A clock spreads them.
"""

import asyncio
import gc

_YOUNG_SECONDS = 0.2
# This takes seconds on a full server, so a party that is let go must be freed without it.
_WHOLE_SECONDS = 3600
# For a burst between two ticks. It is more than a commit's moves hold at once.
_COLLECT_AFTER = (20_000, 1, 1_000_000)


def prepare() -> None:
    gc.freeze()  # the collector need never look at the program itself again
    gc.set_threshold(*_COLLECT_AFTER)


async def collect_little_and_often() -> None:
    while True:
        for _ in range(round(_WHOLE_SECONDS / _YOUNG_SECONDS)):
            await asyncio.sleep(_YOUNG_SECONDS)
            gc.collect(1)
        gc.collect()
