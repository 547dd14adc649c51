"""The import contracts of `make lint` can fail."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_a_cycle_between_sub_packages_is_refused(tmp_path):
    shutil.copytree(ROOT / "src/dozen", tmp_path / "dozen", ignore=shutil.ignore_patterns("*.js"))
    (tmp_path / "dozen/lab/stats/planted.py").write_text("import dozen.lab.run.pool\n")
    code = "from importlinter.cli import lint_imports_command as lint; lint()"
    done = subprocess.run(
        [sys.executable, "-c", code, "--config", ROOT / "pyproject.toml", "--no-cache"],
        cwd=tmp_path,
        env=os.environ
        | {"PYTHONUTF8": "1", "PYTHONPATH": os.pathsep.join(map(str, [tmp_path, ROOT]))},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 1
    assert ".stats -> .run" in done.stdout
