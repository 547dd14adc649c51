"""The site's Python, run here. tests/browser/standalone runs it in a browser."""

import asyncio
import json
import subprocess
from pathlib import Path

import pytest
from browser.conftest import lacking
from standalone.sites import Site

import dozen
from dozen.engine.errors import DozenError
from dozen.site import build

CLONE = Path(__file__).parents[2]


@pytest.fixture
def call():
    with Site() as site:
        yield site.call


def test_a_request_reaches_its_operation_with_its_fields(call):
    _, made = call("tables", game="one-left", seats=["human", "human"], unknown="is ignored")
    path, token = f"tables/{made['id']}", made["token"]
    call(f"{path}/join", name="Zoë")
    _, table = call(f"{path}?since=0", token)
    assert (table["seats"][1]["name"], bool(table["log"])) == ("Zoë", True)
    assert call(f"{path}/moves", token, moves=table["view"]["moves"][:1])[1]["version"] == 2


def test_refusals_have_the_servers_statuses_even_from_the_other_worker(call):
    _, made = call("tables", game="one-left", seats=["human", "human"])
    path = f"tables/{made['id']}"
    assert call(path, "guess")[0] == 401
    assert call(f"{path}/record")[0] == 403
    assert call(f"{path}/invitation")[0] == 404
    assert call(f"{path}/hint?staged=10", made["token"])[0] == 409
    assert "not a Dozen record" in call("replay?count=3", format="x")[1]["detail"]


def test_a_browser_that_keeps_nothing_says_so():
    with Site() as site:
        site.database.is_full = True
        status, answer = site.call("tables", game="twelve")
    assert (status, answer["code"], "out of space" in answer["detail"]) == (503, "no_storage", True)


def test_a_socket_is_pushed_to_until_the_page_hangs_up():
    async def attend(hello, *, stays):
        pushed = asyncio.Queue()
        ended = asyncio.ensure_future(site.service.listen(1, address, hello, pushed.put_nowait))
        first = json.loads(await pushed.get()) if stays else None
        site.service.hang_up(1)
        return first, await ended

    with Site() as site:
        _, made = site.call("tables", game="one-left", seats=["human", "human"])
        address = f"/api/tables/{made['id']}/live"
        first, closing = site.run(attend(json.dumps({"token": made["token"]}), stays=True))
        assert (first["seat"], closing) == (0, (1012, ""))
        for hello, status, code in [('{"token": "x"}', 401, "bad_token"), ("[]", 422, "bad_hello")]:
            _, (number, reason) = site.run(attend(hello, stays=False))
            assert (number - 4000, json.loads(reason)["code"]) == (status, code)


def test_the_build_never_clears_a_folder_that_is_not_a_site(tmp_path):
    (tmp_path / "notes.txt").write_text("Buy milk.")
    with pytest.raises(DozenError, match="other than a Dozen site"):
        build.build(CLONE, tmp_path)
    assert (tmp_path / "notes.txt").exists()


DEALS = """
import json, dozen
from dozen.bots.driver import Driver
def played(game):
    state = dozen.new(game, options={"max_moves": 40}, seed=2**40 + 7)
    bots = [dozen.bot("smart", seed=seat) for seat in range(state.players)]
    return Driver(bots, seed=1).run(state).record().to_dict()
records = json.dumps([played(game) for game in dozen.games()])
"""
IMPORT_ALL = """
import importlib, zipfile
for name in zipfile.ZipFile("/dozen.zip").namelist():
    if name.endswith(".pyc") and "__main__" not in name and name.startswith("dozen/"):
        try:
            importlib.import_module(name[:-4].removesuffix("/__init__").replace("/", "."))
        except ModuleNotFoundError as error:
            assert error.name == "numpy", error
"""
ON_PYODIDE = """
import { readFileSync, writeFileSync } from "node:fs";
import { decompress } from "fzstd";
const [entry, library, archive, code] = process.argv.slice(1);
writeFileSync(library, decompress(readFileSync(library)));
const python = await (await import(entry)).loadPyodide({ stdLibURL: library });
python.FS.writeFile("/dozen.zip", decompress(readFileSync(archive)));
console.log(python.runPython(`import sys; sys.path.append("/dozen.zip")\\n${code}\\nrecords`));
"""


@pytest.mark.slow
def test_what_the_site_ships_imports_whole_and_plays_a_seed_alike(tmp_path):
    if not (CLONE / "node_modules" / "pyodide").exists():
        lacking("Pyodide: run `npm install`")
    build.build(CLONE, tmp_path)
    (runtime,), (archive,) = tmp_path.glob("runtime-*"), tmp_path.glob("app-*/site/dozen.zip.zst")
    files = [(runtime / "pyodide.mjs").as_uri(), runtime / "python_stdlib.zip.zst", archive]
    command = ["node", "--input-type=module", "-e", ON_PYODIDE, *files, IMPORT_ALL + DEALS]
    here = {}
    exec(DEALS, here)
    assert len(json.loads(here["records"])) == len(dozen.games())
    assert subprocess.check_output(command, text=True, cwd=CLONE).strip() == here["records"]
    assert "Mozilla Public License" in (tmp_path / "licences.txt").read_text("utf-8")
