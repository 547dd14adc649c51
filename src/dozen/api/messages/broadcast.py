"""Pushing a party's news to those who are connected."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from dozen.api.messages.scene import Scene, chat_lines
from dozen.engine.words import Language, translated
from dozen.host.errors import BadToken
from dozen.host.fields import within
from dozen.host.party.members import Key, Viewer
from dozen.host.party.presence import Listener
from dozen.host.party.room import Room
from dozen.host.store import ChatLine
from dozen.host.table.table import Table


@asynccontextmanager
async def attending(
    room: Room,
    table: Table,
    key: Key | None,
    language: Language | None,
    version: int | None,
    since: int,
) -> AsyncIterator[Listener]:
    listener, since = Listener(key, table.id, language), within("since", since, 0)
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

    scene: Scene
    viewer: Viewer
    course: tuple[int | None, int]  # a log goes on only for the same seat, with no take-back


class _Broadcast:
    """Watches a room. Who a listener is gets looked up again whenever the party has changed."""

    def __init__(self, room: Room) -> None:
        self._room, self._last_line = room, room.party.lines
        self._saves = room.saves
        self._sent: dict[Listener, _Sent] = {}
        room.watchers.append(self)

    @classmethod
    def of(cls, room: Room) -> "_Broadcast":
        return next((each for each in room.watchers if isinstance(each, cls)), None) or cls(room)

    def greet(
        self, listener: Listener, table: Table, viewer: Viewer, version: int | None, since: int
    ) -> None:
        scene = Scene(self._room, table)
        shown = translated(scene.after(viewer, version, since), listener.language)
        listener.send(self._room.around.to_json({**shown, "type": "table"}))
        listener.send(self._chat_message(table, self._room.lines))
        self._sent[listener] = _as_of(scene, viewer)
        self()

    def __call__(self) -> None:
        room, viewers = self._room, self._changed_viewers()
        self._sent = {listener: self._sent[listener] for listener in room.presence.listeners}
        said = [line for line in room.lines if line.n > self._last_line]
        self._last_line = room.party.lines
        scenes: dict[str, Scene] = {}
        messages: dict[tuple[str, Viewer, int | None, Language | None], str] = {}
        for listener, sent in self._sent.items():
            table, viewer = sent.scene.table, viewers.get(listener, sent.viewer)
            if said:
                listener.send(self._chat_message(table, said))
            if (scene := scenes.get(table.id)) is None:
                scene = scenes[table.id] = Scene(room, table, sent.scene.company)
            now = self._sent[listener] = _as_of(scene, viewer)
            if (scene.outline, viewer, now.course) != (
                sent.scene.outline,
                sent.viewer,
                sent.course,
            ):
                since = sent.scene.log_length if now.course == sent.course else None
                if (which := (table.id, viewer, since, listener.language)) not in messages:
                    messages[which] = scene.message(viewer, since, listener.language)
                listener.send(messages[which])

    def _changed_viewers(self) -> dict[Listener, Viewer]:
        """Those whose tokens no longer work are disconnected."""
        room, viewers = self._room, {}
        if room.is_closed or self._saves != room.saves:
            self._saves = room.saves
            for listener in list(room.presence.listeners):
                with suppress(BadToken):
                    viewers[listener] = room.party.viewer(listener.key)
                if room.is_closed or listener not in viewers:
                    room.presence.disconnect(listener)
        return viewers

    def _chat_message(self, table: Table, lines: Iterable[ChatLine]) -> str:
        shown = chat_lines(self._room, table, lines)
        return self._room.around.to_json({"type": "chat", "lines": shown})


def _as_of(scene: Scene, viewer: Viewer) -> _Sent:
    table = scene.table
    course = (scene.seat_of(viewer), table.journal.take_backs if table.is_dealt else 0)
    return _Sent(scene, viewer, course)
