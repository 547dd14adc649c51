"""How long a fresh clone takes to serve, beside a plain install. It needs git and make."""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).parents[1]
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def clone(folder: Path) -> Path:
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    return folder


def plain_install(folder: Path) -> float:
    started, env = time.perf_counter(), ENVIRONMENT | {"DOZEN_COMPILE": "0"}
    for command in ([sys.executable, "-m", "venv", "venv"], ["venv/bin/pip", "install", "."]):
        subprocess.run(command, cwd=folder, env=env, check=True, capture_output=True)
    return time.perf_counter() - started


def make_run(folder: Path) -> float:
    """From the command until the lobby's games have been fetched."""
    started = time.perf_counter()
    command = ["make", "run", f"PYTHON={sys.executable}", "ARGS=serve --port 0 --db sqlite:///d.db"]
    settings = {"cwd": folder, "env": ENVIRONMENT, "text": True, "start_new_session": True}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **pipes, **settings) as make:
        try:
            HTTP.open(make.stdout.readline().split()[-1] + "/api/games").read()
            return time.perf_counter() - started
        finally:
            os.killpg(make.pid, signal.SIGINT)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        plain_install(clone(Path(temporary, "warm-up")))  # so that both find pip's cache full
        times = {"a plain install": plain_install(clone(Path(temporary, "plain")))}
        fresh = clone(Path(temporary, "fresh"))
        times |= {"the first `make run`": make_run(fresh), "the second": make_run(fresh)}
        with (fresh / "src/dozen/page/css/base.css").open("a") as sheet:
            sheet.write("\n")
        times["after a change to a style sheet"] = make_run(fresh)
    print("| | seconds |\n|---|--:|")
    for name, seconds in times.items():
        print(f"| {name} | {seconds:.1f} |")


if __name__ == "__main__":
    main()
