"""Which of a party's devices are connected, and which have been heard from."""

import asyncio
import math
from collections.abc import Callable

from dozen.engine.words import say_n
from dozen.host import limits
from dozen.host.errors import TooMany
from dozen.host.party.members import Key
from dozen.host.surroundings import Clock

AWAY_SECONDS = 60.0
POLL_SECONDS = 10.0  # for which one poll counts as a connection

Device = str | None  # a token's hash; None is the spectators


class Listener:
    """One connection's queue of messages. A None in it ends the connection."""

    def __init__(self, key: Key | None, table_id: str) -> None:
        self.key, self.table_id = key, table_id
        self.device = key.token_hash if key else None
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self.told_at = -math.inf  # kept only for one that needs no heartbeat just after news

    def send(self, message: str) -> None:
        # A reader that has stalled is let go, and starts afresh if it comes back.
        if self.outbox.qsize() < limits.UNSENT_MESSAGES:
            self.outbox.put_nowait(message)
        elif self.outbox.qsize() == limits.UNSENT_MESSAGES:
            self.hang_up()

    def hang_up(self) -> None:
        self.outbox.put_nowait(None)


class Presence:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.listeners: list[Listener] = []
        self.last_visit = self._began = self._clock.now()
        self.on_visit: Callable[[], None] = lambda: None
        self._heard: dict[Device, float] = {}
        self._polled: dict[Device, float] = {}  # until when that counts

    def online(self) -> set[Device]:
        online = {listener.device for listener in self.listeners}
        if self._polled:
            now = self._clock.now()
            online.update([device for device, until in self._polled.items() if now < until])
        return online

    def lately(self) -> set[Device]:
        """The devices that are connected, or have been heard from in the last minute."""
        since = self._clock.now() - AWAY_SECONDS
        self._heard = {device: at for device, at in self._heard.items() if at >= since}
        return self.online() | self._heard.keys()

    @property
    def has_waited(self) -> bool:
        """Whether everyone has had a minute to be heard since the party was loaded."""
        return self._clock.now() - self._began > AWAY_SECONDS

    def poll(self, device: Device) -> bool:
        """Returns whether that brought the device online."""
        was_online = device in self.online()
        self._polled[device] = self._clock.now() + POLL_SECONDS
        return not was_online

    def visit(self, device: Device) -> None:
        self.last_visit = self._heard[device] = self._clock.now()
        self.on_visit()

    def connect(self, listener: Listener) -> None:
        others = [other for other in self.listeners if other.device == listener.device]
        if listener.device is None and len(others) >= limits.SPECTATORS:
            refusal = say_n(
                "A table has at most {n} spectator.",
                "A table has at most {n} spectators.",
                n=limits.SPECTATORS,
            )
            raise TooMany(refusal, code="too_many_spectators")
        if listener.device is not None and len(others) >= limits.SOCKETS_A_SEAT:
            self.disconnect(others[0])  # dead connections must never lock a person out
        self.listeners.append(listener)
        self._polled.pop(listener.device, None)

    def disconnect(self, listener: Listener) -> None:
        if listener in self.listeners:
            self.listeners.remove(listener)
            self.visit(listener.device)
            listener.hang_up()
