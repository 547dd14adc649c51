"""All that can be asked of a host, with JSON in and out. docs/http.md describes each.

An operation is an async function under `@query`, or `@command` if it takes a body. Its first
parameter is a `Caller`, or a `Visit` to the table `{id}`; the others are the request's fields.
A `file` is the bytes that were sent. Every transport serves each operation of `MODULES`.
"""

from dozen.api.operations import (
    chat,
    company,
    daily,
    games,
    hints,
    lessons,
    moves,
    nights,
    pads,
    playtest,
    removal,
    replays,
    rules,
    screens,
    seats,
    tables,
    waiting,
    workshop,
)

MODULES = (
    *(moves, tables, waiting, nights, company, seats, screens),
    *(chat, hints, replays, lessons, removal, pads, daily),
    *(games, playtest, rules, workshop),
)
