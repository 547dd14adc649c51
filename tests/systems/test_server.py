"""The server where Windows and macOS differ. Each difference is imitated."""

import errno
import socket
from types import SimpleNamespace

import psutil
import pytest

from dozen import DozenError
from dozen.server import adapters, network
from dozen.server.db.connection import database_url, open_database

VIRTUAL = [
    ("VMware Network Adapter VMnet8", "00-50-56-C0-00-08", "192.168.17.1"),
    ("VirtualBox Host-Only Network", "0A-00-27-00-00-12", "192.168.56.1"),
    ("Ethernet 2", "0A-00-27-00-00-05", "192.168.56.10"),
    ("vEthernet (WSL)", "00-15-5D-01-02-03", "172.20.16.1"),
    ("Local Area Connection* 10", "3E-22-FB-01-02-03", "192.168.137.1"),
    ("Local Area Connection", "00-FF-21-01-02-03", "10.8.0.6"),
    ("office", None, "192.168.2.2"),  # WireGuard, named by its user
    ("wg0", None, "10.0.0.2"),
    ("utun3", None, "10.0.0.3"),
    ("bridge100", "3e:22:fb:01:02:64", "192.168.64.1"),
    ("vnic0", "00:1c:42:00:00:08", "10.211.55.2"),
    ("docker0", "02:42:ac:01:02:03", "172.17.0.1"),
]
REAL = [
    ("Wi-Fi", "3C-22-FB-01-02-03", "192.168.178.23"),
    ("en0", "3c:22:fb:01:02:03", "172.30.1.7"),
    ("Ethernet 3", "00-0C-29-01-02-03", "10.9.0.7"),  # Dozen is itself in a virtual machine
]


@pytest.fixture
def plug_in(monkeypatch):
    def plug_in(*cards, down=()):
        addresses = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            + [SimpleNamespace(family=psutil.AF_LINK, address=hardware)] * bool(hardware)
            for name, hardware, address in cards
        }
        stats = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)

    return plug_in


@pytest.mark.parametrize("real", REAL, ids=lambda card: card[0])
def test_the_home_network_is_preferred_to_virtual_ones(plug_in, real):
    plug_in(*VIRTUAL, real)
    assert adapters.lan_address() == real[-1]


def test_a_hyper_v_switch_on_real_hardware_is_the_home_network(plug_in):
    plug_in(*VIRTUAL[:4], VIRTUAL[6], ("vEthernet (External)", "3C-22-FB-01-02-03", "10.0.0.7"))
    assert adapters.lan_address() == "10.0.0.7"


def test_loopback_and_an_unplugged_adapter_are_no_network(plug_in):
    plug_in(("lo", None, "127.0.0.1"), REAL[0], down=["Wi-Fi"])
    assert adapters.lan_address() is None


def test_ports_that_hyper_v_has_reserved_are_passed_over(monkeypatch):
    create_server, tried = socket.create_server, []

    def create(address, family):
        tried.append(address[1])
        if address[1] < 8281:
            raise PermissionError(errno.EACCES, "forbidden by its access permissions")
        return create_server(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "create_server", create)
    with network.bind("127.0.0.1", None):
        assert tried[-1] == 8281
    with pytest.raises(DozenError, match="reserved"):
        network.bind("127.0.0.1", 8000)


def test_a_commit_reaches_the_disk_itself_on_a_mac(tmp_path):
    engine = open_database(database_url(f"sqlite:///{tmp_path / 'dozen.db'}"))
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    engine.dispose()
