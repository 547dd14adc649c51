"""Whom a party is waiting for, and nudging them in a game over days."""

from typing import Literal

from dozen.host import limits
from dozen.host.party.leadership import leadership
from dozen.host.party.members import Member
from dozen.host.party.party import Party
from dozen.host.table.table import Table

# With blind turns it is `maybe` for everyone, since whose turn it is must stay a secret.
Errand = Literal["turn", "maybe", "vote", "answer", "deal"]


def awaited(party: Party, table: Table) -> dict[int, Errand]:
    """By member, what each is wanted for. `table` is the party's current one."""
    if table.is_playing:
        state, seats = table.journal.state, table.plan.seats
        errand: Errand = "maybe" if state.rules.blind else "turn"
        movers = seats if state.rules.blind else [seats[n] for n in state.waiting_for]
        return {it.member: errand for it in movers if it.member is not None and not it.is_automatic}
    if table.is_dealt:
        return {}
    # Whoever is in charge can move things on, even if others have yet to speak.
    wanted: dict[int, Errand] = {leadership(party, table).in_charge: "deal"}
    if party.stage == "vote":
        return wanted | {n: "vote" for n in party.having("in") if not party.members[n].vote}
    return wanted | dict.fromkeys(party.having("asked"), "answer")


def seconds_to_next_nudge(member: Member, date: float) -> float:
    return 0 if member.nudged_at is None else max(member.nudged_at + limits.NUDGE_SECONDS - date, 0)


def nudgeable(party: Party, table: Table, date: float) -> list[int]:
    wanted = awaited(party, table) if party.is_over_days else {}
    return [n for n in wanted if not seconds_to_next_nudge(party.members[n], date)]


def is_overdue(member: Member, date: float) -> bool:
    """Whether they have let a nudge go unanswered for so long that play may go on without them."""
    return member.nudged_since is not None and date - member.nudged_since > limits.OVERDUE_SECONDS


def forget_answered_nudges(party: Party, table: Table) -> None:
    wanted = awaited(party, table) if party.is_over_days else {}
    for number, member in enumerate(party.members):
        if number not in wanted:
            member.nudged_since = None
