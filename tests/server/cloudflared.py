"""A stand-in for `cloudflared`, which connects to nothing, and prints what its source does.

See RunQuickTunnel in its cmd/cloudflared/tunnel/quick_tunnel.go, and connection/observer.go.
"""

import os
import shlex
import sys
import time
from pathlib import Path

URL = "https://red-fox-runs-far.trycloudflare.com"
_LIFE_SECONDS = 90


def install(folder, patch, way="works"):
    """Put it on the PATH. Returns the file in which it notes its process id and its arguments."""
    program, notes = folder / "cloudflared", folder / "cloudflared.txt"
    command = shlex.join([sys.executable, __file__, way, str(notes)])
    program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    program.chmod(0o755)
    patch.setenv("PATH", str(folder), prepend=os.pathsep)
    return notes


def log(words):
    print(f"2026-05-01T10:00:00Z INF {words}", file=sys.stderr, flush=True)


def run(way, notes, *arguments):
    with Path(notes).open("a") as file:
        print(os.getpid(), *arguments, file=file)
    log("Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if way == "offline":
        asked = 'Post "https://api.trycloudflare.com/tunnel"'
        sys.exit(f"failed to request quick Tunnel: {asked}: no such host")
    top = "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"
    border = f"+{'-' * (len(top) + 4)}+"
    for line in (border, f"|  {top}  |", f"|  {URL:{len(top)}}  |", border):
        log(line)
    if way != "blocked":
        log("Registered tunnel connection connIndex=0 event=0 location=ams01 protocol=quic")
    log("x" * 200_000)  # more than a pipe holds
    time.sleep(_LIFE_SECONDS)


if __name__ == "__main__":
    run(*sys.argv[1:])
