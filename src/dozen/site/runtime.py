"""The site's Python: Pyodide from its npm package, Dozen, and the libraries that Dozen needs."""

import json
import shutil
import subprocess
from importlib import metadata
from pathlib import Path

from dozen.engine.errors import DozenError
from dozen.gamefile.examples import PACKAGED, example_files
from dozen.locale import shelf

PACKAGE = Path(__file__).parents[1]
LIBRARIES = ("jinja2", "markdown-it-py", "markupsafe", "mdurl", "mypy-extensions", "tomlkit")
_PARTS = ("engine", "rulebook", "bots", "catalogue", "gamefile", "host", "site", "api")
_MODULES = (
    "*.py",
    "locale/__init__.py",
    "locale/passages.py",
    "locale/pseudo.py",
    "locale/shelf.py",
)
WORKBOX = ("workbox-core", "workbox-routing", "workbox-strategies", "workbox-precaching")
_LEFT_OUT = shutil.ignore_patterns(
    "__pycache__", "*.so", "*.pyd", "*.c", "*.pyi", "*.bot", "licences"
)
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")

_REHEARSE = """
const [pyodide, work] = process.argv.slice(1);
const python = await (await import(pyodide)).loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/work", work);
const fail = (error) => (console.error(error.message), process.exit(1));
await python.runPythonAsync(`
import pathlib, sys
sys.dont_write_bytecode = True
sys.path.append("/work/python")
from dozen.site.rehearsal import rehearse
await rehearse(pathlib.Path("/work"))
`).catch(fail);
process.exit();
"""


def prepare(packages: Path, work: Path) -> list[str]:
    """Write `work/runtime/`, and add to `work/app/`. Returns the addresses answered ahead."""
    node, pyodide = shutil.which("node"), packages / "pyodide"
    needed = ("pyodide", "esbuild", "fzstd", *WORKBOX)
    if node is None or not all((packages / name).exists() for name in needed):
        raise DozenError("Building the site needs Node.js, and then: npm install")
    _gather(work / "python")
    (work / "runtime").mkdir()
    entry = (pyodide / "pyodide.mjs").resolve().as_uri()
    command = [node, "--input-type=module", "-e", _REHEARSE, entry, str(work)]
    if (run := subprocess.run(command, capture_output=True, text=True)).returncode:
        raise DozenError(f"Dozen does not run on Pyodide:\n{run.stderr}")
    for name in _PYODIDE_FILES:
        shutil.copy(pyodide / name, work / "runtime")
    lock = json.loads((pyodide / "pyodide-lock.json").read_text("utf-8")) | {"packages": {}}
    (work / "runtime" / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")
    addresses: list[str] = json.loads((work / "addresses.json").read_text("utf-8"))
    return addresses


def licences(packages: Path, own: Path, more: dict[str, str]) -> str:
    """The terms of all that the site ships."""
    version = json.loads((packages / "pyodide" / "package.json").read_text("utf-8"))["version"]
    texts = Path(__file__).with_name("licences")
    pyodides = (
        f"Pyodide {version}, whose source is at https://github.com/pyodide/pyodide/tree/{version}\n"
        "Part of its standard library is shipped, compiled and otherwise unchanged."
    )
    sections = {
        "Dozen": own.read_text("utf-8"),
        pyodides: (texts / "pyodide.txt").read_text("utf-8"),
        "Python, which Pyodide contains": (texts / "python.txt").read_text("utf-8"),
        "fzstd": (packages / "fzstd" / "LICENSE").read_text("utf-8"),
        "Workbox": (packages / WORKBOX[0] / "LICENSE").read_text("utf-8"),
        **{f"{name} {metadata.version(name)}": _licence_of(name) for name in LIBRARIES},
        **more,
    }
    return "\n\n".join(f"{'=' * 79}\n{title}\n\n{text}" for title, text in sections.items())


def _gather(folder: Path) -> None:
    found = [(PACKAGE.parent, path) for part in _PARTS + _MODULES for path in PACKAGE.glob(part)]
    for library in map(metadata.distribution, LIBRARIES):
        root, tops = Path(str(library.locate_file(""))), {f.parts[0] for f in library.files or ()}
        ignored = ("..", "__pycache__", ".dist-info")
        found += [(root, root / top) for top in tops if not top.endswith(ignored)]
    for root, path in found:
        copy = folder / path.relative_to(root)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            shutil.copytree(path, copy, ignore=_LEFT_OUT)
        else:
            shutil.copy(path, copy)
    (examples := folder / PACKAGED.relative_to(PACKAGE.parent)).mkdir(exist_ok=True)
    for file in example_files():
        shutil.copy(file, examples)
    for code in shelf.codes():
        (language := folder / shelf.FOLDER.relative_to(PACKAGE.parent) / code).mkdir()
        for name, catalogue in shelf.compiled(code).items():
            (language / name).write_bytes(catalogue)


def _licence_of(name: str) -> str:
    files = [file for file in metadata.files(name) or () if file.name.startswith("LICENSE")]
    if not files:
        raise DozenError(f"{name} is installed without its licence, so the site can't ship it.")
    return "\n".join(file.read_text("utf-8") for file in files)
