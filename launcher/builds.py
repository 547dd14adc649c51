"""The compiled engine, and the copy of Dozen that new processes import."""

import os
import shutil
import time
import zipfile
from contextlib import suppress
from pathlib import Path

from launcher.store import (
    ROOT,
    STORE,
    VENV,
    Files,
    digest,
    pip,
    read_tree,
    say,
    site_packages,
    turn_at,
    write_tree,
)

_AS_IN_SETUP = (
    "engine/",
    "rulebook/",
    "bots/",
    "catalogue/",
    "gamefile/",
    "rl/episodes.py",
    "rl/tables.py",
)
HOT = tuple(f"dozen/{place}" for place in _AS_IN_SETUP)
KEEP_SECONDS = 30 * 24 * 3600  # a copy that is no longer current may still have a server


def wants_compiling(files: Files, again: bool = False) -> bool:
    """A build that failed leaves an empty folder, and is tried again only when asked."""
    if os.environ.get("DOZEN_COMPILE") == "0":
        return False
    return not (read_tree(binaries_of(files)) if again else binaries_of(files).exists())


def compile_engine(files: Files, again: bool = False) -> bool:
    with turn_at("compiler"):
        if wants_compiling(files, again):
            shutil.rmtree(work := STORE / "work", ignore_errors=True)
            write_tree(work / "src", files)
            for name in ("LICENSE", "README.md", "pyproject.toml", "setup.py"):
                shutil.copy(ROOT / name, work)
            log = pip("compile", "wheel", "--verbose", "--no-deps", "--wheel-dir", work, work)
            with zipfile.ZipFile(next(work.glob("*.whl"))) as wheel:
                built = {n: wheel.read(n) for n in wheel.namelist() if n.endswith((".so", ".pyd"))}
            with suppress(OSError):
                binaries_of(files).rmdir()
            write_tree(binaries_of(files), built)
            shutil.rmtree(work, ignore_errors=True)
            if not built:
                say(f"Dozen was not compiled, and works without. {log} says why.")
    return bool(read_tree(binaries_of(files)))


def make_current(files: Files) -> None:
    """Have new processes import these files. Those that are running keep their own copy."""
    if os.environ.get("DOZEN_COMPILE") != "0":
        files = files | read_tree(binaries_of(files))
    copy = STORE / f"copy-{digest(files)}"
    pointer = site_packages() / "0-dozen.pth"  # read before the editable install's own
    with turn_at("copies"):
        if not copy.exists():
            write_tree(copy, files)
        line = os.path.relpath(copy, pointer.parent)
        if pointer.exists() and (before := pointer.read_text()) != line:
            with suppress(OSError):
                os.utime(pointer.parent / before)  # its days of grace start now
        (draft := pointer.with_suffix(".draft")).write_text(line)
        draft.replace(pointer)
        for old in {*STORE.glob("copy-*"), *STORE.glob("bin-*")} - {copy, binaries_of(files)}:
            if time.time() - old.stat().st_mtime > KEEP_SECONDS:
                shutil.rmtree(old, ignore_errors=True)


def sources() -> Files:
    """The package as setup.py lays it out."""
    files = {f"dozen/{name}": data for name, data in read_tree(ROOT / "src/dozen").items()}
    for path in (ROOT / "examples").glob("*.toml"):
        files[f"dozen/gamefile/example_files/{path.name}"] = path.read_bytes()
    return files


def binaries_of(files: Files) -> Path:
    """Only what the compiler reads names this folder, so no other edit costs a build."""
    read = {n: data for n, data in files.items() if n.startswith(HOT) and n.endswith(".py")}
    read |= {path.name: path.read_bytes() for path in (ROOT / "setup.py", VENV / "pyvenv.cfg")}
    return STORE / f"bin-{digest(read)}"
