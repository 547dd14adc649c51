"""The host needs no server and no library, and the lint holds that."""

import subprocess
import sys

import grimp
from lint_contracts import StandardLibraryOnly

import dozen


def test_the_host_loads_nothing_but_the_engines_one_library():
    code = (
        "import sys; before = set(sys.modules); import dozen.host.lobby; "
        "print(*{name.partition('.')[0] for name in sys.modules.keys() - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    outside = {name for name in loaded if not name.startswith("_")} - sys.stdlib_module_names
    assert outside - {"mypy_extensions", *(["librt"] if dozen.COMPILED else [])} == {"dozen"}


def test_the_lint_refuses_a_planted_import():
    graph = grimp.ImportGraph()
    graph.add_module("dozen.host")
    graph.add_import(importer="dozen.host.lobby", imported="asyncio")
    contract = StandardLibraryOnly("", {}, {"package": "dozen.host"})
    assert contract.check(graph, False).kept
    graph.add_import(importer="dozen.host.lobby", imported="pydantic")
    assert not contract.check(graph, False).kept
