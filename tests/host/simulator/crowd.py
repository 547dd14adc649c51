"""People who join, leave, sleep, share a device, repeat themselves and ask for anything."""

from host.simulator.ledger import require

import dozen
from dozen.host.keys import fingerprint
from dozen.host.party.party import Party

GAMES = ["twelve", "one-left", "stalin", "jailbreak", "zodiac", "crazy-pairs", "rose-mau"]
LOOKS = ["", "updates", "later", "hint", "record", "replay", "review", "daily", "sights", "push"]


def take_step(world):
    rng, chance = world.rng, world.rng.random()
    world.tally["steps"] += 1
    host = world.party["host"]
    if chance < 0.02:
        world.tally["restarts"] += 1
        world.restart()
        world.step()
    elif chance < 0.04:
        sleeper = rng.choice(world.tokens)
        world.asleep ^= {sleeper}
        world.disconnect(lambda token: (token or "").startswith(sleeper))
        world.step()
    elif chance < 0.12:
        world.step(seconds=rng.choice([1, 4, 4, 25, 61, 61, 400, 200_000]))
    else:
        together = rng.choices(ACTIONS, WEIGHTS, k=rng.choice([1, 1, 1, 1, 2, 3]))
        world.step(*(action(Someone(world)) for action in together))
    if not world.is_gone and world.party["host"] != host:
        has_gone = world.party["members"][host]["token_hash"] is None
        was_asked = any("night/host" in each[0] for each in world.trace[-24:])
        require(has_gone or was_asked, "host", "it changed unasked")


async def found(world):
    rng, kind = world.rng, world.rng.random()
    fields = {
        "request_id": rng.randbytes(12).hex(),
        "pace": rng.choice(["instant", "fast", None, "whenever"]),
    }
    if kind < 0.005:
        made = await world.request("daily", None, None, date="2027-01-03", **fields)
    elif kind < 0.6:
        made = await world.request("nights", None, None, bot="random", **fields)
    else:
        game = dozen.game(rng.choice(GAMES))
        others = rng.choices(["human", "guest", "random"], k=rng.choice(game.players[:3]) - 1)
        fields |= {"game": game.id, "seats": rng.sample(["human", *others], len(others) + 1)}
        made = await world.request("tables", None, None, options=short(rng), **fields)
    world.id = made["id"]
    world.tokens.append(made["token"])
    for number, member in enumerate(world.party["members"]):
        if not member["bot"]:
            world.ledger.holders[number].add(made["token"])
    world.store.failing = rng.choice([0, 0.01, 0.05])


def short(rng):
    return {"max_moves": rng.choice([1, 2, 3, 8, 8, 40])}


class Someone:
    """Whoever acts next, with a token and a table that are mostly sensible ones."""

    def __init__(self, world):
        self.world, self.rng, self.ledger, self.party = world, world.rng, world.ledger, world.party
        rng = world.rng
        self.secret = rng.choice([it for it in world.tokens if it not in world.asleep] or [None])
        self.token = self.secret and self.secret + rng.choice(["", "", "", ".covered", ".1", ".0"])
        if rng.random() < 0.04:
            self.token = None
        any_table = rng.choice(list(world.store.parties[world.id].tables))
        self.table = any_table if rng.random() < 0.1 else self.party["table"]

    def be(self, number):
        """Mostly, act as this member."""
        member = self.party["members"][number]
        for secret in self.world.tokens if self.rng.random() < 0.85 else ():
            if fingerprint(secret) == member["token_hash"] and secret not in self.world.asleep:
                self.secret, self.token = secret, f"{secret}.{member['guest']}"
        return self

    def host(self):
        return self.be(self.party["host"])

    def member(self):
        count = len(self.party["members"])
        return (
            self.rng.choice([-1, count]) if self.rng.random() < 0.05 else self.rng.randrange(count)
        )

    def seat(self):
        return self.rng.choice([-1, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 9])

    def locked(self):
        """Half of the parties never lock, and so go on growing."""
        return self.rng.random() < 0.5 if self.world.seed % 2 else None

    def unique(self):
        return self.rng.randbytes(10).hex()

    async def ask(self, action, **fields):
        answer = await self.world.request(action, self.token, self.table, **fields)
        if self.rng.random() < 0.1:
            self.world.is_in_doubt = True
            answer = await self.world.request(action, self.token, self.table, **fields) or answer
        return answer

    def passes(self, member, secret):
        """From the next step on, nobody else may be shown this member's cards."""
        if not self.world.is_in_doubt:
            self.world.on_quiet.append(
                lambda: self.ledger.holders[member].intersection_update([secret])
            )


