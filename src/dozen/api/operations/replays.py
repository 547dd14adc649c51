"""A finished game: its record, its replay with all hands open, and the coach's review."""

import json
from typing import Annotated, Any

from dozen.api.callers import Caller, Visit
from dozen.api.operation import Json, command, query
from dozen.bots import coach
from dozen.engine.errors import BadSetup
from dozen.engine.layout import DEALER, NONE
from dozen.engine.options import whole
from dozen.engine.parts.log import memory_of
from dozen.engine.records.record import parse_record
from dozen.engine.replay import steps
from dozen.engine.state import State, View
from dozen.engine.text.shapes import Entry
from dozen.engine.text.view_json import present, visible
from dozen.engine.words import say
from dozen.host import given_names, limits
from dozen.host.errors import NotAllowed
from dozen.host.fields import one_line, within
from dozen.host.names import READER, names_in_record
from dozen.host.party import lineup
from dozen.lookup import game_of_record

Start = Annotated[int, "The first frame: the game after this many moves."]
Next = Annotated[int, "To go on with a review, the `next` of its latest answer."]


@query("tables/{id}/record")
async def see_record(visit: Visit) -> str:
    """The game's record, once it is over.

    It also has the players' `names` and their free text in `words`. One that the page saves has
    `saved_by`, a seat or null.
    """
    return await _record_of(visit)


@query("tables/{id}/replay")
async def replay_table(visit: Visit, seat: int = 0, start: Start = 0, count: int = 100) -> Json:
    """Frames of a finished game, with all hands open.

    The answer has `game`, `title`, `names`, `words`, `saved_by`, `moves` (all of them, as
    `[seat, text]`), `rounds` (the frame at which each begins), `earlier` and up to 200 `frames`.
    Frame `n` is the game after `n` moves. It has `n`, `log` (what led to it) and `seat`'s
    `view`. `earlier` is the log before the first frame: each entry with a `text` among the last
    20,000 events, and every round's result.
    """
    file = (await _record_of(visit)).encode()
    frames = await visit.caller.analyse(replay, file, seat, start, count)
    # A record does not say which of its names are bots', and so can be translated.
    return frames | {"names": lineup.names(visit.room.party, visit.table.plan)}


@command("replay", repeatable=True)
async def replay_record(
    caller: Caller, file: bytes, seat: int = 0, start: Start = 0, count: int = 100
) -> Json:
    """Frames of the record in the body, with all hands open. Nothing is stored."""
    return await caller.analyse(replay, file, seat, start, count)


@query("tables/{id}/review")
async def review_table(visit: Visit, seat: int | None = None, start: Next = 0) -> Json:
    """How a seat's chances went, and its costliest moves. The seat is yours unless given.

    The answer has `chances` (`move`, `chance`), `costliest` (`move`, `played`, `better`, `cost`,
    `text`, `why`) and `best` (`move`, `played`, `gain`, `text`, `why`, or null). `decisions`
    counts the seat's turns, `planned` those that will be looked at, and `examined` those done so
    far.

    A review comes in parts of about three seconds. Until `next` is null, ask again with it as
    `start`. To combine the parts, sort their `chances` by `move`, and keep the three greatest
    costs and the greatest gain, the earlier move on a tie.
    """
    file, seat = (await _record_of(visit)).encode(), visit.seat if seat is None else seat
    return await visit.caller.analyse(review, file, seat or 0, start)


@command("review", repeatable=True)
async def review_record(caller: Caller, file: bytes, seat: int = 0, start: Next = 0) -> Json:
    """A review of the record in the body. Nothing is stored."""
    return await caller.analyse(review, file, seat, start)


async def _record_of(visit: Visit) -> str:
    room, table = visit.room, visit.table
    async with room:
        if table.status != "over":
            refusal = say("The record shows every card, so it waits for the game's end.")
            raise NotAllowed(refusal, code="not_over")
        extras = {"names": lineup.names(room.party, table.plan), "words": table.journal.words}
        state = table.journal.state
    return await room.around.brief(lambda: json.dumps(state.record().to_dict() | extras))


def review(data: bytes, seat: int, start: int) -> Json:
    return coach.review(parse_record(data), seat, start=start).to_dict()


def replay(data: bytes, seat: int, start: int, count: int) -> Json:
    """Some of a record's frames. The whole record is checked, whichever they are."""
    start, count = within("start", start, 0), within("count", count, 1, limits.FRAMES)
    record = parse_record(data)
    frames: list[Json] = []
    rounds: list[int] = []
    results: list[Entry] = []  # of the rounds that ended before `start`
    earlier: list[Entry] = []
    seen = 0
    for number, state in enumerate(steps(record, game_of_record)):
        if state.table.round > len(rounds):
            rounds.append(number)
        memory = memory_of(state.table.log, 0)
        if number < start and len(memory.rounds) > len(results):
            results += [each for each in state.view(seat).log(seen) if each["kind"] == "round"]
        if number == start - 1:
            earlier = _story(state.view(seat), results)
        elif start <= number < start + count:
            view = state.view(seat)
            frames.append({"n": number, "view": _opened(state, view), "log": view.log(seen)})
        seen = memory.length
    if not frames:
        raise BadSetup(f"This game's frames are 0 to {state.moves_made}.", code="out_of_range")
    seats = range(state.players)
    return {
        "game": state.game.id,
        "title": state.game.title,
        "names": _names(record.get("names"), state.players),
        "words": _words(record.get("words")),
        "saved_by": saver if (saver := whole(record.get("saved_by"))) in seats else None,
        "moves": state.record().moves,
        "rounds": rounds,
        "earlier": earlier,
        "frames": frames,
    }


def _story(view: View, results: list[Entry]) -> list[Entry]:
    """The log's lines so far. Of a very long game's beginning, only the rounds' results."""
    since = max(0, view.log_length - limits.EARLIER_EVENTS)
    lines = [entry for entry in view.log(since) if entry["text"]]
    return [result for result in results if result["n"] < since] + lines


def _opened(state: State, view: View) -> Any:
    rules, t = state.rules, state.table
    shown = present(rules, view.table, view.viewer, [])
    hands = {hand.spec.name: hand for hand in t.hands if hand.spec.owner != NONE}
    for zone in shown["zones"]:
        if hand := hands.get(zone["id"]):
            zone["cards"] = [rules.deck.names[c] for c in visible(rules, hand, hand.spec.owner)]
    shown["to_move"], shown["direction"] = state.to_move, t.direction
    if any(register.seen_by == DEALER for register in rules.registers):
        shown["sheet"] = present(rules, state.view(t.dealer).table, t.dealer, [])["sheet"]
    return shown


def _names(given: object, players: int) -> list[str]:
    """The terminal saves its player as "You", which is untrue of a friend who is sent the file."""
    if isinstance(given, list):
        given = [None if name == READER else name for name in given[:players]]
    blanks = [given_names.blank(seat + 1) for seat in range(players)]
    names = names_in_record(given, blanks, limits.NAME_LENGTH + len(" 10"))
    return [given_names.worded_name(name) for name in names]


def _words(given: object) -> dict[str, str]:
    words = given if isinstance(given, dict) else {}
    return {at: _plain(text) for at, text in words.items() if at.isdecimal()}


def _plain(text: object) -> str:
    if not isinstance(text, str):
        return ""
    return one_line(text[: limits.WORDS_LENGTH].encode(errors="replace").decode())
