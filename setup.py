"""Compiles the hot modules with mypyc. Without a C compiler they are installed as they are."""

import os
import sys
from pathlib import Path

from setuptools import setup

HOT_PACKAGES = ["engine", "rulebook", "bots"]
# Modules that run once a game or less, or whose classes must stay ordinary Python.
# Of the game files' modules, only the rules are hot.
COLD = {
    "__init__",
    "catalogue",
    "coach",
    "errors",
    "game",
    "lengths",
    "notation",
    "options",
    "pages",
    "printing",
    "record",
    "replaying",
}


def extensions():
    # An editable install stays interpreted, so that no stale binary shadows an edit.
    building = {"bdist_wheel", "build_ext"} & set(sys.argv)
    if not building or os.environ.get("DOZEN_COMPILE") == "0":
        return []
    from mypyc.build import mypycify

    paths = [
        str(path)
        for package in HOT_PACKAGES
        for path in sorted(Path("src/dozen", package).rglob("*.py"))
        if path.stem not in COLD and (path.parent.name != "homemade" or path.stem == "rules")
    ]
    # Only these modules are checked here: the build has none of the other dependencies.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    # Level 3 runs a few percent faster, and takes more than half as long again to compile.
    found = mypycify(flags + paths, opt_level="2", debug_level="0", group_name="dozen.native")
    for extension in found:
        extension.optional = True
        if sys.platform == "linux":
            # Lets the compiler inline across the group's functions.
            extension.extra_compile_args = [
                *extension.extra_compile_args,
                "-fno-semantic-interposition",
            ]
    return found


setup(ext_modules=extensions())