async def join(it):
    fields = {"name": it.rng.choice(["Ann", "Bo", "Dove", None]), "request_id": it.unique()}
    if it.rng.random() < 0.8:
        made = await it.ask("night/join", watching=it.rng.random() < 0.2, **fields)
    else:
        made = await it.ask("join", **fields)
    if made:
        it.world.tokens.append(made["token"])
        it.ledger.admit(made["token"])


async def add_guest(it):
    await it.ask("guests", guest=it.rng.choice([1, 1, 2]))
    it.ledger.admit(it.secret or "")


async def claim(it):
    member = it.member()
    it.token = it.token if it.rng.random() < 0.2 else None
    made = await it.ask(
        "claim", member=member, with_guests=it.rng.random() < 0.5, request_id=it.unique()
    )
    if made and made["token"] not in it.world.tokens:
        it.world.tokens.append(made["token"])
        it.world.connect(made["token"], made["id"])


async def answer_claim(it):
    number, member, token_hash, with_guests = it.rng.choice(
        it.party["claims"] or [(0, None, None, False)]
    )
    agree, holders = it.rng.random() < 0.8, it.ledger.holders
    moving = [member, *(Party.from_dict(it.party).guests_of(member) if with_guests else ())]
    secret = next((each for each in it.world.tokens if fingerprint(each) == token_hash), None)
    new = [each for each in moving if agree and secret and secret not in holders[each]]
    for each in new:
        holders[each].add(secret)
    answer = await (it.host() if member else it).ask("claim/answer", claim=number, agree=agree)
    for each in new:
        if answer is not None:
            it.passes(each, secret)
        elif not it.world.is_in_doubt:
            holders[each].remove(secret)


async def move_to_device(it):
    member = it.rng.randrange(len(it.party["members"]))
    if made := await it.be(member).ask("move", member=member):
        token = made["token"]
        it.ledger.holders[member].add(token)
        if token not in it.world.tokens:
            it.world.tokens.append(token)
        if it.rng.random() < 0.7 and await it.world.request("", token, it.table):
            it.passes(member, token)


async def play(it):
    plan, changes = it.world.store.tables.get(it.table, ({}, []))
    if changes and (seat := changes[-1].get("to_move")) is not None:
        it.be(plan["seats"][seat]["member"])
    if not (table := await it.ask("")):
        return
    moves = [it.rng.choice((table["view"] or {}).get("moves") or ["draw"])]
    if it.rng.random() < 0.1:
        await it.ask("preview", moves=moves)
    if made := await it.ask("moves", moves=moves, version=table["version"], request_id=it.unique()):
        it.ledger.batches.append((it.table, made["version"], made["moves"]))
        if it.rng.random() < 0.3:
            is_alone = sum(not seat["bot"] for seat in table["seats"]) == 1
            await it.ask("take-back" if is_alone else "slip", version=made["version"])


async def say(it):
    text, before = it.unique(), it.party["table"]
    if await it.ask("chat", text=text, request_id=text) is not None and not it.world.is_gone:
        it.ledger.lines.append((text, {before, it.world.party["table"]}))


async def delete(it):
    it.table = (
        it.rng.choice([it.table, *it.world.store.parties[it.world.id].tables])
        if not it.world.is_gone
        else it.table
    )
    it.ledger.deleted.add(it.table)
    await it.host().ask("delete", everything=it.rng.random() < 0.02)


