"""Run inside Pyodide by the build: answers the lobby's questions ahead, and packs the Python."""

import json
from pathlib import Path

from dozen.site.packing import pack
from dozen.site.service import Service


class _NoDatabase:
    async def ask(self, method: str, arguments: str) -> str:
        return "null"


async def rehearse(work: Path) -> None:
    """Reads `work/python`, and writes beside it."""
    service = Service(_NoDatabase(), _NoDatabase().ask)  # type: ignore[arg-type]
    addresses = ["/api/games", "/api/invent"] + [
        f"/api/games/{game}/rules{query}"
        for game in service.lobby.games
        for query in ("", "?quick=true")
    ]
    answers = {}
    for address in addresses:
        status, answers[address] = await service.answer("GET", address, "", b"")
        if status != 200:
            raise RuntimeError(f"{address}: {answers[address]}")
    (work / "answers.json").write_text(json.dumps(answers))
    pack(work / "python", work)
