"""Joins a page's scripts into one file, and its styles into another, with esbuild.

A first visit would otherwise wait on two hundred requests, each found only by the one before.
"""

import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from dozen.engine.errors import DozenError

_STYLES = re.compile(r'(?: *<link rel="stylesheet" href="[^"]+">\n)+')
_SCRIPT = re.compile(r'<script type="module" src="([^"]+)">')
_FLAGS = ("--bundle", "--minify", "--format=esm", "--charset=utf8", "--loader:.svg=dataurl")


def bundle(app: Path, pages: Iterable[str], workers: Iterable[str], packages: Path) -> None:
    """Each joined file takes the place of its first source, and the other sources go."""
    entries = [app / worker for worker in workers]
    for page in pages:
        entries += _entries_of(app, app / page)
    for script in app.rglob("*.js"):
        _keep_address(app, script)
    joined = app.with_name("joined")
    environment = os.environ | {"NODE_PATH": str(packages.resolve())}
    for entry in entries:
        root = f"--define:ROOT_FOLDER='{'../' * (len(entry.relative_to(app).parts) - 1) or './'}'"
        target = f"--outfile={joined / entry.relative_to(app)}"
        command = [str(packages / ".bin" / "esbuild"), str(entry), target, root, *_FLAGS]
        run = subprocess.run(command, capture_output=True, text=True, env=environment)
        if run.returncode:
            raise DozenError(f"The page's files could not be joined:\n{run.stderr}")
    for source in [*app.rglob("*.js"), *app.rglob("*.css")]:
        source.unlink()
    shutil.copytree(joined, app, dirs_exist_ok=True)
    for folder in sorted(app.rglob("*"), reverse=True):
        if folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()


def _entries_of(app: Path, page: Path) -> list[Path]:
    """Give a page one style sheet that imports its others. Returns that, and its scripts."""

    def found(address: str) -> Path:
        is_rooted = address.startswith("/static/")
        return app / address.removeprefix("/static/") if is_rooted else page.parent / address

    html, sheet = page.read_text("utf-8"), page.with_suffix(".css")
    (links,) = _STYLES.findall(html)
    addresses = re.findall(r'href="([^"]+)"', links)
    paths = (Path(os.path.relpath(found(address), page.parent)) for address in addresses)
    sheet.write_text("".join(f'@import "./{path.as_posix()}";\n' for path in paths), "utf-8")
    is_rooted = addresses[0].startswith("/static/")
    address = f"/static/{sheet.relative_to(app).as_posix()}" if is_rooted else sheet.name
    link = f'<link rel="stylesheet" href="{address}">\n'
    page.write_text(html.replace(links, link), "utf-8", newline="\n")
    return [sheet, *map(found, _SCRIPT.findall(html))]


def _keep_address(app: Path, script: Path) -> None:
    """A module names files by paths from its own address, which joining would change."""
    address = f'new URL(ROOT_FOLDER + "{script.relative_to(app).as_posix()}", import.meta.url).href'
    script.write_text(script.read_text("utf-8").replace("import.meta.url", address), "utf-8")
