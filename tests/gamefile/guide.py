"""The game of docs/inventing/new-game.md, taken from the page itself."""

import re
import sys
import tomllib
from contextlib import contextmanager
from types import ModuleType

from gamefile.making import ROOT

from dozen import lookup

_PAGE = (ROOT / "docs/inventing/new-game.md").read_text("utf-8")
MODULE, TEST, *_ = re.findall(r"```python\n(.*?)```", _PAGE, re.DOTALL)
PROJECT = tomllib.loads(re.search(r"```toml\n(.*?)```", _PAGE, re.DOTALL)[1])["project"]
_module = sys.modules["the_guide"] = ModuleType("the_guide")  # so that its rules pickle
exec(MODULE, vars(_module))
TRUMPS = _module.GAME
exec(re.search(r"## Hints.*?```python\n(.*?)```", _PAGE, re.DOTALL)[1], vars(_module))
REASONS = _module.reasons


def install(folder, modules, entry_points):
    """Lay a package out in `folder` as an installer would."""
    for name, source in modules.items():
        (folder / f"{name}.py").write_text(source, "utf-8")
    info = folder / "plug_in-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: plug-in\nVersion: 1.0\n")
    lines = []
    for group, entries in entry_points.items():
        lines += [f"[{group}]", *(f"{name} = {target}" for name, target in entries.items())]
    (info / "entry_points.txt").write_text("\n".join(lines))


@contextmanager
def installed(folder, modules=None, entry_points=None):
    """This process with a plug-in on its path: by default, the guide's."""
    modules = modules or {"trumps": MODULE}
    install(folder, modules, entry_points or PROJECT["entry-points"])
    sys.path.insert(0, str(folder))
    lookup._plug_ins.cache_clear()
    try:
        yield folder
    finally:
        sys.path.remove(str(folder))
        for name in modules:
            sys.modules.pop(name, None)
        lookup._plug_ins.cache_clear()
