"""Making a party with its first table, and listing a person's own tables."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import zip_longest
from typing import Annotated

from dozen.api.callers import Caller
from dozen.api.operation import Json, command
from dozen.api.operations.joining import RequestId
from dozen.api.operations.seats import Hints, checked_timer
from dozen.engine.errors import BadSetup
from dozen.engine.game import Game
from dozen.host import keys, limits
from dozen.host.errors import BadField, BadToken, Conflict, NotFound
from dozen.host.lobby import Lobby
from dozen.host.own_bots import checked_bot
from dozen.host.party import lineup
from dozen.host.party.members import PRESENT, Key
from dozen.host.party.party import Party
from dozen.host.party.room import Room
from dozen.host.store import Glimpse
from dozen.host.table.plan import Plan, Seat
from dozen.host.table.table import Table
from dozen.host.table.timers import Pace
from dozen.lookup import game_from_definition

Cast = Annotated[bool, "Bots at a level are characters, with their habits."]

# Fills in a new party and its first table's plan, given its maker's token's hash.
Founding = Callable[[Party, Plan, str], Awaitable[Game]]


@command("tables", repeatable="request_id")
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
    hints: Hints = False,
    cast: Cast = False,
    request_id: RequestId = None,
) -> Json:
    """Make a table, and take its first human seat. If that is the only one, play starts.

    By default the seats are you and `smart` bots. A missing `name` becomes "Player 1", and a
    number is added to a name that looks like one already taken. Without `options`, a flag marked
    `among_people` is on when only people play, and a `namesake` option is the first seat whose
    player has that name. Without a `pace`, it is `normal` while a WebSocket is open, and
    otherwise `instant`. `hints` allows hints among two or more people, and `cast` makes the bots
    characters with habits.

    A repeated `request_id` gets the same table, seat and token. Make it random, and at least 16
    characters long.
    """

    async def founding(party: Party, plan: Plan, token_hash: str) -> Game:
        played = await _game(caller.lobby, game, definition)
        usual = ["human"] + ["smart"] * (played.default_players - 1)
        kinds = usual if seats is None else [kind.strip().casefold() for kind in seats]
        setup, own_bots = played.setup(len(kinds), options), caller.lobby.around.own_bots
        kinds = [
            it if it in ("human", "guest") else checked_bot(it, own_bots, setup) for it in kinds
        ]
        party.set_pace(pace, checked_timer(timer))
        party.hints, party.has_cast = hints, cast
        plan.asked = options or {}
        lay_seats(party, plan, kinds, [name, *(guests or [])], token_hash)
        return played

    return await found(caller, request_id, founding)


@command("nights", repeatable="request_id")
async def make_night(
    caller: Caller,
    name: str | None = None,
    bot: str = "smart",
    quick: Annotated[bool, "Play each game's short form."] = True,
    pace: Pace | None = None,
    hints: Hints = False,
    cast: Cast = False,
    request_id: RequestId = None,
) -> Json:
    """Begin a night, as its host. Its first table waits for people, and for a game.

    The answer has `id` and `token`. `bot` is the bot that fills empty seats.
    """

    async def founding(party: Party, plan: Plan, token_hash: str) -> Game:
        party.is_night, party.bot = True, checked_bot(bot, caller.lobby.around.own_bots)
        party.quick, party.pace, party.hints = quick, pace, hints
        party.has_cast = cast
        party.admit(name, token_hash, 0)
        return next(iter(caller.lobby.games.values()))  # a table has one, until another is picked

    made = await found(caller, request_id, founding)
    return {"id": made["id"], "token": made["token"]}


@command("my-tables", repeatable=True)
async def list_my_tables(
    caller: Caller, tables: Annotated[list[Json], "Each has an `id` and a `token`."]
) -> Json:
    """How your tables stand, the latest first. Any that the host does not know are left out.

    It takes up to 50, and answers `tables`. A deleted table is answered with its party's current
    one. Each has `id`, `asked_as` (the id that you sent), `party`, `current` (the party's
    current table), `game`, `title`, `status`, `seat`, `names`, `your_turn`, `alone` (whether
    only your device is there), `scores`, `winners`, `rematch` and `updated` (Unix seconds).
    Between a night's games it also has `night`, with `stage`, `asked` (whether it waits for your
    yes) and `with` (the others' names).
    """
    has_keys = all(isinstance(each.get(key), str) for each in tables for key in ("id", "token"))
    if not has_keys or len(tables) > limits.TABLES_LISTED:
        raise BadField(f"Bad tables: send up to {limits.TABLES_LISTED}, each an id and a token.")
    listed, store = {}, caller.lobby.around.store
    for table_id, token in {each["id"]: each["token"] for each in tables}.items():
        glimpse = keys.TABLE_ID.fullmatch(table_id) and await store.glimpse(table_id)
        with suppress(BadToken):
            if glimpse and (summary := _summary(glimpse, token)):
                listed[glimpse.table_id] = summary | {"asked_as": table_id}
    return {"tables": sorted(listed.values(), key=lambda each: each["updated"], reverse=True)}


async def found(caller: Caller, request_id: str | None, founding: Founding) -> Json:
    """Make a party, unless this request already has. Answers its `id`, `seat` and `token`."""
    lobby, secret, room = caller.lobby, keys.secret_from(request_id), None
    party_id = keys.table_id(secret)
    token = keys.token(party_id, secret)
    async with lobby.making(party_id):
        with suppress(NotFound):
            room = await lobby.find(party_id) if request_id else None
        if room is None:
            lobby.new_tables.spend(caller.address)
            party, plan = Party(table=party_id), Plan()
            game = await founding(party, plan, keys.fingerprint(token))
            plan.change_game(game)
            room = Room(party_id, party, Table(party_id, plan, game, lobby.around), lobby.around)
            room.presence.visit(keys.fingerprint(token))
            lobby.spend_table(None)
            await lobby.create(room)
    first = await room.table_at(party_id)
    async with room:
        if not (device := room.party.sharers(keys.fingerprint(token))):
            refusal = "That request_id made a table at which you no longer sit."
            raise Conflict(refusal, code="request_id_used")
        return {"id": party_id, "seat": first and first.plan.seat_of(device[0]), "token": token}


def lay_seats(
    party: Party, plan: Plan, kinds: list[str], names: list[str | None], token_hash: str
) -> None:
    """Seat the maker, their guests and the bots. The other "human" seats stay open."""
    if "human" not in kinds:
        raise BadSetup('At least one seat must be "human".', code="no_person")
    own = [kinds.index("human"), *(n for n, kind in enumerate(kinds) if kind == "guest")]
    if len(names) > len(own):
        raise BadField('There are more guests than seats that say "guest".', code="too_many_guests")
    party.stage, plan.seats = "filling", [Seat() for _ in kinds]
    for guest, (seat, name) in enumerate(zip_longest(own, names)):
        plan.seats[seat].member = party.admit(name, token_hash, guest, seat)
    for seat, kind in enumerate(kinds):
        if kind not in ("human", "guest"):
            plan.seats[seat] = Seat(party.add_bot(kind, seat), kind)


def _summary(glimpse: Glimpse, token: str) -> Json | None:
    party, plan = Party.from_dict(glimpse.party), Plan.from_dict(glimpse.plan)
    viewer, latest = party.viewer(Key.of(token)), glimpse.latest or {"scores": []}
    seat = plan.seat_of(viewer.member)
    if viewer.member is None or (seat is None and party.members[viewer.member].status == "left"):
        return None
    status = "over" if "winners" in latest else "playing" if glimpse.latest else "waiting"
    awaited = [] if plan.is_abandoned else latest.get("waiting_for", [latest.get("to_move")])
    summary = {
        "id": glimpse.table_id,
        "party": glimpse.party_id,
        "current": party.table,
        "game": plan.game,
        "title": plan.title,
        "status": "abandoned" if plan.is_abandoned else status,
        "seat": seat,
        "names": lineup.names(party, plan),
        "your_turn": any(n is not None and plan.seats[n].member in viewer.device for n in awaited),
        "scores": latest["scores"],
        "winners": latest.get("winners", []),
        "rematch": glimpse.following,
        "alone": len({it.token_hash for it in party.members if party.has_token(it)}) == 1,
        "updated": glimpse.updated,
    }
    if party.stage != "filling" and not glimpse.latest:
        others = [party.members[n].name for n in party.having(*PRESENT) if n != viewer.member]
        is_asked = party.members[viewer.member].status == "asked"
        summary["night"] = {"stage": party.stage, "asked": is_asked, "with": others}
    return summary


async def _game(lobby: Lobby, name: str | None, definition: Json | None) -> Game:
    if name is not None and definition is None:
        return lobby.offered(name)
    if name is None and definition is not None:
        return await lobby.around.brief(game_from_definition, definition)
    raise BadSetup("A table needs either a game or a definition.", code="no_game")
