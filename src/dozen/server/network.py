"""The server's addresses: which names it answers to, and where a friend can find it."""

import errno
import secrets
import socket
from collections.abc import Awaitable, Callable
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from dozen.engine.errors import DozenError, quote
from dozen.engine.words import say
from dozen.host.errors import Conflict
from dozen.server.adapters import lan_address
from dozen.server.settings import ServerSettings

USUAL_PORTS = range(8000, 10_000)  # Hyper-V reserves them by the hundred

# No stranger can own one of these names, and so point it at this machine from a web page.
_PRIVATE_ENDINGS = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal")


class Network:
    def __init__(self, settings: ServerSettings) -> None:
        self.host = settings.host
        self.port = settings.port
        self.public_url = settings.public_url
        self.shared_url: str | None = None
        self.listen: Callable[[socket.socket], Awaitable[None]] | None = None
        """Serves on one more socket. Whoever runs the app sets it, and the true `port`."""
        self.is_public_url_fixed = settings.public_url is not None
        self.key = secrets.token_urlsafe()
        """Given to the browser that enters the public address, which needs it to change that."""
        self._names = {self.host.casefold(), urlsplit(self.public_url or "").hostname}

    @property
    def can_share(self) -> bool:
        return self.listen is not None and is_loopback(self.host) and self.friends_url() is None

    @property
    def own_url(self) -> str:
        """Where a browser on this machine finds the server."""
        address = _address(self.host)
        is_any = address is not None and address.is_unspecified
        return self._url("localhost" if is_any else self.host)

    def answers_to(self, host_header: str) -> bool:
        name = name_in(host_header)
        is_private = "." not in name or name.endswith(_PRIVATE_ENDINGS)
        return is_private or name in self._names or _address(name) is not None

    def is_own_origin(self, origin: str, host_header: str) -> bool:
        return origin in (self.public_url, f"http://{host_header}", f"https://{host_header}")

    def friends_url(self, asked_at: str | None = None) -> str | None:
        """An address that others can reach. `asked_at` is the one that a request came to."""
        if self.public_url or self.shared_url:
            return self.public_url or self.shared_url
        address = _address(self.host)
        is_any = address is not None and address.is_unspecified
        if is_loopback(self.host):
            return None
        if asked_at and _names_one_machine(urlsplit(asked_at).hostname or ""):
            return asked_at
        host = lan_address() if is_any else self.host
        return None if host is None else self._url(host)

    def publish(self, url: str | None) -> None:
        """Put a tunnel's address in invitations, and answer to its name. None takes it back."""
        self.public_url, self._names = url, {self.host.casefold(), urlsplit(url or "").hostname}

    async def share(self) -> str:
        if (known := self.friends_url()) is not None:
            return known
        address = lan_address()
        if address is None or self.listen is None or not self.can_share:
            raise Conflict(
                say("This machine is not on a network. Join one, and try again."), code="no_network"
            )
        try:
            listener = bind(address, self.port)
        except DozenError as error:
            raise Conflict(str(error), code="cannot_listen") from None
        self.shared_url = self._url(address)
        await self.listen(listener)
        return self.shared_url

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def bind(host: str, port: int | None) -> socket.socket:
    """A listening socket. With no `port`, it has the first of the usual ones that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for number in USUAL_PORTS if port is None else [port]:
        try:
            listener = socket.create_server((host, number), family=family)
        except (OSError, TypeError) as error:  # a TypeError is a name that can't be encoded
            code = getattr(error, "errno", None)
            if code == errno.EACCES and port is not None:
                reason = "needs privileges, or the system has reserved it"
                raise DozenError(f"Port {port} {reason}. Try another --port.") from None
            if code not in (errno.EADDRINUSE, errno.EACCES):
                raise DozenError(f"{quote(host)} is not an address of this machine.") from None
        else:
            # Connections inherit it. Without uvloop nothing else sets it, and answers lag 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    busy = f"Port {port} is" if port else f"Ports {USUAL_PORTS[0]} to {USUAL_PORTS[-1]} are"
    raise DozenError(f"{busy} in use, perhaps by another Dozen. Try another --port.")


def require_public(url: str | None) -> None:
    if url is not None and not _names_one_machine(urlsplit(url).hostname or ""):
        raise DozenError(say("That address works only on this computer. Enter the tunnel's own."))


def name_in(host_header: str) -> str:
    """A `Host` header without its port."""
    host = host_header.casefold()
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    return name.removesuffix(".")


@lru_cache(maxsize=1024)
def is_loopback(name: str) -> bool:
    address = _address(name)
    return name.rpartition(".")[2] == "localhost" or (address is not None and address.is_loopback)


def _names_one_machine(name: str) -> bool:
    """Whether a name means the same machine wherever it is used."""
    address = _address(name)
    return not is_loopback(name) and not (address is not None and address.is_unspecified)


@lru_cache(maxsize=1024)
def _address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None
