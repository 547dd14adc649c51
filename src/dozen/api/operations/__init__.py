"""All that can be asked of a host, with JSON in and out. /docs shows each one's docstring.

An operation is an async function under `@query`, or `@command` if it takes a body. Its first
parameter is a `Caller`, or a `Visit` to the table `{id}`; the others are the request's fields.
A `file` is the bytes that were sent. Every transport serves each operation of `MODULES`.
"""

from dozen.api.operations import (
    chat,
    daily,
    ending,
    games,
    hints,
    joining,
    lessons,
    moves,
    nights,
    pads,
    people,
    playtest,
    reminders,
    replays,
    rules,
    screens,
    seats,
    tables,
    workshop,
)

MODULES = (
    *(moves, tables, joining, nights, people, seats, screens, reminders),
    *(chat, hints, replays, lessons, ending, pads, daily),
    *(games, playtest, rules, workshop),
)
