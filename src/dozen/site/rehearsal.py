"""Run inside Pyodide by the build: answers the lobby's questions ahead, and packs the Python."""

import json
import shutil
from pathlib import Path
from urllib.parse import urlencode

from dozen.locale.shelf import FOLDER, codes
from dozen.site.packing import pack, squeezed
from dozen.site.service import Service

_ONLY_TO_BUILD = ("build", "bundle", "packing", "rehearsal", "relays", "runtime")


class _NoDatabase:
    async def ask(self, method: str, arguments: str) -> str:
        return "null"


async def rehearse(work: Path) -> None:
    """Reads `work/python`, and writes in `work/app` and `work/runtime`."""
    service = Service(_NoDatabase(), _NoDatabase().ask)  # type: ignore[arg-type]
    addresses = ["/api/games", "/api/invent"] + [
        f"/api/games/{game}/rules{query}"
        for game in service.lobby.games
        for query in ("", "?quick=true")
    ]
    (work / "addresses.json").write_text(json.dumps(addresses))
    for code in ["en", *codes()]:
        (folder := work / "app" / "words" / code).mkdir()
        for number, address in enumerate(addresses):
            asked = f"{address}{'&' if '?' in address else '?'}{urlencode({'lang': code})}"
            status, answer = await service.answer("GET", asked, "", b"")
            if status != 200:
                raise RuntimeError(f"{asked}: {answer}")
            (folder / f"{number}.json").write_text(answer, "utf-8")
        if code != "en":  # fetched only when someone speaks it
            for catalogue in (FOLDER / code).iterdir():
                (folder / f"{catalogue.name}.zst").write_bytes(squeezed(catalogue.read_bytes()))
            shutil.rmtree(FOLDER / code)

    for name in _ONLY_TO_BUILD:
        (work / "python" / "dozen" / "site" / f"{name}.py").unlink()
    archive = work / "app" / "site" / "dozen.zip.zst"
    pack(work / "python", archive, work / "runtime" / "python_stdlib.zip.zst")
