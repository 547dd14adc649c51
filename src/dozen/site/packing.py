"""Run inside Pyodide by the build: packs, as bytecode, only the Python that a visit can import.

A browser would otherwise download the whole standard library, and compile at every visit.
"""

import ast
import importlib
import importlib.util
import io
import marshal
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

STANDARD_LIBRARY = "/lib/python{}{}.zip".format(*sys.version_info)
_UNCHECKED = b"\x01\0\0\0" + bytes(8)  # a .pyc that no source is compared with
_SAME_LINE = b"\xef\0"  # in a table of locations: eight instructions, no columns, no new line
_ZSTD_LEVEL = 16

# Looked up by name, so no import statement shows that they are needed.
_ENCODINGS = "ascii cp437 idna latin_1 punycode raw_unicode_escape unicode_escape utf_8_sig"
_BY_NAME = ("importlib.readers", *(f"encodings.{name}" for name in _ENCODINGS.split()))
# Named only by code that never runs here: tools, debuggers, networks, and doubles of C modules.
_NEVER = """
    _aix_support _ios_support _osx_support _py_abc _pydatetime _pydecimal _pyio _pylong _pyrepl
    argparse asyncio.windows_events asyncio.windows_utils bdb cProfile ctypes doctest email ftplib
    concurrent.futures.interpreter concurrent.futures.process getopt getpass http importlib.metadata
    multiprocessing netrc optparse pdb pickletools plistlib py_compile pydoc pyodide.console
    rlcompleter tarfile tracemalloc unittest urllib.request webbrowser xml
"""


def squeezed(data: bytes) -> bytes:
    zstd = importlib.import_module("compression.zstd")  # newer than the oldest Python that we check
    return bytes(zstd.compress(data, _ZSTD_LEVEL))


def pack(ours: Path, archive: Path, standard_library: Path) -> None:
    loaded, never = set(_loaded()), tuple(f"{name}." for name in _NEVER.split())
    wanted = {*_BY_NAME, *loaded}
    paths = (path for path in ours.rglob("*") if path.is_file())
    files = {path.relative_to(ours).as_posix(): path.read_bytes() for path in paths}
    archive.write_bytes(_zipped(dict(_compiled(*file, wanted) for file in files.items())))

    packed: dict[str, bytes] = {}
    with zipfile.ZipFile(STANDARD_LIBRARY) as library:
        sources = {_module(name): name for name in library.namelist() if name.endswith(".py")}
        left = {it for it in sources if it in loaded or not f"{it}.".startswith(never)}
        while found := wanted & left:
            left -= found
            for name in map(sources.__getitem__, found):
                packed.update([_compiled(name, library.read(name), wanted)])
    standard_library.write_bytes(_zipped(packed))


def _loaded() -> Iterator[str]:
    for module in list(sys.modules.values()):
        if (file := getattr(module, "__file__", None) or "").startswith(STANDARD_LIBRARY):
            yield _module(file.removeprefix(f"{STANDARD_LIBRARY}/"))


def _module(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _compiled(name: str, data: bytes, wanted: set[str]) -> tuple[str, bytes]:
    """A module without its docstrings and asserts. What it imports is added to `wanted`."""
    if not name.endswith(".py"):
        return name, data
    tree = ast.parse(data, name)
    for module in _imports(tree, name.rpartition("/")[0].replace("/", ".")):
        parts = module.split(".")
        wanted.update(".".join(parts[: end + 1]) for end in range(len(parts)))
    code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
    return f"{name}c", importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(
        _without_places(code)
    )


def _without_places(code: CodeType) -> CodeType:
    """Lines and columns are a third of packed bytecode. A traceback still names each function."""
    inner = (_without_places(it) if isinstance(it, CodeType) else it for it in code.co_consts)
    table = _SAME_LINE * (len(code.co_code) // 16 + 1)
    return code.replace(co_consts=tuple(inner), co_linetable=table)


def _imports(node: ast.AST, package: str) -> Iterator[str]:
    """Those inside functions too."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from (f"{base}.{alias.name}" for alias in node.names)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _imports(child, package)


def _zipped(files: dict[str, bytes]) -> bytes:
    """As a whole it shrinks far more than file by file, and an import has nothing to unpack."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            # With no date, the same sources make the same bytes, and nobody downloads them again.
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return squeezed(buffer.getvalue())
