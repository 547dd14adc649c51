"""Starting `cloudflared`, reading its address, and stopping it."""

import asyncio
import re
import shutil
import sys
from asyncio.subprocess import PIPE, STDOUT
from contextlib import suppress
from typing import Literal

from dozen.engine.words import say
from dozen.host.errors import Conflict
from dozen.server.network import Network
from dozen.server.tunnel import keeper

State = Literal["missing", "off", "starting", "on"]

DOMAIN = ".trycloudflare.com"
STARTING_SECONDS = 45.0

# The address stands alone in a box. Its errors name other addresses of the same domain.
_ADDRESS = re.compile(rf"\|\s+(https://[a-z0-9-]+{re.escape(DOMAIN)})\s+\|")
_CONNECTED = "Registered tunnel connection"
_LONGEST_QUOTE = 300
_NOT_INSTALLED = say("cloudflared is not installed. Install it, and start Dozen again.")
_TOO_SLOW = say("cloudflared could not connect. Check this computer's connection and its firewall.")


class Tunnel:
    def __init__(self, network: Network) -> None:
        self._network = network
        self.problem: str | None = None  # why the latest one ended, unless it was asked to
        self._task: asyncio.Task[None] | None = None
        self._is_open = False

    @property
    def state(self) -> State:
        if self._task is not None and not self._task.done():
            return "on" if self._is_open else "starting"
        return "off" if shutil.which("cloudflared") else "missing"

    def start(self) -> None:
        if self.state in ("starting", "on"):
            return
        if (program := shutil.which("cloudflared")) is None:
            raise Conflict(_NOT_INSTALLED, code="no_cloudflared")
        self.problem, self._task = None, asyncio.create_task(self._run(program))

    async def stop(self) -> None:
        self.problem = None
        if self._task is not None and self._task.cancel():
            await asyncio.wait([self._task])

    async def _run(self, program: str) -> None:
        command = [program, "tunnel", "--no-autoupdate", "--url", self._network.own_url]
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-I", keeper.__file__, *command, stdin=PIPE, stdout=PIPE, stderr=STDOUT
        )
        assert process.stdin is not None and process.stdout is not None
        try:
            words = await self._follow(process.stdout)
            self.problem = say("cloudflared has stopped. Its last words were: {words}", words=words)
        except TimeoutError:
            self.problem = _TOO_SLOW
        finally:
            if self._is_open:
                self._is_open = False
                self._network.publish(None)
            process.stdin.close()
            await process.stdout.read()
            await process.wait()

    async def _follow(self, output: asyncio.StreamReader) -> str:
        """Read to the end, since a full pipe would stall the tunnel. Returns the last line."""
        address, last = None, "none"
        async with asyncio.timeout(STARTING_SECONDS) as limit:
            while not output.at_eof():
                with suppress(ValueError):  # a line that is too long is skipped
                    last = (await output.readline()).decode(errors="replace").strip() or last
                if found := _ADDRESS.search(last):
                    address = found[1]
                if address and _CONNECTED in last and not self._is_open:
                    limit.reschedule(None)
                    self._network.publish(address)
                    self._is_open = True
        return last[:_LONGEST_QUOTE]
