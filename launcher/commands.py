"""What is done before Dozen starts, and what behind it."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from launcher.builds import compile_engine, make_current, sources, wants_compiling
from launcher.libraries import install_base, install_extra, stamp
from launcher.store import PYTHON, ROOT, STORE, WINDOWS, Files, say

EXTRA_FOR = {"simulate": "lab", "compare": "lab", "tournament": "lab", "train": "train"}
HEAD_START_SECONDS = 5  # for the server, before the work behind it begins
_OWN_GROUP_AT_IDLE_PRIORITY = 0x200 | 0x40  # Windows' flags for a new process


def main(arguments: list[str]) -> None:
    match arguments:
        case ["--packages"]:
            install_base()
        case ["--packages", extra]:
            install_base()
            install_extra(extra)
        case ["--install", extra]:
            install_base()
            files = sources()
            with ThreadPoolExecutor() as pool:
                packages = pool.submit(install_extra, extra)
                if wants_compiling(files, again=True):
                    say("Compiling Dozen, which takes a few minutes...")
                    compile_engine(files, again=True)
                packages.result()
            make_current(files)
        case ["--behind", extra]:
            work_behind(extra)
        case _:
            install_base()
            if extra := EXTRA_FOR.get("".join(arguments[:1]), ""):
                install_extra(extra)
            files = sources()
            make_current(files)
            if extra and wants_compiling(files):
                say("Not compiled yet, so this is slow. To compile, run: run.py --install lab")
            run_dozen(arguments, files)


def run_dozen(arguments: list[str], files: Files) -> None:
    command = [str(PYTHON), "-P", "-m", "dozen", *arguments]
    is_table = arguments[:1] in ([], ["serve"], ["play"])
    if is_table and (wants_compiling(files) or not stamp("lab").exists()):
        os.environ["DOZEN_LAB_PENDING"] = str(pending := STORE / f"pending-{os.getpid()}")
        if not stamp("lab").exists():
            pending.touch()
        # Its input ends when Dozen does, however that happens, and it stops too.
        lifeline, held_end = os.pipe()
        os.set_inheritable(held_end, True)
        subprocess.Popen(
            [PYTHON, ROOT / "run.py", "--behind", "lab"],
            stdin=lifeline,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL if arguments[:1] == ["play"] else None,
            start_new_session=True,
            creationflags=_OWN_GROUP_AT_IDLE_PRIORITY if WINDOWS else 0,
        )
    if not WINDOWS:
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is Dozen's business
    sys.exit(subprocess.call(command))


def work_behind(extra: str) -> None:
    pending = Path(os.environ["DOZEN_LAB_PENDING"])

    def end_with_dozen() -> None:
        os.read(0, 1)
        pending.unlink(missing_ok=True)
        if sys.platform == "win32":
            import psutil

            for process in [*psutil.Process().children(recursive=True), psutil.Process()]:
                with suppress(psutil.Error):
                    process.kill()
        else:
            os.killpg(os.getpid(), signal.SIGTERM)

    threading.Thread(target=end_with_dozen, daemon=True).start()
    if sys.platform != "win32":
        os.nice(19)
    time.sleep(HEAD_START_SECONDS)
    try:
        install_extra(extra, only_add=True)
    finally:
        pending.unlink(missing_ok=True)
    if wants_compiling(files := sources()):
        say("Compiling in the background, for a stronger level 5. You can play meanwhile.")
        if compile_engine(files):
            make_current(files)
            say("Dozen is compiled, and will use that from its next start.")
