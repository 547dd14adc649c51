"""Pushing a party's news to those who are connected."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import NamedTuple

from dozen.api.messages.scene import Scene, chat_lines
from dozen.api.messages.shapes import TableJson
from dozen.host.errors import BadToken
from dozen.host.fields import within
from dozen.host.party.members import Key, Viewer
from dozen.host.party.presence import Listener
from dozen.host.party.room import Room
from dozen.host.store import ChatLine
from dozen.host.table.table import Table


@asynccontextmanager
async def attending(
    room: Room, table: Table, key: Key | None, version: int | None, since: int
) -> AsyncIterator[Listener]:
    listener, since = Listener(key, table.id), within("since", since, 0)
    async with room:
        viewer = room.party.viewer(key)
        room.presence.connect(listener)
        _Broadcast.of(room).greet(listener, table, viewer, version, since)
    try:
        yield listener
    finally:
        room.presence.disconnect(listener)
        if not room.lock.locked():  # or else its holder, or the next sweep, tells the others
            room.announce()


class _Sent(NamedTuple):
    """What a listener was last told."""

    table: Table
    outline: object
    viewer: Viewer
    course: tuple[int | None, int]  # a log goes on only for the same seat, with no take-back
    log_length: int


class _Broadcast:
    """Watches a room. Who a listener is gets looked up for every message."""

    def __init__(self, room: Room) -> None:
        self._room, self._last_line = room, room.party.lines
        self._sent: dict[Listener, _Sent] = {}
        room.watchers.append(self)

    @classmethod
    def of(cls, room: Room) -> "_Broadcast":
        return next((each for each in room.watchers if isinstance(each, cls)), None) or cls(room)

    def greet(
        self, listener: Listener, table: Table, viewer: Viewer, version: int | None, since: int
    ) -> None:
        scene = Scene(self._room, table)
        listener.send(self._table_message(scene.after(viewer, version, since)))
        listener.send(self._chat_message(table, self._room.lines))
        self._sent[listener] = _as_of(scene, viewer)
        self()

    def __call__(self) -> None:
        room, viewers = self._room, {}
        for listener in list(room.presence.listeners):
            try:
                viewers[listener] = room.party.viewer(listener.key)
            except BadToken:
                room.presence.disconnect(listener)
            if room.is_closed:
                room.presence.disconnect(listener)
        self._sent = {listener: self._sent[listener] for listener in room.presence.listeners}
        said = [line for line in room.lines if line.n > self._last_line]
        self._last_line = room.party.lines
        scenes: dict[str, Scene] = {}
        messages: dict[tuple[str, Viewer, int | None], str] = {}
        for listener, sent in self._sent.items():
            table, viewer = sent.table, viewers[listener]
            if said:
                listener.send(self._chat_message(table, said))
            if table.id not in scenes:
                scenes[table.id] = Scene(room, table)
            now = self._sent[listener] = _as_of(scenes[table.id], viewer)
            if now != sent:
                since = sent.log_length if now.course == sent.course else None
                if (which := (table.id, viewer, since)) not in messages:
                    messages[which] = self._table_message(scenes[table.id].news(viewer, since))
                listener.send(messages[which])

    def _chat_message(self, table: Table, lines: Iterable[ChatLine]) -> str:
        shown = chat_lines(self._room, table, lines)
        return self._room.around.to_json({"type": "chat", "lines": shown})

    def _table_message(self, shown: TableJson) -> str:
        return self._room.around.to_json({**shown, "type": "table"})


def _as_of(scene: Scene, viewer: Viewer) -> _Sent:
    table = scene.table
    course = (scene.seat_of(viewer), table.journal.take_backs if table.is_dealt else 0)
    return _Sent(table, scene.outline, viewer, course, scene.log_length)
