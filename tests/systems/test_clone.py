"""What a clone needs on every system, and what a wheel must carry."""

import runpy
import tomllib
from pathlib import Path

from dozen.gamefile.examples import example_files
from launcher.builds import HOT

ROOT = Path(__file__).parents[2]


def test_the_dozen_in_use_has_the_clones_examples():
    kept = sorted((ROOT / "examples").glob("*.toml"))
    assert kept
    assert [file.read_bytes() for file in example_files()] == [file.read_bytes() for file in kept]


def test_a_wheel_would_hold_every_file():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
    patterns = ["*.py", "*.pyc", ".*", *settings["package-data"]["*"]]
    files = [path for path in (ROOT / "src/dozen").rglob("*") if path.is_file()]
    assert [path for path in files if not any(map(path.match, patterns))] == []


def test_the_launcher_watches_all_that_is_compiled():
    places = runpy.run_path(str(ROOT / "setup.py"))["HOT"]
    assert {f"dozen/{place}" for place in places} == set(HOT)
