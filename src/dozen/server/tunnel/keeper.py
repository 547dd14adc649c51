"""A program that runs a command until its own input closes, as it does however the server ends."""

import os
import signal
import subprocess
import sys
import threading


def keep(command: list[str]) -> None:
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_server() -> None:
        os.read(sys.stdin.fileno(), 1)  # nothing is ever sent
        child.kill()  # asked nicely, cloudflared would wait half a minute for open sockets

    threading.Thread(target=end_with_server, daemon=True).start()
    child.wait()


if __name__ == "__main__":
    try:
        keep(sys.argv[1:])
    except OSError as error:
        sys.exit(error.strerror)
