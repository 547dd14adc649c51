"""Writes the static site: `python -m dozen.site.build`, in a clone, after `npm install`.

Folders are named for their contents' hash, so no browser can mix the files of two versions.
"""

import argparse
import base64
import hashlib
import json
import re
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from dozen.engine.errors import DozenError
from dozen.locale import shelf
from dozen.page import FOLDER, files_in, folder_hash
from dozen.site import relays as relaying
from dozen.site import runtime
from dozen.site.bundle import bundle

_PAGES = {"index.html": "index.html", "invent.html": "screens/invent/index.html"}
_GUIDE = "friends/index.html"
_STYLE = '<link rel="stylesheet" '
_OWN_STYLE = f'{_STYLE}href="/static/site/site.css">\n'
_HEAD = """<meta http-equiv="Content-Security-Policy"
      content="default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'{}">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="/static/site/icon-192.png">
    <title>"""


def build(
    clone: Path, target: Path, static: Path = FOLDER, relays: Sequence[str] = (), url: str = ""
) -> None:
    if url and not re.fullmatch(r"https?://[\w.:/%~-]+", url):
        raise DozenError(f"Bad url {url!r}: give the site's address, such as https://cards.example")
    relays = list(dict.fromkeys(map(relaying.checked, relays)))
    if any(target.glob("*")) and not (target / "offline.js").exists():
        raise DozenError(f"{target} holds something other than a Dozen site. Name another folder.")
    packages = clone / "node_modules"
    with tempfile.TemporaryDirectory() as folder:
        work, site = Path(folder), Path(folder, "site")
        files = _app(work / "app", static)
        answers = runtime.prepare(packages, work)
        site.mkdir()
        _write_release(files, site / _settle(work / "runtime", site), answers, relays)
        bundle(files, [*_PAGES.values(), _GUIDE], ["site/worker.js"], packages)
        if relays:
            relaying.copy_libraries(packages, files / "site" / "libraries")
        app, head = _settle(files, site), _HEAD.format(relaying.policy(relays))

        for name, source in _PAGES.items():
            html = (site / app / source).read_text("utf-8")
            if url:  # a messenger's preview of a link needs its picture's whole address
                html = html.replace('content="/static/', f'content="{url.rstrip("/")}/{app}/')
            html = html.replace("<title>", head, 1).replace('="/static/', f'="{app}/')
            _write(site / name, html)
        manifest = (site / app / "site" / "manifest.json").read_text("utf-8")
        _write(site / "manifest.json", manifest.replace('"/static/', f'"{app}/'))
        more = relaying.licences(packages) if relays else {}
        _write(site / "licences.txt", runtime.licences(packages, clone / "LICENSE", more))

        _write(site / "offline.js", _service_worker(site, app, static, packages))
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(site, target)


def _app(app: Path, static: Path) -> Path:
    """The server's own page, with the site's transport in place of the server's."""
    shutil.copytree(static, app, ignore=shutil.ignore_patterns("docs", "offline.js", "__*"))
    _write(app / "net" / "transport.js", 'export * from "../site/transport.js";\n')
    for page in (app / source for source in _PAGES.values()):
        _write(page, page.read_text("utf-8").replace(_STYLE, f"{_OWN_STYLE}{_STYLE}", 1))
    (app / "words").mkdir()
    _write(app / "words" / "languages.json", json.dumps(shelf.offered()))
    for code in shelf.codes():
        words = json.dumps(shelf.page_words(code), ensure_ascii=False, separators=(",", ":"))
        _write(app / "words" / f"{code}.json", words)
    return app


def _write_release(app: Path, python: Path, answers: list[str], relays: list[str]) -> None:
    fetched = [app / "site" / "dozen.zip.zst", *python.glob("*.wasm"), *python.glob("*.zst")]
    facts = {
        "runtime": python.name,
        "bytes": sum(file.stat().st_size for file in fetched),
        "answers": answers,
        "languages": shelf.codes(),
        "relays": relays,
    }
    _write(app / "site" / "release.js", f"export const release = {json.dumps(facts)};\n")


def _service_worker(site: Path, app: str, static: Path, packages: Path) -> str:
    """One file, so that no part of it can be from another version."""
    version = folder_hash(site)
    # A file in a folder is named for its contents, and is kept from one version to the next.
    files = [
        {"url": name, "revision": None if "/" in name else version, "integrity": _integrity(data)}
        for name, data in files_in(site).items()
    ]
    release = {"version": version, "app": app, "files": files}
    workbox = [packages / name / "build" / f"{name}.prod.js" for name in runtime.WORKBOX]
    scripts = (path.read_text("utf-8") for path in [*workbox, static / "site" / "offline.js"])
    code = (script.partition("//# sourceMappingURL")[0] for script in scripts)
    return "\n".join([f"const RELEASE = {json.dumps(release)};", *code])


def _integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def _settle(folder: Path, site: Path) -> str:
    name = f"{folder.name}-{folder_hash(folder)}"
    folder.rename(site / name)
    return name


def _write(path: Path, text: str) -> None:
    path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m dozen.site.build", description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build", "site"))
    parser.add_argument(
        "--relay",
        action="append",
        default=[],
        metavar="URL",
        help="an MQTT broker's wss:// address, through which friends can play. May be repeated.",
    )
    parser.add_argument("--url", default="", help="the site's address, for previews of its links")
    flags = parser.parse_args()
    try:
        build(Path.cwd(), flags.out, relays=flags.relay, url=flags.url)
    except DozenError as error:
        sys.exit(str(error))
    print(f"The site is in {flags.out}. To try it: python3 -m http.server -d {flags.out}")
