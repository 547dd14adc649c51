"""A rough proxy, to stand in front of a relay."""

import asyncio
import queue
import random
import threading
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import WebSocketException

PUBLISH = 3


class RoughProxy:
    """Once `is_rough`, it delays, drops, repeats and so reorders what the broker delivers."""

    def __init__(self, port):
        self.upstream, self.is_rough, self.rng = f"ws://127.0.0.1:{port}", False, random.Random(12)
        self.said = []  # by each connection
        self.hosts = set()  # the open connections that listen for knocks

    def __enter__(self):
        started = queue.Queue()

        async def run():
            options = {"subprotocols": ["mqtt"], "compression": None, "ping_interval": None}
            async with serve(self._pass, "127.0.0.1", 0, close_timeout=1, **options) as server:
                started.put(server)
                await server.wait_closed()

        self.thread = threading.Thread(target=asyncio.run, args=[run()], daemon=True)
        self.thread.start()
        self.server = started.get(timeout=60)
        self.url = f"ws://127.0.0.1:{self.server.sockets[0].getsockname()[1]}/mqtt"
        return self

    def __exit__(self, *_):
        self.server.get_loop().call_soon_threadsafe(self.server.close)
        self.thread.join()

    async def _pass(self, page):
        said = bytearray()
        self.said.append(said)

        async def up(broker):
            async for data in page:
                said.extend(data)
                if b"/up/+" in said[:200]:
                    self.hosts.add(page)
                await broker.send(data)
            await broker.close()

        async def down(broker, tasks):
            async for packet in packets_of(broker):
                if not self.is_rough or packet[0] >> 4 != PUBLISH:
                    await page.send(packet)
                    continue
                for _ in range(self.rng.choices([0, 1, 2], [5, 85, 10])[0]):
                    tasks.create_task(later(self.rng.uniform(0, 0.08), packet))
            await page.close()

        async def later(seconds, packet):
            await asyncio.sleep(seconds)
            await page.send(packet)

        with suppress(OSError, WebSocketException):
            options = {"subprotocols": ["mqtt"], "proxy": None, "compression": None}
            async with connect(self.upstream, ping_interval=None, **options) as broker:
                try:
                    async with asyncio.TaskGroup() as tasks:
                        tasks.create_task(up(broker)), tasks.create_task(down(broker, tasks))
                except* WebSocketException:
                    pass
        self.hosts.discard(page)


async def packets_of(broker):
    """MQTT's packets need not end where a WebSocket's messages do."""
    held = b""
    async for data in broker:
        held += data
        while digits := next((n for n in range(1, len(held)) if held[n] < 128), 0):
            end = 1 + digits + sum((held[1 + n] & 127) << 7 * n for n in range(digits))
            if len(held) < end:
                break
            yield held[:end]
            held = held[end:]
