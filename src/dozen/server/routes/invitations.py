"""Links and QR codes that friends can use, and sharing the server with them."""

import asyncio
import secrets

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from dozen.api.callers import Caller
from dozen.api.routing import parsed_object
from dozen.engine.words import say, translated
from dozen.host.errors import BadField, NotAllowed
from dozen.server.guard import who_asks
from dozen.server.network import require_public
from dozen.server.settings import pasted_origin
from dozen.server.tunnel.cloudflared import State

router = APIRouter(prefix="/api", tags=["Invitations"])

_KEY_COOKIE = "dozen-host-{}"  # by port, since cookies are not
_LONGEST_PASTE = 2000
_EXAMPLE = {"application/json": {"example": {"url": "https://cards.example"}}}
_NOT_THE_HOST = say(
    "Only the host can enter the address, on its own machine, and only the browser that entered it "
    "can change it. One given by --public-url stays."
)


class Invitation(BaseModel):
    link: str | None
    qr: str | None
    advice: str
    can_share: bool
    can_publish: bool
    public_url: str | None
    tunnel: State | None
    tunnel_problem: str | None
    seat_link: str | None
    seat_qr: str | None


@router.get("/tables/{id}/invitation")
async def invitation(
    id: str, request: Request, beside_screen: bool = False, family: bool = False
) -> Invitation:
    """The table's link at an address that a friend can reach, and with a token your seat's.

    `link` and its `qr` image are null if there is no such address, and `advice` says who can
    open it. With a token, `seat_link` and `seat_qr` open your own seat on another device.
    `can_share` says whether to offer sharing on the local network. `public_url` is the public
    address or null, and `can_publish` says whether this browser may set it. If it may, `tunnel`
    is `missing`, `off`, `starting` or `on`, and `tunnel_problem` says why the latest one failed.

    `beside_screen` ends the link in `#hand`, and `family` turns on family names for whoever
    opens it.
    """
    network, who = request.app.state.network, who_asks(request)
    caller = Caller(request.app.state.lobby, who.address, who.language)
    visit = await caller.visit(id, who.token)
    asked_at = str(request.base_url).rstrip("/")
    own, url = await visit.own_token(), network.friends_url(asked_at)
    can_share = network.can_share and caller.address is None
    wishes = "&".join(["hand"] * beside_screen + ["family"] * family)
    link = url and f"{url}/t/{visit.link}#{wishes}".removesuffix("#")
    seat_link = own and f"{url or asked_at}/t/{visit.room.table.id}#token={own}"
    if network.public_url:
        advice = say("Anyone with this link can take a seat, or watch.")
    elif url:
        advice = say("Friends on the same network, such as your Wi-Fi, can open this link.")
    elif can_share:
        advice = say(
            "Only this computer can reach the table. Share it on this network to get a link."
        )
    else:
        advice = say(
            "This server knows no address that a friend can reach. Its host can start it on a "
            "network with --host 0.0.0.0, or behind a proxy with --public-url."
        )
    tunnel = request.app.state.tunnel if _can_publish(request) else None
    # Pictures are drawn last, since a tunnel may open or close meanwhile.
    return Invitation(
        link=link,
        advice=translated(advice, caller.language),
        can_share=can_share,
        can_publish=tunnel is not None,
        tunnel=tunnel and tunnel.state,
        tunnel_problem=translated(tunnel and tunnel.problem, caller.language),
        public_url=network.public_url,
        seat_link=seat_link,
        qr=await _qr(link),
        seat_qr=await _qr(url and seat_link),
    )


@router.post("/share")
async def share(request: Request) -> dict[str, str]:
    """Listen on the local network too, until the server stops. Only from the host's machine.

    The answer has `url`.
    """
    network = request.app.state.network
    # A proxy's requests come from this machine, and need not say so.
    if who_asks(request).address is not None or network.public_url:
        raise NotAllowed(say("Only the host can share the server, from its own machine."))
    return {"url": await network.share()}


@router.post("/public-url", openapi_extra={"requestBody": {"content": _EXAMPLE}})
async def publish(request: Request, response: Response) -> dict[str, str | None]:
    """Take `{"url": …}` as the address that friends use, until the server stops. Only the host.

    A null `url` clears it, and any call closes a tunnel that Dozen started. It is refused if the
    server has `--public-url`. The answer sets a cookie that any later change needs, since a bare
    tunnel makes every visitor seem local.
    """
    network = request.app.state.network
    _admit_host(request, response)
    match parsed_object(request.scope["dozen.body"]):
        case {"url": None}:
            url = None
        case {"url": str(text)} if len(text) <= _LONGEST_PASTE:
            url = pasted_origin(text)
        case _:
            raise BadField(f"Send `url`: up to {_LONGEST_PASTE:,} characters, or null.")
    require_public(url)
    await request.app.state.tunnel.stop()
    network.publish(url)
    return {"url": network.public_url}


@router.post("/tunnel")
async def start_tunnel(request: Request, response: Response) -> dict[str, State]:
    """Start `cloudflared`, whose address the invitation will then have. Only the host.

    It answers at once. The tunnel has 45 seconds to connect, and ends with the server.
    """
    _admit_host(request, response)
    request.app.state.tunnel.start()
    return {"tunnel": request.app.state.tunnel.state}


def _admit_host(request: Request, response: Response) -> None:
    if not _can_publish(request):
        raise NotAllowed(_NOT_THE_HOST)
    network = request.app.state.network
    name = _KEY_COOKIE.format(network.port)
    response.set_cookie(name, network.key, path="/api", httponly=True, samesite="strict")


def _can_publish(request: Request) -> bool:
    """Once a tunnel is open, its visitors may seem to be on this machine. They lack the key."""
    network = request.app.state.network
    if who_asks(request).address is not None or network.is_public_url_fixed:
        return False
    key = request.cookies.get(_KEY_COOKIE.format(network.port), "")
    return network.public_url is None or secrets.compare_digest(key.encode(), network.key.encode())


async def _qr(link: str | None) -> str | None:
    if link is None:
        return None
    code = await asyncio.to_thread(segno.make_qr, link)
    return code.svg_data_uri(scale=6, border=3, dark="#000", light="#fff")
