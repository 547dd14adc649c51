"""Tables that were stored before there were parties, as parties.

The database's revision 3, the site's own storage and its import all use this. Both formats are
fixed, so it reads and writes plain JSON and imports none of the host, which may change.

A night used to be a chain of tables, each with its own copy of the people. Deleting could cut a
chain, and going on from before the cut could fork it.
"""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

Document = dict[str, Any]

_DAMAGE = (LookupError, TypeError, ValueError, AttributeError)
_OF_NIGHT = ("host", "stage", "quick", "players", "bot", "roles", "dealer", "games", "results")
_OF_PLAN = ("game", "title", "rules", "definition", "asked", "options", "seed")


class OldTable(NamedTuple):
    roster: Document
    lines: Sequence[Sequence[Any]]  # each is a number, a seat or ~member, and the text
    updated: float


class Upgraded(NamedTuple):
    id: str
    party: Document
    plans: dict[str, Document | None]  # in order; None is a table that had been deleted
    lines: list[tuple[int, int, str, str]]  # a number, a member, the text, and its table
    updated: float


def parties_from(old: Mapping[str, OldTable], taken: Container[str] = ()) -> Iterator[Upgraded]:
    """Every table is in one party. No deleted table is remembered under an id that is `taken`.

    A table that makes no sense is a party with no members, which keeps its roster as it was.
    """
    chains = list(_chains(old))
    known = {table_id for chain in chains for table_id in chain}
    for chain in chains:
        kept = [table_id for table_id in chain if table_id in old]
        for table_id in kept:  # a next table that was deleted before it had a result
            following = _text(old[table_id].roster, "rematch")
            if following and following not in known:
                known.add(following)
                chain.insert(-1, following)
        try:
            yield _party([each for each in chain if each in old or each not in taken], old)
        except _DAMAGE:
            for each in kept:
                party = {"members": [], "table": each}
                yield Upgraded(each, party, {each: old[each].roster}, [], old[each].updated)


def _chains(old: Mapping[str, OldTable]) -> Iterator[list[str]]:
    """Each ends with a table that is kept. At a fork, the branch that the link leads to goes on."""
    parents = _parents(old)
    children: defaultdict[str | None, list[str]] = defaultdict(list)
    for table_id in dict.fromkeys([*old, *parents, *parents.values()]):
        children[parents.get(table_id)].append(table_id)
    starts, left = children[None], dict.fromkeys(old)
    while starts:
        chain = [starts.pop()]
        while branches := children[chain[-1]]:
            wanted = chain[-1] in old and _text(old[chain[-1]].roster, "rematch")
            chain.append(wanted if wanted in branches else branches[-1])
            starts += (each for each in branches if each != chain[-1])
        while chain and chain[-1] not in old:
            chain.pop()
        for table_id in chain:
            left.pop(table_id, None)
        if chain:
            yield chain
    yield from ([table_id] for table_id in left)  # only damage makes a circle


def _parents(old: Mapping[str, OldTable]) -> dict[str, str]:
    """The table before each. A night's results name its latest tables, deleted ones too."""
    parents: dict[str, str] = {}
    links = []
    for table_id, table in old.items():
        try:
            night = table.roster.get("night") or {}
            earlier = [result["table"] + "" for result in night.get("results", ())]
        except _DAMAGE:
            continue
        lineage = [*earlier, table_id]
        parents.update((later, before) for before, later in pairwise(lineage))
        if (link := _text(night, "link")) and link not in lineage:
            links.append((lineage[0], link))
    for table_id, table in old.items():  # the first release had rematches, and no results
        if (following := _text(table.roster, "rematch")) in old:
            parents.setdefault(following, table_id)
    for table_id, link in links:
        parents.setdefault(table_id, link)
    return parents


def _party(chain: list[str], old: Mapping[str, OldTable]) -> Upgraded:
    last = old[chain[-1]].roster
    night = last.get("night") or {}
    members = [dict(member) for member in night.get("members", ())]
    plans: dict[str, Document | None] = dict.fromkeys(chain)
    seated = {}
    for number, table_id in reversed(list(enumerate(chain))):  # the latest names are the members'
        if table_id in old:
            roster = old[table_id].roster
            seated[table_id] = [_member(seat, members) for seat in roster["seats"]]
            plans[table_id] = _plan(number, roster, seated[table_id], is_last=roster is last)
    lines: list[tuple[int, int, str, str]] = []
    for table_id in (each for each in chain if each in old):
        for _, place, text in old[table_id].lines:
            member = ~place if place < 0 else seated[table_id][place]
            if member is None:  # whoever said it has given up the seat
                member = _member({"name": f"Player {place + 1}"}, members, "left")
            lines.append((len(lines) + 1, member, text, table_id))

    party = {key: night[key] for key in _OF_NIGHT if key in night}
    if not night:
        party["host"] = seated[chain[-1]][last["maker"]] or 0
        party["stage"] = "open" if _is_dealt(last) else "filling"
        party["bot"] = next((seat["bot"] for seat in last["seats"] if seat["bot"]), "smart")
    before = old[chain[-2]].roster if chain[1:] and chain[-2] in old else {}
    if party["stage"] == "rematch" and before.get("rematch_by") is not None:
        party["asker"] = seated[chain[-2]][before["rematch_by"]]
    party |= {"members": members, "table": chain[-1], "is_night": night.get("link") is not None}
    party |= {"pace": last["pace"], "timer": last["timer"], "lines": len(lines)}
    party_id = night["link"] if night.get("link") in plans else chain[0]
    return Upgraded(party_id, party, plans, lines, max(old[each].updated for each in seated))


def _plan(number: int, roster: Document, seated: list[int | None], *, is_last: bool) -> Document:
    seats = [
        {"member": member, "bot": seat["bot"], "stand_in": seat["stand_in"]}
        for seat, member in zip(roster["seats"], seated, strict=True)
    ]
    return {key: roster[key] for key in _OF_PLAN if key in roster} | {
        "number": number,
        "seats": seats if _is_dealt(roster) or not roster.get("night") else [],
        "rematch_by": None if is_last else roster.get("rematch_by"),
    }


def _member(seat: Document, members: list[Document], status: str = "in") -> int | None:
    """Who sits there, added to the members if need be."""
    if seat.get("member") is not None:
        return range(len(members)).index(seat["member"])
    if seat["name"] is None:
        return None
    person = {key: seat.get(key) for key in ("name", "bot", "token_hash")}
    person["guest"] = seat.get("guest", 0)
    marks = ("token_hash", "guest") if person["token_hash"] else ("token_hash", "name")
    for number, member in enumerate(members):
        if all(member[mark] == person[mark] for mark in marks):
            return number
    members.append(person | {"status": status})
    return len(members) - 1


def _is_dealt(roster: Document) -> bool:
    return all(seat["name"] is not None for seat in roster["seats"])


def _text(document: object, key: str) -> str:
    found = document.get(key) if isinstance(document, dict) else None
    return found if isinstance(found, str) else ""
