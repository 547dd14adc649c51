"""The example game files. They are kept in a clone's `examples/`, and every build takes a copy."""

from pathlib import Path

PACKAGED = Path(__file__).with_name("example_files")


def example_files() -> list[Path]:
    folder = PACKAGED if PACKAGED.is_dir() else Path(__file__).parents[3] / "examples"
    return sorted(folder.glob("*.toml"))
