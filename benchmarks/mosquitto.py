"""A real Mosquitto on loopback, set up from the file that users are given."""

import getpass
import socket
import subprocess
import time
from pathlib import Path
from typing import Self

SETTINGS = Path(__file__).parents[1] / "deploy" / "mosquitto.conf"
PATIENCE = 60


class Mosquitto:
    def __init__(self, program: str, folder: Path) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        settings = SETTINGS.read_text().replace("9001", str(self.port))
        settings = settings.replace("1883 127.0.0.1", "0 mqtt.sock")
        self.program, self.file = program, folder / "mosquitto.conf"
        self.file.write_text(f"user {getpass.getuser()}\nlog_dest none\n{settings}")

    def __enter__(self) -> Self:
        self.process = subprocess.Popen([self.program, "-c", self.file], cwd=self.file.parent)
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as knock:
                if knock.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.05)
        self.__exit__()
        raise RuntimeError("Mosquitto did not start.")

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def restart(self) -> None:
        self.__exit__()
        self.__enter__()
