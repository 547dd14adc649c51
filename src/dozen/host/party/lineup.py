"""What is played next, and who sits where. It is worked out afresh after every change."""

import secrets
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from dozen.engine.errors import BadSetup
from dozen.engine.game import Game
from dozen.host.party.party import Party
from dozen.host.table.plan import Plan, Seat
from dozen.host.table.table import Table


def names(party: Party, plan: Plan) -> list[str | None]:
    return [None if it.member is None else party.members[it.member].name for it in plan.seats]


def fits(party: Party, game: Game) -> bool:
    return len(party.having("in")) <= game.players[-1]


def seats_for(party: Party, game: Game, wanted: int | None) -> int:
    people = len(party.having("in", "asked"))
    wanted = max(people, wanted or (game.default_players if people < 2 else 0))
    return next((count for count in game.players if count >= wanted), game.players[-1])


def following(party: Party, table: Table, number: int) -> Plan:
    """The same game again. The house rules stay, and one that names a seat follows its player."""
    plan, dealt = Plan(number=number), table.setup.options
    plan.change_game(table.game)
    usual, party.roles = table.game.setup(table.setup.players).options, {}
    for option in table.game.options:
        value = dealt.get(option.name, usual[option.name])
        if option.kind == "seat" and isinstance(value, int):
            if (member := table.plan.seats[value].member) is not None:
                party.roles[option.name] = member
        elif value != usual[option.name] or table.plan.asks_for(option.name):
            plan.asked[option.name] = value
    party.players = table.setup.players
    return plan


def pick(party: Party, table: Table, game: Game, options: Mapping[str, Any]) -> None:
    table.plan.change_game(game)
    table.plan.asked = {**(game.quick if party.quick else {}), **options}
    table.game, party.roles, party.stage = game, {}, "picked"


def all_have_voted(party: Party) -> bool:
    voters = (party.members[number] for number in party.having("in"))
    return all(voter.vote or voter.is_away for voter in voters)


def count_votes(party: Party, table: Table, games: Mapping[str, Game]) -> bool:
    """Pick the game that has the most, if any has a vote. Lots are drawn in a tie."""
    cast = (party.members[number].vote or "" for number in party.having("in"))
    votes = Counter(name for name in cast if name in games and fits(party, games[name]))
    if best := [name for name, count in votes.items() if count == max(votes.values())]:
        party.players = None
        pick(party, table, games[secrets.choice(best)], {})
    return bool(best)


def arrange(party: Party, table: Table) -> None:
    """Seat a waiting table as it would be dealt now."""
    plan = table.plan
    if party.stage == "filling":
        waiting = [n for n in party.having("in") if plan.seat_of(n) is None]
        for seat in plan.seats:
            if seat.member is None or party.members[seat.member].status != "in":
                seat.member = waiting.pop(0) if waiting and not seat.bot else None
    else:
        seated = [party.order[at] for at in _seating(party, table.game)]
        plan.seats = [Seat(n, party.bot if n is None else party.members[n].bot) for n in seated]
        asked = {name: value for name, value in plan.asked.items() if name not in party.roles}
        roles = {name: seated.index(n) for name, n in party.roles.items() if n in seated}
        plan.asked = _possible(table.game, len(seated), asked | roles)
    table.setup = plan.setup(table.game, names(party, plan))


def swap(party: Party, table: Table, one: int, other: int) -> None:
    if party.stage == "filling":
        seats = table.plan.seats
        seats[one], seats[other] = seats[other], seats[one]
    else:
        seating = _seating(party, table.game)
        order, one, other = party.order, seating[one], seating[other]
        order[one], order[other] = order[other], order[one]


def is_ready(party: Party, table: Table) -> bool:
    """Whether it is dealt without anyone's word."""
    if party.stage == "filling":
        return all(seat.member is not None or seat.bot for seat in table.plan.seats)
    is_answered = bool(party.having("in")) and not party.having("asked")
    return party.stage == "rematch" and is_answered and fits(party, table.game)


def take_seats(party: Party, table: Table) -> None:
    """Just before the deal: name the new bots, and stand in for those who have gone."""
    seats, is_first = table.plan.seats, party.stage == "filling"
    seating = [] if is_first else _seating(party, table.game)
    for number, seat in enumerate(seats):
        if seat.member is None:
            bots = sum(member.bot is not None for member in party.members)
            seat.member = party.add_bot(seat.bot or party.bot, number if is_first else bots)
            if not is_first:
                party.order[seating[number]] = seat.member
        seat.stand_in = seat.until_back = party.is_night and party.members[seat.member].is_away
    if is_first:
        party.order, party.stage = [seat.member for seat in seats], "open"
        party.bot = next((seat.bot for seat in seats if seat.bot), party.bot)


def _seating(party: Party, game: Game) -> list[int]:
    """For each seat, whose place in `party.order` it is. The same bots come back for every game.

    Everyone keeps their neighbours. The last seat deals first, so the deal moves left.
    """
    count = seats_for(party, game, party.players)
    bots = [n for n, member in enumerate(party.members) if member.bot]
    players = [*party.having("in"), *party.having("asked"), *bots][:count]
    order, new_bots = party.order, count - len(players)
    while order and order[-1] is None:
        order.pop()
    while order.count(None) > new_bots:
        order.remove(None)
    order += [n for n in range(len(party.members)) if n not in order]
    order += [None] * (new_bots - order.count(None))
    places = [at for at, member in enumerate(order) if member is None or member in players]
    later = (at for at in places if party.dealer is None or at > party.dealer)
    cut = places.index(next(later, places[0])) + 1
    return places[cut:] + places[:cut]


def _possible(game: Game, players: int, asked: dict[str, Any]) -> dict[str, Any]:
    """Without the options that this many players have outgrown."""
    kept: dict[str, Any] = {}
    for name in [*asked, *asked]:  # twice, since one may need a later one
        with suppress(BadSetup):
            game.setup(players, kept | {name: asked[name]})
            kept[name] = asked[name]
    return kept
