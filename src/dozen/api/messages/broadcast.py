"""Pushing a party's news to those who are connected."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from dozen.api.messages.company import Company
from dozen.api.messages.forms import Lean, Whole
from dozen.api.messages.scene import Scene, chat_lines
from dozen.engine.words import Language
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
    lean: bool,
) -> AsyncIterator[Listener]:
    listener, since = Listener(key, table.id), within("since", since, 0)
    form = (Lean if lean else Whole)(room.around.to_json, language)
    async with room:
        reader = _Reader(listener, form, table, room.party.viewer(key))
        room.presence.connect(listener)
        _Broadcast.of(room).greet(reader, version, since)
    try:
        yield listener
    finally:
        room.presence.disconnect(listener)
        if not room.lock.locked():  # or else its holder, or the next sweep, tells the others
            room.announce()


class _Reader:
    """A listener, and how far it has been told."""

    def __init__(self, listener: Listener, form: Whole, table: Table, viewer: Viewer) -> None:
        self.listener, self.form, self.table, self.viewer = listener, form, table, viewer
        self.has_chat = False
        self._outline: object = None
        self._course: object = None  # a log goes on only for the same seat, with no take-back
        self._log_length: int | None = None

    def begin(self, scene: Scene, since: int | None) -> None:
        self._course, self._log_length = (scene.seat_of(self.viewer), scene.take_backs), since
        self.tell(scene)

    def tell(self, scene: Scene) -> None:
        """If there is anything new."""
        viewer = self.viewer
        seat = scene.seat_of(viewer)
        course = seat, scene.take_backs
        if (outline := (scene.outline, viewer, course)) != self._outline:
            news = scene.news(seat, self._log_length if course == self._course else None)
            self._outline, self._course, self._log_length = outline, course, scene.log_length
            company = scene.company.for_viewer(viewer)
            self.listener.send(self.form.message(company, news, scene.written))
            if isinstance(self.form, Lean):
                self.listener.told_at = scene.now


class _Broadcast:
    """Watches a room. Who a listener is gets looked up again whenever the party has changed."""

    def __init__(self, room: Room) -> None:
        self._room, self._last_line = room, room.party.lines
        self._saves = room.saves
        self._readers: list[_Reader] = []
        self._companies: dict[Table, Company] = {}
        room.watchers.append(self)

    @classmethod
    def of(cls, room: Room) -> "_Broadcast":
        return next((each for each in room.watchers if isinstance(each, cls)), None) or cls(room)

    def greet(self, reader: _Reader, version: int | None, since: int) -> None:
        scene = self._scene(reader.table)
        reader.begin(scene, scene.missed_since(version, since))
        reader.has_chat = self._room.party.shows_chat_to(reader.viewer)
        self._tell_chat(reader, self._room.lines)
        self._readers.append(reader)
        self()

    def __call__(self) -> None:
        room = self._room
        if room.is_closed or self._saves != room.saves:
            self._saves = room.saves
            self._look_up_viewers()
        if len(self._readers) != len(room.presence.listeners):
            self._readers = [it for it in self._readers if it.listener in room.presence.listeners]
            watched = {reader.table for reader in self._readers}
            self._companies = {at: it for at, it in self._companies.items() if at in watched}
        if self._last_line != room.party.lines:
            said = [line for line in room.lines if line.n > self._last_line]
            self._last_line = room.party.lines
            for reader in self._readers if said else ():
                if reader.has_chat:
                    self._tell_chat(reader, said)
        scenes: dict[Table, Scene] = {}
        for reader in self._readers:
            if (scene := scenes.get(reader.table)) is None:
                scene = scenes[reader.table] = self._scene(reader.table)
            reader.tell(scene)

    def _scene(self, table: Table) -> Scene:
        scene = Scene(self._room, table, self._companies.get(table))
        self._companies[table] = scene.company
        return scene

    def _look_up_viewers(self) -> None:
        """Those whose tokens no longer work are disconnected.

        So are those who gain or lose the chat: they come again, and its first message is whole.
        """
        room = self._room
        for reader in self._readers:
            try:
                reader.viewer = room.party.viewer(reader.listener.key)
            except BadToken:
                room.presence.disconnect(reader.listener)
            if room.is_closed or reader.has_chat != room.party.shows_chat_to(reader.viewer):
                room.presence.disconnect(reader.listener)

    def _tell_chat(self, reader: _Reader, lines: Iterable[ChatLine]) -> None:
        shown = chat_lines(self._room, reader.table, reader.viewer, lines)
        reader.listener.send(
            self._room.around.to_json({"type": "chat", "lines": shown}, reader.form.language)
        )
