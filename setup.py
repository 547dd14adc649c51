"""Compiles the hot modules with mypyc. If any part of that fails, all are installed as Python."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

SOURCE = Path("src/dozen")
HOT = ["engine/", "rulebook/", "bots/", "catalogue/", "gamefile/", "rl/episodes.py", "rl/tables.py"]
# Among those, the modules that run once a game or less, or whose classes must stay ordinary Python.
COLD = [
    "bots/batches.py",
    "bots/catalogue.py",
    "bots/coach/",
    "bots/learned/",
    "bots/names.py",
    "bots/smart/catalogue.py",
    "catalogue/*/lengths.py",
    "catalogue/*/pad.py",
    "catalogue/*/reasons.py",
    "engine/arrays.py",
    "engine/errors.py",
    "engine/faces/",
    "engine/game.py",
    "engine/look.py",
    "engine/notation.py",
    "engine/options.py",
    "engine/parts/loops.py",
    "engine/records/record.py",
    "engine/replay.py",
    "engine/text/plain_view.py",
    "engine/text/shapes.py",
    "engine/text/prose.py",
    "engine/words/",
    "rulebook/families/tricks/house.py",
    "gamefile/",
    "rulebook/lengths.py",
    "rulebook/python_files.py",
    "rulebook/lessons/",
    "rulebook/pad/",
    "rulebook/pages/",
]
HOT_AMONG_COLD = [
    f"gamefile/eights/{name}.py"
    for name in ("endings", "offers", "parts", "policy", "powers", "rules", "threats")
]
# The modules of small functions that every move calls, and some of mypyc's own.
INLINED = [
    "bag",
    "bits",
    "cards",
    "chance",
    "choices",
    "contracts",
    "encoder",
    "row",
    "table",
    "zones",
]
INLINED_RUNTIME = [
    "CPyByteArray_SetItem",
    "CPyList_GetItem",
    "CPyList_GetItemInt64",
    "CPyList_GetItemInt64Borrow",
    "CPyTagged_BitLength",
]


def modules(places):
    """The modules at these files and folders. One that has moved must not change the build."""
    found = set()
    for name in places:
        if not (matches := list(SOURCE.glob(name.rstrip("/")))):
            sys.exit(f"setup.py lists {SOURCE / name}, which does not exist.")
        for place in matches:
            found.update(place.rglob("*.py") if place.is_dir() else [place])
    return {str(path) for path in found if path.name != "__init__.py"}


def can_compile():
    """Finding out now saves translating the whole engine to C for nothing."""
    from distutils import ccompiler, sysconfig  # the copy that setuptools has put in place

    # On a Mac without the developer tools, `cc` opens a window that offers them.
    if sys.platform == "darwin" and subprocess.run(["xcode-select", "-p"]).returncode:
        return False
    compiler = ccompiler.new_compiler()
    sysconfig.customize_compiler(compiler)
    with tempfile.TemporaryDirectory() as folder:
        (probe := Path(folder, "probe.c")).write_text("#include <Python.h>\n")
        try:
            compiler.compile([str(probe)], folder, include_dirs=[sysconfig.get_python_inc()])
        except (BaseError, CCompilerError):
            return False
    return True


def suggest_inlining(file):
    """mypyc's error handling makes the smallest function look too large to inline unasked."""
    source = file.read_text(encoding="utf-8")
    names = re.findall(rf"\b(CPyDef_(?:\w+___)?(?:{'|'.join(INLINED)})___\w+)\(.*\{{\n", source)
    if names:
        hints = [f"extern inline __typeof__({name}) {name};\n" for name in names + INLINED_RUNTIME]
        file.write_text(source + "".join(hints), encoding="utf-8")


class AllOrNothing(build_ext):
    """Each module's binary is a shim that imports one big library, and is useless without it."""

    def run(self):
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            print(f"Compiling failed, so Dozen is installed as Python: {error}")
            self.extensions = []
        wanted = {Path(self.get_ext_fullpath(each.name)) for each in self.extensions}
        for path in Path(self.build_lib).rglob("*"):  # which may hold an earlier build
            if path.suffix in (".so", ".pyd") and path not in wanted:
                path.unlink()


class WithExamples(build_py):
    """The invention form starts from the example game files, so an installed Dozen has them too."""

    def run(self):
        super().run()
        folder = Path(self.build_lib, "dozen/gamefile/example_files")
        for file in Path("examples").glob("*.toml"):
            self.mkpath(str(folder))
            self.copy_file(str(file), str(folder))


def extensions():
    # An editable install stays interpreted, so that no stale binary shadows an edit.
    building = {"bdist_wheel", "build_ext"} & set(sys.argv)
    if not building or os.environ.get("DOZEN_COMPILE") == "0":
        return []
    if not can_compile():
        print("There is no C compiler with Python's headers, so Dozen is installed as Python.")
        return []
    from mypyc.build import mypycify

    paths = sorted(modules(HOT) - modules(COLD) | modules(HOT_AMONG_COLD))
    # Only these modules are checked here: the build has none of the other dependencies.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    flags.append("--no-site-packages")
    # Level 3 runs a few percent faster, and takes more than half as long again to compile.
    found = mypycify(flags + paths, opt_level="2", debug_level="0", group_name="dozen.native")
    for extension in found:
        if sys.platform == "linux":
            # Lets the compiler inline across the group's functions.
            extension.extra_compile_args = [
                *extension.extra_compile_args,
                "-fno-semantic-interposition",
                "--param=max-inline-insns-single=120",
            ]
            for file in extension.sources:
                suggest_inlining(Path(file))
    return found


if __name__ == "__main__":
    setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing, "build_py": WithExamples})
