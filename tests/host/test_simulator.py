"""Random parties keep every invariant, and each invariant catches a fault that is planted."""

from collections import Counter

import pytest
from host.simulator import simulate
from host.simulator.ledger import Broken

from dozen.api import OPERATIONS
from dozen.api.messages.scene import Scene
from dozen.api.operations import joining
from dozen.host.party import lineup, party
from dozen.host.party.party import Party
from dozen.host.party.rights import Rights
from dozen.host.party.room import Room
from dozen.host.play.reminders import Reminders


def test_two_thousand_short_parties():
    for seed in range(2000):
        simulate(seed, 4, finishes=seed % 50 == 0)


def test_long_parties_reach_every_operation_and_the_podium():
    tally = Counter()
    for seed in range(24):
        simulate(seed, 120, tally)
    names = [each.name for each in OPERATIONS if each.name.startswith("tables/")]
    assert [name for name in names if not tally[f"asked {name}"]] == []
    assert sum(not tally[f"answered {name}"] for name in names) <= 3  # a daily deal is rare
    assert min(tally[each] for each in ("podiums", "store failures", "restarts", "pushes")) > 10


@pytest.mark.slow
def test_many_long_parties():
    for seed in range(1000, 1100):
        simulate(seed, 150)


def test_deleting_the_current_game_stores_all_that_follows_from_it():
    tally = Counter()
    simulate(50000074, 100, tally)  # which deletes a rematch that someone has been nudged for
    assert tally["answered tables/{id}/nudge"] and tally["answered tables/{id}/delete"]


def test_a_seed_replays_its_party():
    assert simulate(7, 60) == simulate(7, 60) != simulate(8, 60)


def sees_through_a_cover(patch):
    patch(Scene, "seat_of", lambda scene, viewer: scene.table.plan.seat_of(viewer.member))


def leaves_the_old_device_its_person(patch):
    move, viewer, former = Party.move, Party.viewer, {}

    def moved(self, number, token_hash):
        former[self.members[number].token_hash] = token_hash
        move(self, number, token_hash)

    def looked_up(self, key):
        return viewer(self, key and key._replace(token_hash=former.get(key[0], key[0])))

    patch(Party, "move", moved), patch(Party, "viewer", looked_up)


def remembers_a_seat_from_a_bigger_game(patch):
    arrange = lineup.arrange

    def stale(party, table):
        seat = table.plan.seat_of(party.host)
        arrange(party, table)
        return seat is not None and table.plan.seats[seat]

    patch(lineup, "arrange", stale)


def answers_before_storing_a_line(patch):
    commit = Room._commit

    async def forgetful(room, write):
        write.line = None
        await commit(room, write)

    patch(Room, "_commit", forgetful)


def stays_open_when_the_store_fails(patch):
    async def hopeful(room, write):
        write.revision = room.revision
        await room.around.store.write(write)
        room.revision += 1

    patch(Room, "_commit", hopeful)


def pays_a_tie_in_full(patch):
    patch(party, "points_for", lambda places: [len(places) + 1 - place for place in places])


def makes_the_asker_host(patch):
    move_on = Room.move_on

    def usurping(room, stage, asker):
        room.party.host = room.party.host if asker is None else asker
        return move_on(room, stage, asker)

    patch(Room, "move_on", usurping)


def has_no_deputy(patch):
    begin = Rights.__init__

    def alone(rights, room):
        begin(rights, room)
        rights.in_charge = room.party.host

    patch(Rights, "__init__", alone)


def leaves_the_door_ajar(patch):
    join = joining._join

    async def ajar(caller, table_id, *more, **fields):
        (await caller.lobby.find(table_id)).party.is_locked = False
        return await join(caller, table_id, *more, **fields)

    patch(joining, "_join", ajar)


def talks_through_a_locked_door(patch):
    patch(Party, "shows_chat_to", lambda *_: True)


def pushes_to_every_device(patch):
    send = Reminders._send

    async def scattered(reminders, _, push):
        for subscription in reminders._room.party.subscriptions:
            await send(reminders, subscription, push)

    patch(Reminders, "_send", scattered)


@pytest.mark.parametrize(
    ("plant", "invariant"),
    [
        (sees_through_a_cover, "hand"),
        (leaves_the_old_device_its_person, "hand"),
        (remembers_a_seat_from_a_bigger_game, "error"),
        (answers_before_storing_a_line, "kept"),
        (stays_open_when_the_store_fails, "kept"),
        (pays_a_tie_in_full, "points"),
        (makes_the_asker_host, "host"),
        (has_no_deputy, "finish"),
        (leaves_the_door_ajar, "door"),
        (talks_through_a_locked_door, "door"),
        (pushes_to_every_device, "push"),
    ],
)
def test_a_planted_fault_is_caught(monkeypatch, plant, invariant):
    plant(monkeypatch.setattr)
    with pytest.raises(Broken) as caught:
        for seed in range(200):
            simulate(seed, 60, finishes=invariant == "finish")
    assert caught.value.invariant == invariant
