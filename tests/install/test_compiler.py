"""The compiled build is all or nothing. A stand-in compiler builds a tiny stand-in engine."""

import os
import runpy
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

SETUP = Path(__file__).parents[2] / "setup.py"
COMPILER = """#!/bin/sh
case "$*" in *"$FAIL_ON"*) echo "out of memory" >&2; exit 1;; esac
while [ "$1" != -o ]; do shift; done
touch "$2"
"""


@pytest.fixture
def build(tmp_path):
    """Make a wheel with a compiler that fails on some file, and return the binaries in it."""
    lists = runpy.run_path(str(SETUP))
    hot = [f"{name}hot.py" if name.endswith("/") else name for name in lists["HOT"]]
    for name in (*lists["COLD"], *lists["HOT_AMONG_COLD"], *hot):
        name = name.replace("*", "game")
        path = tmp_path / "src/dozen" / (name if name.endswith(".py") else f"{name}/cold.py")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("ONE = 1\n")
    for folder in (tmp_path / "src").glob("*/**/"):
        (folder / "__init__.py").touch()
    shutil.copy(SETUP, tmp_path)
    shutil.copytree(SETUP.with_name("examples"), tmp_path / "examples")
    (tmp_path / "pyproject.toml").write_text('[project]\nname = "dozen-cards"\nversion = "1"\n')
    (compiler := tmp_path / "cc").write_text(COMPILER)
    compiler.chmod(0o755)

    def build(fail_on):
        env = {"CC": str(compiler), "LDSHARED": str(compiler), "FAIL_ON": fail_on}
        env = os.environ | env | {"DOZEN_COMPILE": "1", "PYTHONPATH": ""}
        command = [sys.executable, "setup.py", "bdist_wheel"]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        with zipfile.ZipFile(wheel := next(tmp_path.glob("dist/*.whl"))) as archive:
            names = archive.namelist()
        wheel.unlink()
        assert {"dozen/engine/hot.py", "dozen/gamefile/example_files/whist.toml"} <= set(names)
        return {name.partition(".")[0] for name in names if name.endswith(".so")}

    return build


@pytest.mark.slow
@pytest.mark.parametrize("fail_on", ["__native_", "rulebook/hot.c"])
def test_one_failure_leaves_no_binary(build, fail_on):
    assert build(fail_on) == set()


@pytest.mark.slow
def test_a_whole_build_is_kept_but_no_binary_of_an_earlier_one(build, tmp_path):
    assert {"dozen/native__mypyc", "dozen/engine/hot", "dozen/bots/hot"} <= build("nothing at all")
    (tmp_path / "src/dozen/bots/hot.py").unlink()
    assert "dozen/bots/hot" not in build("nothing at all")
    (tmp_path / "src/dozen/bots/hot.py").write_text("TWO = 2\n")
    assert build("__native_") == set()


def test_with_no_compiler_nothing_is_translated(build, tmp_path):
    assert build(".c") == set()
    assert not list(tmp_path.rglob("*.c"))
