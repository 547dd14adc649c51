"""Who may do what at a table, so that nobody can freeze one."""

from dozen.web.room import Room


def host_of(room: Room) -> int:
    """The table's maker, or while they are away the first person who is not."""
    seats, maker = room.plan.seats, room.plan.maker
    for number in (maker, *range(len(seats))):
        if seats[number].is_person and not room.presence.is_away(number):
            return number
    return maker


def holding_up(room: Room) -> list[int]:
    """The seats that have kept everyone waiting. With blind turns, it could be any."""
    if not room.is_playing:
        return []
    state = room.history.state
    if not room.clocks.is_stalled(blind=state.rules.blind):
        return []
    return list(range(state.players)) if state.rules.blind else [state.table.turn]


def replaceable(room: Room, by: int | None, host: int, slow: list[int]) -> list[int]:
    """The seats that `by` may hand to a bot, given `host_of` and `holding_up`."""
    if by is None or not room.is_playing:
        return []
    connected = room.presence.listeners
    return [
        number
        for number, seat in enumerate(room.plan.seats)
        if (number == by or number in slow or (by == host and number not in connected))
        and not seat.is_automatic
    ]


def is_alone_with_bots(room: Room) -> bool:
    return sum(seat.bot is None for seat in room.plan.seats) == 1
