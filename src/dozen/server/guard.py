"""What every request passes before it reaches a route, and the headers on every answer."""

from ipaddress import ip_network

from fastapi.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dozen.api.dispatch import Api, Who
from dozen.api.operation import BODY_BYTES
from dozen.api.refusals import UnknownHost
from dozen.engine.errors import DozenError
from dozen.host.errors import NotAllowed
from dozen.server.bodies import Bodies
from dozen.server.network import Network, is_loopback, name_in
from dozen.server.refusals import lang_of, turn_away

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
_PROXY_HEADERS = (
    *(b"forwarded", b"via", b"x-real-ip"),
    *(b"x-forwarded-for", b"x-forwarded-host", b"x-forwarded-proto"),
)
_UNKNOWN_NAME = (
    "Dozen does not know this address yet. Its host can enter it under 'Friends in another town' "
    "in an invitation, or start Dozen with --public-url."
)


def who_asks(connection: HTTPConnection) -> Who:
    """Its address is None if it is on this machine, and came by no proxy or borrowed name."""
    who: Who = connection.scope["dozen.who"]
    return who


class Guard:
    def __init__(self, app: ASGIApp, network: Network, api: Api) -> None:
        self._app, self._network, self._api = app, network, api
        self._bodies = Bodies()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        is_api = scope["path"].startswith("/api/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = message["headers"] = [*message.get("headers", ()), *_HEADERS]
                if is_api or b"cache-control" not in dict(given):
                    given.append((b"cache-control", b"no-store" if is_api else b"no-cache"))
            await send(message)

        try:
            headers = dict(scope["headers"])
            who = Who(self._address(scope, headers), _token(headers), lang=lang_of(scope))
            route = None
            scope["dozen.who"] = self._api.admit(who) if is_api else who
            if is_api and scope["type"] == "http":
                route = scope["dozen.route"] = self._api.router.find(scope["method"], scope["path"])
            if scope.get("method") == "POST":
                length = int(headers.get(b"content-length", 0))
                most = route.operation.most_bytes if route else BODY_BYTES
                await self._bodies.read(scope, length, most, receive)
        except DozenError as error:
            await turn_away(scope, receive, send_with_headers, error)
        else:
            await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
        finally:
            self._bodies.release(scope)

    def _address(self, scope: Scope, headers: dict[bytes, bytes]) -> str | None:
        host = headers.get(b"host", b"").decode("latin-1")
        if not self._network.answers_to(host):
            raise UnknownHost(_UNKNOWN_NAME)
        origin = headers.get(b"origin")
        if origin is not None and not self._network.is_own_origin(origin.decode("latin-1"), host):
            raise NotAllowed("Pages from other sites may not use this server.", code="other_site")
        address = scope["client"][0] if scope.get("client") else ""
        # `--public-url` means that there is a proxy, which need not give itself away.
        is_direct = (
            headers.keys().isdisjoint(_PROXY_HEADERS) and not self._network.is_public_url_fixed
        )
        is_local = is_direct and is_loopback(address) and is_loopback(name_in(host))
        return None if is_local else _household(address)


def _token(headers: dict[bytes, bytes]) -> str | None:
    scheme, _, token = headers.get(b"authorization", b"").decode("latin-1").partition(" ")
    # Another scheme is not meant for us: it may be a proxy's password.
    return token.strip() if scheme.casefold() == "bearer" else None


def _household(address: str) -> str:
    """One home has a single IPv4 address, but a whole network of IPv6 ones."""
    if ":" not in address or "." in address:
        return address
    try:
        return str(ip_network((address, 64), strict=False))
    except ValueError:
        return address