async def go_on(it):
    """Whatever brings the next game nearer."""
    _, changes = it.world.store.tables.get(it.party["table"], ({}, []))
    if changes:
        await (
            it.ask("next", again=it.rng.random() < 0.5) if "winners" in changes[-1] else play(it)
        )
    elif it.party["stage"] == "filling":
        await it.host().ask("start", bot="random", options=it.rng.choice([None, {}]))
    elif it.party["stage"] in ("picked", "rematch"):
        await it.host().ask("night/deal")
    elif it.party["stage"] == "vote":
        await vote(it)
    elif it.rng.random() < 0.25:
        await it.host().ask("night/stage", stage="vote")
    else:
        await pick(it)


async def pick(it):
    fields = {"game": it.rng.choice([*GAMES, None]), "players": it.rng.choice([None, None, 2, 5])}
    await it.host().ask("night/pick", options=short(it.rng), **fields)


async def vote(it):
    """The game that wins is made short, to keep the simulation quick."""
    members = enumerate(it.party["members"])
    voters = [
        n for n, each in members if each["status"] == "in" and not (each["vote"] or each["bot"])
    ]
    await it.be(it.rng.choice(voters or [0])).ask("night/vote", game=it.rng.choice(GAMES))
    if not it.world.is_gone and it.world.party["stage"] == "picked":
        await it.host().ask("night/pick", options=short(it.rng))


async def nudge(it):
    await it.ask("nudge", member=it.rng.choice([it.party["host"], it.member()]))


async def connect(it):
    it.world.connect(it.token, it.table)


async def look(it):
    action = it.rng.choice(["rules", "print"] if it.rng.random() < 0.05 else LOOKS)
    _, changes = it.world.store.tables.get(it.table, ({}, []))
    if await it.ask(action) is not None and action in ("record", "replay", "review"):
        require("winners" in changes[-1], "hand", f"the {action} came before the end")


async def look_around(it):
    await it.world.request("find", None, None, code=it.world.id[:8])
    await it.world.request("my-tables", None, None, tables=[{"id": it.table, "token": it.token}])


def asking(action, as_host=False, **choices):
    """An action whose fields are drawn from lists, or made by methods of `Someone`."""

    async def ask(it):
        fields = {k: v(it) if callable(v) else it.rng.choice(v) for k, v in choices.items()}
        await (it.host() if as_host else it).ask(action, **fields)

    return ask


STATUSES = ["in", "in", "in", "out", "left", "removed"]
ACTIONS, WEIGHTS = zip(
    *[(go_on, 30), (play, 6), (join, 6), (connect, 8), (look, 8), (say, 3), (pick, 2), (vote, 3)],
    *[(add_guest, 2), (claim, 2), (answer_claim, 3), (move_to_device, 2), (delete, 1)],
    (look_around, 1),
    (asking("night/status", status=STATUSES), 4),
    (asking("night/status", True, status=STATUSES, member=Someone.member), 4),
    (asking("night/stage", True, stage=["open", "vote", "vote", "picked", "podium"]), 3),
    (asking("night/host", True, member=Someone.member), 0.5),
    (asking("night/deal"), 1),
    (asking("next", again=[True, False]), 1),
    (asking("abandon", True), 1),
    (asking("rename", name=["Ann", "Bo", "You", " "]), 1),
    (asking("leave"), 1),
    (asking("remove", True, seat=Someone.seat), 1),
    (asking("seat", seat=Someone.seat, member=[None, None, 0, 1]), 2),
    (asking("stand-in", seat=Someone.seat, on=[True, True, False]), 3),
    (asking("settings", True, timer=[None, None, 5, 0], hints=[True, True, False]), 2),
    (asking("settings", True, pace=["whenever", "whenever", "instant"], locked=Someone.locked), 1),
    (nudge, 2),
    (asking("push/on", endpoint=["a", "b", "gone"], p256dh=["key"], auth=["key"]), 3),
    (asking("push/off", endpoint=["a", "b"]), 0.5),
    (asking("shown", version=[1, 2, 3], reading=[True, False], hurry=[True, False]), 1),
    (asking("take-back"), 0.5),
    (asking("slip", version=[2, 3], agree=[True, True, False]), 1),
    strict=True,
)
