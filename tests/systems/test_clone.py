"""What a clone needs on every system, and what a wheel must carry."""

import runpy
import tomllib
from pathlib import Path

import pytest

from launcher.builds import HOT

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("file", sorted((ROOT / "examples").glob("*.toml")), ids=lambda f: f.name)
def test_an_example_is_a_true_copy_since_git_makes_no_links_on_windows(file):
    assert not file.is_symlink()
    packaged = ROOT / "src/dozen/gamefile/examples" / file.name
    assert not packaged.exists() or file.read_bytes() == packaged.read_bytes()


def test_a_wheel_would_hold_every_file():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
    patterns = ["*.py", "*.pyc", ".*", *settings["package-data"]["*"]]
    files = [path for path in (ROOT / "src/dozen").rglob("*") if path.is_file()]
    assert [path for path in files if not any(map(path.match, patterns))] == []


def test_the_launcher_watches_all_that_is_compiled():
    places = runpy.run_path(str(ROOT / "setup.py"))["HOT"]
    assert {f"dozen/{place}" for place in places} == set(HOT)
