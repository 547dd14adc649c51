"""`run.py` in a tiny clone, with a stand-in for pip that notes what it is asked."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

ROOT = Path(__file__).parents[2]
PIP = """
import sys, time, zipfile
from pathlib import Path

words = [word for word in sys.argv[1:] if word != "--disable-pip-version-check"]
with open("asked", "a") as asked:
    print(*words, file=asked)
if Path("offline").exists():
    sys.exit("No route to the index")
while Path("hold").exists() and "--editable" not in words:
    time.sleep(0.02)
if words[0] == "list":
    print("WARNING: a remark\\nfastapi==1.0")
if words[0] == "wheel":
    with zipfile.ZipFile(Path(words[-1], "dozen.whl"), "w") as wheel:
        if not Path("no-compiler").exists():
            wheel.writestr("dozen/engine/fast.so", "")
"""
DOZEN = """
import os, sys
from pathlib import Path

here = Path(__file__).parent
while True:
    pending = os.path.exists(os.environ.get("DOZEN_LAB_PENDING", ""))
    print((here / "page.css").read_text(), (here / "engine/fast.so").exists(), pending, flush=True)
    if not sys.stdin.readline():
        break
"""


class Clone:
    def __init__(self, root):
        self.root = root
        self.command = [sys.executable, "run.py"]
        self.settings = {"cwd": root, "text": True}
        self.settings["env"] = os.environ | {"PYTHONPATH": "", "DOZEN_COMPILE": "1"}

    def write(self, name, text=""):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def run(self, *words):
        settings = self.settings | {"input": "", "capture_output": True}
        return subprocess.run([*self.command, *words], **settings)

    def serve(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 1}
        return subprocess.Popen(self.command, **self.settings, **pipes)

    def asked(self, verb):
        lines = (self.root / "asked").read_text().splitlines()
        return [line for line in lines if line.startswith(verb)]


@pytest.fixture
def clone(tmp_path):
    clone = Clone(tmp_path)
    for name in ("run.py", "setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    for module in (ROOT / "launcher").glob("*.py"):
        clone.write(
            f"launcher/{module.name}", module.read_text().replace("SECONDS = 5", "SECONDS = 0")
        )
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / ".venv"], check=True)
    clone.write(next(tmp_path.glob(".venv/lib/*/site-packages")) / "pip/__main__.py", PIP)
    clone.write("src/dozen/__main__.py", DOZEN)
    clone.write("src/dozen/page.css", "green")
    clone.write("src/dozen/engine/fast.py")
    return clone


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_dozen_starts_first_and_keeps_its_own_files_while_the_rest_arrives(clone):
    clone.write("hold")
    with clone.serve() as server:
        assert server.stdout.readline() == "green False True\n"
        (behind,) = psutil.Process(server.pid).children()
        (clone.root / "hold").unlink()
        until(lambda: is_gone(behind))
        clone.write("src/dozen/page.css", "red")
        assert clone.run().stdout == "red True False\n"
        assert server.communicate("\n")[0] == "green False False\n"
    base, lab = clone.asked("install")
    assert "scipy" not in base and "scipy" in lab
    assert lab.endswith(" fastapi==1.0") and "remark" not in lab
    assert len(clone.asked("wheel")) == 1


def test_the_work_behind_ends_with_dozen_and_is_taken_up_again(clone):
    clone.write("hold")
    with clone.serve() as server:
        server.stdout.readline()
        until(lambda: clone.asked("list"))
        behind = psutil.Process(server.pid).children(recursive=True)
        server.kill()
    until(lambda: all(map(is_gone, behind)))
    (clone.root / "hold").unlink()
    assert clone.run("simulate").stdout == "green False False\n"
    assert "scipy" in clone.asked("install")[-1]


def test_only_a_change_to_the_engine_compiles_again(clone):
    for name, builds in (
        ("page.css", 1),
        ("server/app.py", 1),
        ("engine/a.md", 1),
        ("bots/a.py", 2),
    ):
        clone.write(f"src/dozen/{name}", "blue")
        assert clone.run("--install", "dev").returncode == 0
        assert len(clone.asked("wheel")) == builds
    _, dev = clone.asked("install")
    assert "dask" in dev and "scipy" in dev and "dozen-cards" not in dev


def test_a_build_that_failed_is_tried_again_only_when_asked(clone):
    clone.write("no-compiler")
    assert "was not compiled" in clone.run("--install", "lab").stderr
    (clone.root / "no-compiler").unlink()
    with clone.serve() as server:
        assert server.stdout.readline() == "green False False\n"
        assert not psutil.Process(server.pid).children()
    clone.run("--install", "lab")
    assert clone.run().stdout == "green True False\n"


def test_a_failed_install_gives_its_cause_and_is_not_counted_as_done(clone):
    clone.write("offline")
    failed = clone.run("games")
    assert failed.returncode == 1
    assert "No route" in failed.stderr and "Traceback" not in failed.stderr
    (clone.root / "offline").unlink()
    assert clone.run("games").returncode == 0
    assert len(clone.asked("install")) == 2
