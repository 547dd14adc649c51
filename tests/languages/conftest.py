import pytest
from host.conftest import house  # noqa: F401
from server.conftest import rig  # noqa: F401

from dozen.locale import shelf


@pytest.fixture
def own_shelf(tmp_path, monkeypatch):
    """An empty folder in place of Dozen's languages."""
    monkeypatch.setattr(shelf, "FOLDER", tmp_path / "locale")
    monkeypatch.setattr(shelf, "_games_folders", [])
    shelf.forget()
    yield shelf.FOLDER
    monkeypatch.undo()
    shelf.forget()
