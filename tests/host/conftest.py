import pytest
from host.house import House
from server.conftest import rig  # noqa: F401


@pytest.fixture
def house():
    made = House()
    yield made
    made.close()
