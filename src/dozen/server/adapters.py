"""Which of this machine's network adapters a phone in the same home can reach."""

import socket
from ipaddress import IPv4Address

import psutil

# Linux and macOS name an adapter for its kind. Windows may call any of them "Ethernet 2".
_VIRTUAL_NAMES = (
    *("docker", "podman", "cni", "lx", "br-", "bridge", "veth", "virbr"),
    *("vmnet", "vmware", "vnic", "vbox", "virtualbox"),
    *(
        "tun",
        "utun",
        "tap",
        "ppp",
        "ipsec",
        "wg",
        "wireguard",
        "tailscale",
        "zt",
        "zerotier",
        "feth",
    ),
)
# The host's side of VMware, VirtualBox and Hyper-V; OpenVPN on Windows; no hardware at all.
_VIRTUAL_HARDWARE = ("00:50:56:c0", "0a:00:27", "00:15:5d", "00:ff", "00:00:00")


def lan_address() -> str | None:
    """This machine's likeliest address on a home network."""
    is_up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        hardware = next((each.address for each in entries if each.family == psutil.AF_LINK), "")
        for found in (each.address for each in entries if each.family == socket.AF_INET):
            if name in is_up and _is_on_lan(IPv4Address(found)):
                doubts = _doubts(name.casefold(), hardware.casefold().replace("-", ":"), found)
                ranked.append((doubts, not found.startswith("192.168."), found))
    return min(ranked)[-1] if ranked else None


def _doubts(name: str, hardware: str, address: str) -> int:
    is_virtual = not hardware or hardware.startswith(_VIRTUAL_HARDWARE)  # a VPN has no hardware
    is_router = address.endswith(".1")  # as this machine is, to its own virtual machines
    return 2 * is_virtual + name.startswith(_VIRTUAL_NAMES) + is_router


def _is_on_lan(address: IPv4Address) -> bool:
    return address.is_private and not address.is_loopback and not address.is_link_local
