"""Making tables, and listing a person's own."""

from itertools import zip_longest
from typing import Annotated

from dozen.api.operation import Caller, Json, command
from dozen.api.operations.waiting import RequestId
from dozen.engine.errors import BadSetup
from dozen.engine.game import Game
from dozen.host import keys, limits
from dozen.host.errors import BadField, Conflict
from dozen.host.lobby import Lobby
from dozen.host.own_bots import checked_bot
from dozen.host.store import Glimpse
from dozen.host.surroundings import OwnBots
from dozen.host.table.roster import Pace, Roster, Seat, checked_timer, seat_at
from dozen.lookup import game_from_definition


@command("tables")
async def make_table(
    caller: Caller,
    game: str | None = None,
    definition: Annotated[Json | None, "A game file's contents, in place of `game`."] = None,
    options: Json | None = None,
    name: str | None = None,
    seats: Annotated[list[str] | None, 'For each seat, "human", "guest" or a bot\'s name.'] = None,
    guests: Annotated[list[str] | None, "The names of those who share your device."] = None,
    pace: Pace | None = None,
    timer: Annotated[float | None, "Seconds for a turn."] = None,
    request_id: RequestId = None,
) -> Json:
    """Make a table, and take its first human seat. If that is the only one, play starts."""
    lobby, secret = caller.lobby, keys.secret_from(request_id)
    table_id = keys.table_id(secret)
    token = keys.token(table_id, secret)
    async with lobby.making(table_id):
        room = await lobby.find_if_made(table_id) if request_id else None
        if room is None:
            lobby.new_tables.spend(caller.address)
            played = await _game(lobby, game, definition)
            usual = ["human"] + ["smart"] * (played.default_players - 1)
            kinds = usual if seats is None else [kind.strip().casefold() for kind in seats]
            roster = _roster(played, kinds, options, lobby.around.own_bots)
            roster.pace, roster.timer = pace, checked_timer(timer)
            _seat_device(roster, kinds, [name, *(guests or [])], token)
            roster.name_bots()
            room = await lobby.create(table_id, played, roster)
    if (seat := room.roster.place_of(token)) is None:
        raise Conflict("That request_id made a table at which you no longer sit.")
    return {"id": table_id, "seat": seat, "token": token}


@command("my-tables")
async def list_my_tables(
    caller: Caller, tables: Annotated[list[Json], "Each has an `id` and a `token`."]
) -> Json:
    """How your tables stand, the latest first. Any that the host does not know are left out."""
    has_keys = all(isinstance(each.get(key), str) for each in tables for key in ("id", "token"))
    if not has_keys or len(tables) > limits.TABLES_LISTED:
        raise BadField(f"Bad tables: send up to {limits.TABLES_LISTED}, each an id and a token.")
    found, store = [], caller.lobby.around.store
    for table_id, token in {each["id"]: each["token"] for each in tables}.items():
        glimpse = keys.TABLE_ID.fullmatch(table_id) and await store.glimpse(table_id)
        if glimpse and (summary := _summary(glimpse, token)):
            found.append({"id": table_id, **summary})
    return {"tables": sorted(found, key=lambda each: each["updated"], reverse=True)}


def _roster(played: Game, kinds: list[str], options: Json | None, own_bots: OwnBots) -> Roster:
    setup = played.setup(len(kinds), options)
    bots = [None if it in ("human", "guest") else checked_bot(it, own_bots, setup) for it in kinds]
    seats = [Seat(bot=bot) for bot in bots]
    if "human" not in kinds:
        raise BadSetup('At least one seat must be "human".')
    return Roster.for_game(played, seats, options or {})


def _seat_device(roster: Roster, kinds: list[str], names: list[str | None], token: str) -> None:
    """The maker, and then their guests."""
    roster.maker = kinds.index("human")
    guests = [number for number, kind in enumerate(kinds) if kind == "guest"]
    if len(names) > 1 + len(guests):
        raise BadField('There are more guests than seats that say "guest".')
    for guest, (number, name) in enumerate(zip_longest([roster.maker, *guests], names)):
        roster.seat_person(name, keys.fingerprint(token), guest, number)


def _summary(glimpse: Glimpse, token: str) -> Json | None:
    roster, latest = Roster.from_dict(glimpse.roster), glimpse.latest or {"scores": []}
    if (place := roster.place_of(token)) is None:
        return None
    night, person = roster.night, roster.person_at(place)
    if night and place < 0 and night.members[person].status == "left":
        return None
    summary = {
        "game": roster.game,
        "title": roster.title,
        "status": "over" if "winners" in latest else "playing" if glimpse.latest else "waiting",
        "seat": seat_at(place),
        "names": roster.names,
        "your_turn": any(seat in roster.places_with(place) for seat in _awaited(latest)),
        "scores": latest["scores"],
        "winners": latest.get("winners", []),
        "rematch": roster.rematch,
        "alone": len({each.token_hash for each in roster.people if each.is_person}) == 1,
        "updated": glimpse.updated,
    }
    if night and not glimpse.latest:
        others = [night.members[n].name for n in night.having("in", "asked", "out") if n != person]
        is_asked = night.members[person].status == "asked"
        summary["night"] = {"stage": night.stage, "asked": is_asked, "with": others}
    return summary


def _awaited(latest: Json) -> list[int | None]:
    return list(latest.get("waiting_for", [latest.get("to_move")]))


async def _game(lobby: Lobby, name: str | None, definition: Json | None) -> Game:
    if name is not None and definition is None:
        return lobby.offered(name)
    if name is None and definition is not None:
        return await lobby.around.brief(game_from_definition, definition)
    raise BadSetup("A table needs either a game or a definition.")
