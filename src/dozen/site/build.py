"""Writes the static site: `python -m dozen.site.build`, in a clone, after `npm install`.

Folders are named for their contents' hash, so no browser can mix the files of two versions.
"""

import argparse
import hashlib
import json
import shutil
import sys
import tempfile
from pathlib import Path

from dozen.engine.errors import DozenError
from dozen.site import runtime

STATIC = runtime.PACKAGE / "page"
_PAGES = {"index.html": "index.html", "invent.html": "invent/index.html"}
_HEAD = """<meta http-equiv="Content-Security-Policy"
      content="default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="/static/site/icon-192.png">
    <link rel="stylesheet" href="/static/site/site.css">
    <title>"""


def build(clone: Path, target: Path, static: Path = STATIC) -> None:
    if any(target.glob("*")) and not (target / "offline.js").exists():
        raise DozenError(f"{target} holds something other than a Dozen site. Name another folder.")
    pyodide = clone / "node_modules" / "pyodide"
    with tempfile.TemporaryDirectory() as folder:
        work, site = Path(folder), Path(folder, "site")
        answers = runtime.prepare(pyodide, work)
        site.mkdir()
        python = _settle(work / "runtime", site)
        app = _settle(_app(work, static, answers, site / python), site)

        for name, source in _PAGES.items():
            html = (site / app / source).read_text("utf-8")
            html = html.replace("<title>", _HEAD, 1).replace('="/static/', f'="{app}/')
            _write(site / name, html)
        manifest = (site / app / "site" / "manifest.json").read_text("utf-8")
        _write(site / "manifest.json", manifest.replace('"/static/', f'"{app}/'))
        _write(site / "licences.txt", runtime.licences(pyodide, clone / "LICENSE"))

        release = {"version": _hash(site), "files": _files(site)}
        worker = (static / "site" / "offline.js").read_text("utf-8")
        _write(site / "offline.js", f"const RELEASE = {json.dumps(release)};\n\n{worker}")
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(site, target)


def _app(work: Path, static: Path, answers: dict[str, str], python: Path) -> Path:
    """The server's own page, with the site's transport in place of the server's."""
    app = work / "app"
    shutil.copytree(static, app, ignore=shutil.ignore_patterns("docs", "offline.js"))
    _write(app / "js" / "transport.js", 'export * from "../site/transport.js";\n')
    shutil.move(work / "dozen.zip", app / "site")
    (app / "site" / "answers").mkdir()
    for number, text in enumerate(answers.values()):
        _write(app / "site" / "answers" / f"{number}.json", text)
    fetched = [app / "site" / "dozen.zip", *python.glob("*.wasm"), *python.glob("*.zip")]
    facts = {
        "runtime": python.name,
        "bytes": sum(file.stat().st_size for file in fetched),
        "answers": list(answers),
    }
    _write(app / "site" / "release.js", f"export const release = {json.dumps(facts)};\n")
    return app


def _settle(folder: Path, site: Path) -> str:
    name = f"{folder.name}-{_hash(folder)}"
    folder.rename(site / name)
    return name


def _files(folder: Path) -> list[str]:
    return sorted(at.relative_to(folder).as_posix() for at in folder.rglob("*") if at.is_file())


def _hash(folder: Path) -> str:
    digest = hashlib.sha256()
    for name in _files(folder):
        digest.update(name.encode() + hashlib.sha256((folder / name).read_bytes()).digest())
    return digest.hexdigest()[:10]


def _write(path: Path, text: str) -> None:
    path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m dozen.site.build", description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build", "site"))
    flags = parser.parse_args()
    try:
        build(Path.cwd(), flags.out)
    except DozenError as error:
        sys.exit(str(error))
    print(f"The site is in {flags.out}. To try it: python3 -m http.server -d {flags.out}")
