"""Who is in charge of a party: its host, or a deputy while the host has gone."""

from typing import NamedTuple

from dozen.host.party.members import PRESENT
from dozen.host.party.party import Party
from dozen.host.table.table import Table


class Leadership(NamedTuple):
    players: set[int]  # someone who has only come to watch is not trusted with another's cards
    deputy: int | None
    in_charge: int


def leadership(party: Party, table: Table) -> Leadership:
    host, seated = party.members[party.host], {seat.member for seat in table.plan.seats}
    players = {n for n, it in enumerate(party.members) if n in seated or it.games}
    here = (
        number
        for number in party.having(*PRESENT)
        if party.members[number].token_hash not in (None, host.token_hash)
        and not party.members[number].is_away
        and (party.is_night or number in players)
    )
    deputy = next(here, None)  # by when they came, so sitting out changes nothing
    has_gone = host.is_away or host.status == "left"
    return Leadership(players, deputy, deputy if has_gone and deputy is not None else party.host)
