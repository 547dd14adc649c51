"""For a game over days: nudging someone, and asking to be told of your turn."""

import math
from typing import Annotated

from dozen.api.callers import Visit
from dozen.api.operation import Json, command, query
from dozen.engine.words import say, say_n
from dozen.host import limits
from dozen.host.errors import Conflict, NotAllowed, TooMany
from dozen.host.party import waiting
from dozen.host.party.rights import Rights
from dozen.host.pushes import Subscription

Key = Annotated[str, "From the `keys` of the browser's subscription."]


@command("tables/{id}/nudge")
async def nudge(visit: Visit, member: int) -> Json:
    """At the pace `whenever`: remind someone whom the party is waiting for.

    They must be in `party.can_nudge`. A person can be nudged once in 6 hours, and their `nudged`
    in `party.members` is true until they act.
    """
    room, party = visit.room, visit.room.party
    async with room:
        visit.require_member()
        if not party.is_over_days:
            raise Conflict(say("Nudges are for the pace Whenever."), code="not_whenever")
        if not Rights(room).may_nudge(visit.viewer):
            raise NotAllowed(say("Only those who are playing can nudge."), code="not_playing")
        if member in visit.viewer.device or member not in waiting.awaited(party, room.table):
            raise Conflict(say("You are not waiting for that person."), code="not_awaited")
        nudged, date = party.members[member], room.clock.date()
        if seconds := waiting.seconds_to_next_nudge(nudged, date):
            words = say_n(
                "{name} has been nudged in the last {n} hour.",
                "{name} has been nudged in the last {n} hours.",
                name=nudged.name,
                n=limits.NUDGE_SECONDS // 3600,
            )
            refusal = TooMany(words, code="nudged_already")
            refusal.wait = math.ceil(seconds)
            raise refusal
        nudged.nudged_at = date
        if nudged.nudged_since is None:
            nudged.nudged_since = date
        await room.save()
    return {}


@query("tables/{id}/push")
async def see_pushes(visit: Visit) -> Json:
    """The `key` to subscribe with, or null if this host sends no pushes, and your `endpoints`."""
    room, pusher = visit.room, visit.room.around.pusher
    async with room:
        return {"key": pusher and pusher.key, "endpoints": [it.endpoint for it in _own(visit)]}


@command("tables/{id}/push/on", repeatable=True)
async def subscribe(visit: Visit, endpoint: str, p256dh: Key, auth: Key) -> Json:
    """Have a Web Push sent whenever the party waits for someone on your device.

    It is in the language of this request.

    A person is sent one when it is their turn, when they are asked to vote or play again, and
    when they are nudged. If they are connected, a turn or a question must first go unanswered
    for a minute. If they are not, they are also told when their game ends. In a game that hides
    turns, everyone gets the same push a minute after the latest move.

    A push is JSON with `title`, `words`, `table`, `party` and `is_wanted`, which is false for
    the end of a game. A token keeps its latest 4 subscriptions.
    """
    room, party, language = visit.room, visit.room.party, visit.caller.language
    async with room:
        lang = language.code if language else None
        subscription = Subscription(_device(visit), endpoint, p256dh, auth, lang)
        if room.around.pusher is None:
            raise Conflict(say("This host sends no pushes."), code="no_pushes")
        room.around.pusher.check(subscription)
        party.unsubscribe(subscription)
        party.subscriptions.append(subscription)
        for oldest in _own(visit)[: -limits.SUBSCRIPTIONS_A_DEVICE]:
            party.unsubscribe(oldest)
        await room.save()
    return {}


@command("tables/{id}/push/off", repeatable=True)
async def unsubscribe(visit: Visit, endpoint: str) -> Json:
    """Stop this party's pushes to one browser."""
    async with visit.room:
        visit.room.party.unsubscribe(Subscription(_device(visit), endpoint, "", ""))
        await visit.room.save()
    return {}


def _device(visit: Visit) -> str:
    return visit.room.party.members[visit.member].token_hash or ""


def _own(visit: Visit) -> list[Subscription]:
    device = _device(visit)
    return [it for it in visit.room.party.subscriptions if it.token_hash == device]
