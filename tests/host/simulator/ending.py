"""From any state, those who are still there can play a game and reach the podium."""

from itertools import islice

from host.simulator.ledger import require

from dozen.host.limits import OVERDUE_SECONDS
from dozen.host.party.presence import AWAY_SECONDS

_MOST_WAITS = 200


def finish_the_night(world):
    """They use only what their screens say."""
    if world.is_gone:
        return
    world.store.failing = 0
    world.disconnect()

    def ask(action, token, table_id, **fields):
        answers = []

        async def work():
            answers.append(await world.request(action, token, table_id, **fields))

        world.step(work())
        return answers[0]

    def must(action, token, table_id, **fields):
        answer = ask(action, token, table_id, **fields)
        require(answer is not None, "finish", f"seed {world.seed}: {world.trace[-8:]}")
        return answer

    def current():
        return [world.id, *must("later", None, world.id)["ids"]][-1]

    def outwait_the_absent():
        """Over days a host is missed only after a nudge, and only when it is their move."""
        token = present[0]
        for _ in range(_MOST_WAITS):
            table = must("", token, table_id := current())
            if any("lead" in must("", each, table_id)["party"]["can"] for each in present):
                return table_id
            if table["status"] in ("over", "abandoned"):
                must("next", token, table_id)
            for seat in table["can_replace"]:
                ask("stand-in", token, table_id, seat=seat)
            for each in present:
                ask("night/status", each, table_id, status="in")
                ask("night/vote", each, table_id, game="twelve")
            for member in table["party"]["can_nudge"]:
                ask("nudge", token, table_id, member=member)
            world.disconnect()
            for each in present:
                world.connect(each, current())
            world.step(seconds=OVERDUE_SECONDS + 1)
        return table_id

    def belongs(token):
        """At a single game, those who only watch have no night to finish."""
        table = ask("", token, table_id)
        if table is None or table["member"] is None:
            return False
        party = table["party"]
        games = party["members"][table["member"]]["games"]
        return party["is_night"] or games or table["seat"] is not None or "own" in party["can"]

    table_id, tokens = current(), world.rng.sample(world.tokens, len(world.tokens))
    present = list(islice(filter(belongs, tokens), world.rng.choice([1, 2])))
    if not present:
        present = [must("night/join", None, table_id)["token"]]
        world.ledger.admit(present[0])
    for token in present:
        must("night/status", token, table_id, status="in")
        world.connect(token, table_id)
    if must("", present[0], table_id)["pace"] == "whenever":
        table_id = outwait_the_absent()
    for _ in range(2):  # during the first, someone who has gone may still repeat a held request
        world.step(seconds=AWAY_SECONDS + 1)
    leaders = [it for it in present if "lead" in must("", it, table_id)["party"]["can"]]
    require(leaders, "finish", f"seed {world.seed}: nobody who is here is in charge")
    leader = leaders[0]

    def play_out():
        for _ in range(_MOST_WAITS):
            if (table := must("", leader, table_id))["status"] != "playing":
                return
            for seat in table["can_replace"]:
                ask("stand-in", leader, table_id, seat=seat)
            world.step(seconds=AWAY_SECONDS + 1)
        require(False, "finish", f"seed {world.seed}: the game never ends")

    must("settings", leader, table_id, pace="instant")
    table = must("", leader, table_id)
    if table["status"] == "waiting" and table["night"] is None:
        must("start", leader, table_id, bot="random")
    play_out()
    if must("", leader, table_id)["status"] != "waiting":
        table_id = must("next", leader, table_id)["id"]
    if not (table := must("", leader, table_id))["night"]["games"] or world.rng.random() < 0.2:
        must("night/pick", leader, table_id, game="twelve", options={"max_moves": 2})
        for number, member in enumerate(table["party"]["members"]):
            if member["status"] == "in" and not member["bot"] and number != table["member"]:
                must("night/status", leader, table_id, status="out", member=number)
        must("night/deal", leader, table_id)
        play_out()
        table_id = must("next", leader, table_id)["id"]
    must("night/stage", leader, table_id, stage="podium")
    world.tally["podiums"] += 1
