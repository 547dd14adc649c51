"""What must be true, kept apart from the host. Each check names its invariant."""

from collections import Counter, defaultdict

from dozen.host.keys import fingerprint
from dozen.host.party.party import Party
from dozen.host.table.plan import Plan
from dozen.host.table.table import Table


class Broken(AssertionError):
    def __init__(self, invariant, detail):
        super().__init__(f"{invariant}: {detail}")
        self.invariant = invariant


def require(is_true, invariant, detail):
    if not is_true:
        raise Broken(invariant, detail)


class Ledger:
    def __init__(self, store):
        self.store = store
        self.holders = defaultdict(set)  # by member: the tokens that may be shown their cards
        self.names = {}  # before this step, in which someone may be pushed to and then renamed
        self.lines, self.batches = [], []  # those that were acknowledged
        self.points, self.counted = Counter(), set()
        self.deleted = set()
        self.private = set()  # the lines said since the party was locked

    def admit(self, secret):
        """Whoever has just been let in under this token belongs to it."""
        for stored in self.store.parties.values():
            for number, member in enumerate(stored.party["members"]):
                if member["token_hash"] == fingerprint(secret) and not self.holders[number]:
                    self.holders[number].add(secret)

    def check_shown(self, token, table_id, view):
        if view is None or table_id not in self.store.tables:
            return
        if view["seat"] is None:
            require(not view["hand"], "hand", "a spectator's view has a hand")
            return
        secret, _, suffix = (token or "").partition(".")
        member = self.store.tables[table_id].plan["seats"][view["seat"]]["member"]
        if not self.holders[member]:  # a guest may be dealt in before their device has its answer
            self.admit(secret)
        is_theirs = secret in self.holders[member] and suffix != "covered"
        require(is_theirs, "hand", f"member {member}'s went to {token}")

    def check_pushed(self, subscription, push):
        party = self.store.parties.get(push.party)
        for number, member in enumerate(party.party["members"] if party else []):
            holders = {fingerprint(token) for token in self.holders[number]}
            names = (f"{member['name']}, ", f"{self.names.get(number, member['name'])}, ")
            if push.words.startswith(names) and subscription.token_hash in holders:
                return
        require(party is None, "push", f"{push.words!r} went to somebody else")

    def check_heard(self, token, lines):
        is_overheard = token is None and any(line["text"] in self.private for line in lines)
        require(not is_overheard, "door", "a spectator read a locked party's chat")

    def check_door(self, write):
        if write.party and not write.party["is_locked"]:
            self.private.clear()
        elif write.party and write.line:
            self.private.add(write.line.text)
        before = self.store.parties.get(write.party_id)
        if before and before.party["is_locked"] and write.party:
            known = before.party["members"]
            devices = {None, *(member["token_hash"] for member in known)}
            new = {member["token_hash"] for member in write.party["members"][len(known) :]}
            require(new <= devices, "door", "a stranger joined a locked party")

    def count(self, table_id, around):
        """A game's last move has been stored. Its places come from a replay."""
        stored = self.store.tables[table_id]
        view = Table.restored(table_id, stored, around).journal.state.view(None).to_dict()
        places = [each["place"] for each in view["standings"]]
        for seat, place in zip(stored.plan["seats"], places, strict=True):
            behind, level = sum(other > place for other in places), places.count(place) - 1
            self.points[seat["member"]] += 1 + behind + level / 2
        self.counted.add(table_id)

    def check_stored(self, party_id, room):
        party, kept, lines, _ = self.store.parties[party_id]
        self.names = {n: member["name"] for n, member in enumerate(party["members"])}
        points = Counter({n: member["points"] for n, member in enumerate(party["members"])})
        is_level = points == self.points and party["games"] == len(self.counted)
        require(is_level, "points", f"{dict(points)} are not {dict(self.points)}")
        require(all(kept[each] or each in self.deleted for each in kept), "kept", "a table")
        said = Counter(line.text for line in lines)
        require(len(said) == len(lines), "kept", "a line was said twice")
        for text, tables in self.lines:
            require(text in said or not tables.isdisjoint(self.deleted), "kept", text)
        for table_id, version, moves in self.batches:
            if kept[table_id]:
                changes = self.store.tables[table_id].changes[version - 1 : version]
                require([it.get("moves") for it in changes] == [moves], "kept", moves)
        # Then a restart loses nothing that anyone was shown, and no refusal has changed a thing.
        if room is not None and not room.is_closed:
            plan, changes = self.store.tables[party["table"]]
            version = room.table.journal.version if room.table.is_dealt else 0
            stored = Party.from_dict(party), Plan.from_dict(plan), len(changes)
            require((room.party, room.table.plan, version) == stored, "kept", "memory is ahead")
