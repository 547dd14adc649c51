"""Making tables, and who sits at them."""

import asyncio
import json

from fastapi import APIRouter, HTTPException, Request, Response

from dozen.bots.catalogue import make_bot
from dozen.engine.errors import BadSetup
from dozen.engine.game import Game
from dozen.rulebook import catalogue
from dozen.web import bodies, rights
from dozen.web.guard import caller_of
from dozen.web.lobby import TABLE_ID, Lobby
from dozen.web.plan import Plan, Seat
from dozen.web.routes.common import Visit, Visitor, answer, server_of
from dozen.web.storage import Glimpse

router = APIRouter(prefix="/api", tags=["Tables"])


@router.post("/tables", status_code=201)
async def make_table(body: bodies.NewTable, request: Request) -> bodies.Seated:
    """Make a table, and take its first human seat. If that is the only one, play starts."""
    server = server_of(request)
    caller_of(request).spend(server.new_tables)
    game = await _game(server.lobby, body)
    kinds = ["human"] + ["smart"] * (game.default_players - 1) if body.seats is None else body.seats
    game.setup(len(kinds), body.options)
    seats = [Seat() if kind.casefold() == "human" else Seat(bot=_bot(kind)) for kind in kinds]
    if all(seat.bot for seat in seats):
        raise BadSetup('At least one seat must be "human".')
    plan = Plan(
        game=game.id,
        title=game.title,
        rules=game.version,
        definition=json.loads(json.dumps(game.definition)),
        asked=body.options or {},
        seats=seats,
        pace=body.pace,
        timer=body.timer,
    )
    plan.maker, token = plan.seat_person(body.name)
    plan.name_bots()
    room = await server.lobby.create(game, plan)
    return bodies.Seated(id=room.id, seat=plan.maker, token=token)


@router.post("/tables/{id}/join")
async def join_table(
    id: str, request: Request, body: bodies.Joining | None = None
) -> bodies.Seated:
    """Take the first open seat. Play starts when the last is taken."""
    room, _ = await server_of(request).lobby.find(id)
    async with room:
        if room.plan.is_full:
            raise HTTPException(409, "Every seat is taken, but you can watch.")
        seat, token = room.plan.seat_person(body.name if body else None)
        room.presence.visit(seat)
        await room.save_plan()
    return bodies.Seated(id=room.id, seat=seat, token=token)


@router.post("/tables/{id}/start")
async def start_now(visitor: Visitor, body: bodies.Starting | None = None) -> dict[str, str]:
    """For the host: fill the open seats with bots, and deal."""
    room, bot = visitor.room, _bot((body or bodies.Starting()).bot)
    async with room:
        _require_host(visitor, "start the game")
        if room.is_dealt:
            raise HTTPException(409, "The game has started already.")
        for seat in room.plan.seats:
            if seat.name is None:
                seat.bot = bot
        room.plan.name_bots()
        await room.save_plan()
    return {}


@router.post("/tables/{id}/settings")
async def change_settings(visitor: Visitor, body: bodies.TableSettings) -> dict[str, str]:
    """For the host: change the bots' pace or the turn timer. A null timer is none."""
    room = visitor.room
    async with room:
        _require_host(visitor, "change the settings")
        room.plan.pace = body.pace or room.plan.pace
        if "timer" in body.model_fields_set and body.timer != room.plan.timer:
            room.plan.timer = body.timer
            if room.is_dealt:
                room.clocks.restart_timer()
        await room.save_plan()
    return {}


@router.post("/tables/{id}/stand-in")
async def stand_in(visitor: Visitor, body: bodies.StandIn) -> dict[str, str]:
    """Hand a seat to a bot until its player returns, or take your own back."""
    room, asker = visitor.room, visitor.player
    async with room:
        seats = room.plan.seats
        if body.seat not in range(len(seats)) or not seats[body.seat].is_person:
            raise HTTPException(422, "No person sits in that seat.")
        if seats[body.seat].stand_in == body.on:
            return {}
        if not body.on and body.seat != asker:
            raise HTTPException(403, "Only a seat's own player can take it back.")
        if body.on and not room.is_playing:
            raise HTTPException(409, "No game is being played.")
        host, slow = rights.host_of(room), rights.holding_up(room)
        if body.on and body.seat not in rights.replaceable(room, asker, host, slow):
            raise HTTPException(
                403, "The host can hand over an absent player; anyone can after a minute's wait."
            )
        seats[body.seat].stand_in = body.on
        await room.save_plan()
    return {}


@router.post("/tables/{id}/rematch")
async def rematch(visitor: Visitor, request: Request) -> dict[str, str]:
    """Deal again for the same seats, whose tokens work there too. Everyone gets the same table."""
    room, server, _ = visitor.room, server_of(request), visitor.player
    async with room:
        if not room.history.state.is_over:
            raise HTTPException(409, "A rematch waits for the game's end.")
        if room.plan.rematch is None:
            caller_of(request).spend(server.new_tables)
            following = await server.lobby.create(room.game, room.plan.model_copy(deep=True))
            room.plan.rematch = following.id
            await room.save_plan()
        return {"id": room.plan.rematch}


@router.post("/my-tables")
async def list_my_tables(body: bodies.Keys, request: Request) -> Response:
    """How your tables stand, the latest first. Any that the server does not know are left out."""
    store = server_of(request).lobby.store
    found = []
    for table_id, token in {key.id: key.token for key in body.tables}.items():
        glimpse = await store.glimpse(table_id) if TABLE_ID.fullmatch(table_id) else None
        seat = None if glimpse is None else glimpse.plan.seat_of(token)
        if glimpse is not None and seat is not None:
            found.append((glimpse.updated, table_id, _summary(glimpse, seat)))
    return answer({"tables": [{"id": id, **shown} for _, id, shown in sorted(found, reverse=True)]})


def _summary(glimpse: Glimpse, seat: int) -> dict[str, object]:
    plan, latest = glimpse.plan, glimpse.latest or {"scores": []}
    return {
        "game": plan.game,
        "title": plan.title,
        "status": "over" if "winners" in latest else "playing" if glimpse.latest else "waiting",
        "seat": seat,
        "names": plan.names,
        "your_turn": latest.get("to_move") == seat,
        "scores": latest["scores"],
        "winners": latest.get("winners", []),
        "rematch": plan.rematch,
        "updated": glimpse.updated,
    }


async def _game(lobby: Lobby, body: bodies.NewTable) -> Game:
    if body.game is not None and body.definition is None:
        return lobby.offered(body.game)
    if body.game is None and body.definition is not None:
        return await asyncio.to_thread(catalogue.game_from_definition, body.definition)
    raise BadSetup("A table needs either a game or a definition.")


def _bot(name: str) -> str:
    make_bot(name)
    return name.casefold()


def _require_host(visitor: Visit, action: str) -> None:
    if visitor.player != rights.host_of(visitor.room):
        raise HTTPException(403, f"Only the host can {action}.")
