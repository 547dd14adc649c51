"""What a host decides when starting a server."""

import re
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from dozen.engine.errors import DozenError, quote
from dozen.engine.game import Game
from dozen.engine.words import say

_LONGEST_NAME = 253
_HOST = r"(?:[\w-]+(?:\.[\w-]+)+|\[[0-9a-f:]+\]|localhost)(?::\d+)?"
_LINK = re.compile(rf"https?://({_HOST})(?![\w:@-]|\.\w)", re.IGNORECASE)
_NAME = re.compile(rf"({_HOST})(?:/\S*)?", re.IGNORECASE)


@dataclass(frozen=True)
class ServerSettings:
    host: str = "127.0.0.1"
    port: int | None = None
    """None is the first free port from 8000 up, and 0 is any."""
    public_url: str | None = None
    db: str | None = None
    """A SQLAlchemy URL. None is a SQLite file in the user's data folder."""
    games: tuple[Game, ...] = ()
    """Those on offer. With none named, all are."""
    keep_days: int | None = None
    """A table that has not changed for so long is deleted. With None, none ever is."""
    metrics: str | None = None
    """Where Prometheus finds its figures: a port of this machine, or `HOST:PORT`."""
    json_logs: bool = False
    family: bool = False
    """Whether every browser shows the games' mild titles."""
    bots: tuple[str, ...] = ()
    """The host's own, each as `NAME=module:Class` or `NAME=FILE`."""

    def __post_init__(self) -> None:
        if self.public_url is not None:
            object.__setattr__(self, "public_url", _origin(self.public_url))

    @property
    def metrics_address(self) -> tuple[str, int] | None:
        if self.metrics is None:
            return None
        found = re.fullmatch(r"(?:\[?([\w.:-]*)\]?:)?(\d{1,5})", self.metrics.strip(), re.A)
        if found is None or int(found[2]) > 65535:
            raise DozenError(f"--metrics takes a port, or HOST:PORT, not {quote(self.metrics)}.")
        return found[1] or "127.0.0.1", int(found[2])


def pasted_origin(text: str) -> str:
    """The address in what a person pasted: a tunnel's whole line, a link, or a bare name."""
    found = _LINK.search(text) or _NAME.fullmatch(text.strip())
    if found is not None and len(found[1]) <= _LONGEST_NAME:
        with suppress(DozenError):
            return _origin(found[0] if "://" in found[0] else f"https://{found[1]}")
    raise DozenError(
        say("An address looks like https://cards.example, not {text}.", text=quote(text))
    )


def _origin(url: str) -> str:
    problem = DozenError(
        f"The public URL is a scheme and a host, such as https://cards.example, not {quote(url)}."
    )
    try:
        parts = urlsplit(url.strip())
        port = parts.port
        host = (parts.hostname or "").encode("idna").decode()
    except ValueError:
        raise problem from None
    usual_port = {"http": 80, "https": 443}.get(parts.scheme)
    extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
    if not usual_port or not host or " " in host or extras:
        raise problem
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}" + ("" if port in (None, usual_port) else f":{port}")
