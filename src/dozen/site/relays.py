"""What a site needs for playing through relays: their addresses, its policy, and two libraries."""

import json
import re
import shutil
from pathlib import Path

from dozen.engine.errors import DozenError

_LIBRARIES = {"mqtt": "dist/mqtt.esm.js", "uqr": "dist/index.mjs"}
_NOT_IN_THE_BUNDLE = ("@types/", "ws", "socks", "commist", "help-me", "minimist", "concat-stream")
_ADDRESS = re.compile(r"(wss?://([a-z0-9.-]+)(?::([0-9]{1,5}))?)(/[\w./~-]*)?", re.I | re.A)
_OWN_MACHINE = ("localhost", "127.0.0.1")


def checked(url: str) -> str:
    found = _ADDRESS.fullmatch(url.strip())
    if found is None or int(found[3] or 0) > 65535:
        raise DozenError(
            f"Bad relay {url!r}: give an MQTT broker's WebSocket address, with no password, "
            "such as wss://relay.example/mqtt."
        )
    origin = found[1].lower()
    if origin.startswith("ws:") and found[2].lower() not in _OWN_MACHINE:
        raise DozenError(f"Bad relay {url!r}: a site on https can only reach one on wss://.")
    return origin + (found[4] or "")


def policy(relays: list[str]) -> str:
    """Added to the site's. MQTT.js keeps time in a worker, which a hidden tab does not slow."""
    origins = " ".join("/".join(url.split("/")[:3]) for url in relays)
    return origins and f"; connect-src 'self' {origins}; worker-src 'self' blob:"


def copy_libraries(packages: Path, folder: Path) -> None:
    folder.mkdir()
    for name, source in _LIBRARIES.items():
        if not (packages / name / source).exists():
            raise DozenError(f"A site with a relay needs the package {name}. Run: npm install")
        shutil.copy(packages / name / source, folder / f"{name}.js")


def licences(packages: Path) -> dict[str, str]:
    """By title: the libraries', and those of the packages that MQTT.js has bundled."""
    texts, names = {}, list(_LIBRARIES)
    for name in names:
        facts = json.loads((packages / name / "package.json").read_text("utf-8"))
        needed = (it for it in facts.get("dependencies", ()) if it not in names)
        names += [it for it in needed if not it.startswith(_NOT_IN_THE_BUNDLE)]
        files = sorted((packages / name).glob("[Ll][Ii][Cc][Ee][Nn]*"))
        text = "\n".join(file.read_text("utf-8") for file in files)
        texts[f"{name} {facts['version']}"] = text or f"Licence: {facts['license']}"
    return texts
