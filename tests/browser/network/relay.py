"""A loopback relay that is as bad as a phone's network: slow, cut off, or silently dead."""

import contextlib
import queue
import socket
import threading
import time
from dataclasses import dataclass


@dataclass(eq=False)
class Wire:
    """One connection. A dead one carries nothing more, not even its closing."""

    near: socket.socket
    far: socket.socket
    is_dead: bool = False
    loses_answer: bool = False

    def cut(self):
        for end in (self.near, self.far):
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


class Relay:
    def __init__(self, port):
        self.delay = 0.0  # seconds, there and back
        self.is_down = False
        self.passes_websockets = True
        self.answers_to_lose = []  # each is part of a request, and is used once
        self.loses_socket_answer = False  # the next one, and its socket with it
        self._wires = []
        self._door = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._door.getsockname()[1]}"
        _start(self._accept, port)

    def link(self, table, seat=0):
        return table.link(seat).replace(table.server.url, self.url)

    def drop(self):
        """Close every connection. New ones work, unless the relay `is_down`."""
        for wire in list(self._wires):
            wire.cut()

    def go_silent(self):
        """Kill every connection without a word to either end. New ones work."""
        for wire in list(self._wires):
            wire.is_dead = True

    def close(self):
        self._door.shutdown(socket.SHUT_RDWR)
        self._door.close()
        self.drop()
        for wire in self._wires:
            wire.near.close()
            wire.far.close()

    def _accept(self, port):
        with contextlib.suppress(OSError):
            while True:
                near = self._door.accept()[0]
                if self.is_down:
                    near.close()
                    continue
                wire = Wire(near, socket.create_connection(("127.0.0.1", port)))
                self._wires.append(wire)
                for source, target in ((wire.near, wire.far), (wire.far, wire.near)):
                    line = queue.SimpleQueue()
                    _start(self._read, wire, source, line)
                    _start(_deliver, wire, line, target)

    def _read(self, wire, source, line):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if source is wire.near:
                    data = self._outward(wire, data)
                elif wire.loses_answer:
                    break
                elif self.loses_socket_answer and b'{"type":"answer","status":200' in data:
                    self.loses_socket_answer = False
                    break
                line.put((time.monotonic() + self.delay / 2, data))
        line.put((0, b""))

    def _outward(self, wire, data):
        lost = next((part for part in self.answers_to_lose if part.encode() in data), None)
        if lost:
            self.answers_to_lose.remove(lost)
            wire.loses_answer = True
        if self.passes_websockets:
            return data
        return data.replace(b"Upgrade: websocket\r\n", b"").replace(b": Upgrade", b": close")


def _deliver(wire, line, target):
    with contextlib.suppress(OSError):
        for due, data in iter(line.get, (0, b"")):
            time.sleep(max(0, due - time.monotonic()))
            if not wire.is_dead:
                target.sendall(data)
    if not wire.is_dead:
        wire.cut()


def _start(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()
