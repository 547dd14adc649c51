"""`dozen serve`: the browser table."""

import threading
from typing import TYPE_CHECKING, Annotated

import typer

from dozen.cli.commands.parameters import find_bots_here_too
from dozen.engine.errors import BadSetup

if TYPE_CHECKING:
    from dozen.server.network import Network

Host = Annotated[
    str,
    typer.Option("--host", metavar="H", help="The address to listen on; 0.0.0.0 is all of them."),
]
Port = Annotated[
    int | None,
    typer.Option(
        "--port",
        metavar="P",
        min=0,
        max=65535,
        help="The port; 0 is any. By default, the first free one from 8000.",
    ),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        "--public-url", metavar="URL", help="The address that friends use, behind a proxy."
    ),
]
Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="URL",
        help="A SQLAlchemy URL. By default, a SQLite file in your data folder.",
    ),
]
Games = Annotated[
    str | None,
    typer.Option(
        "--games", metavar="IDS", help="Offer only these games or game files, separated by commas."
    ),
]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="NAME=BOT",
        help="Offer your own bot: module:Class, or a trained bot's file. Repeat it for more.",
    ),
]
Browser = Annotated[bool, typer.Option("--open", help="Open the table in your browser.")]
KeepDays = Annotated[
    int | None,
    typer.Option(
        "--keep-days",
        metavar="N",
        min=1,
        max=36_500,
        help="Delete tables that have not changed for N days. By default, all are kept.",
    ),
]
MetricsAddress = Annotated[
    str | None,
    typer.Option(
        "--metrics",
        metavar="[HOST:]PORT",
        help="Serve figures for Prometheus there. Without a host, only to this machine.",
    ),
]
JsonLogs = Annotated[bool, typer.Option("--json-logs", help="Write the log as JSON lines.")]
Family = Annotated[
    bool, typer.Option("--family", help="Show mild names for the games that have rude ones.")
]


def open_table() -> None:
    """A bare `dozen`: start the server, unless it is running already, and open it."""
    import webbrowser

    from dozen.server.db.lock import AlreadyServed

    try:
        serve(open_browser=True)
    except AlreadyServed as running:
        if running.url is None:
            raise
        print(f"Dozen is already running at {running.url}", flush=True)
        webbrowser.open(running.url)


def serve(
    host: Host = "127.0.0.1",
    port: Port = None,
    public_url: PublicUrl = None,
    db: Database = None,
    games: Games = None,
    open_browser: Browser = False,
    keep_days: KeepDays = None,
    metrics: MetricsAddress = None,
    json_logs: JsonLogs = False,
    family: Family = False,
    bots: Bots = None,
) -> None:
    """Serve the browser table, for you, your friends and bots."""
    import webbrowser

    from dozen.lookup import find_game
    from dozen.server import server
    from dozen.server.settings import ServerSettings

    def when_ready(network: "Network") -> None:
        lines = [f"Dozen is at {network.own_url}"]
        if (friends := network.friends_url()) not in (None, network.own_url):
            lines.append(f"Friends can join at {friends}")
        print(*lines, "Press Ctrl+C to stop. Games are saved as they go.", sep="\n", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[network.own_url], daemon=True).start()

    offered = tuple(find_game(name.strip()) for name in (games or "").split(",") if name.strip())
    if games is not None and not offered:
        raise BadSetup("--games needs at least one game, such as --games twelve,damn.")
    if not host.strip():
        raise BadSetup("--host needs an address, such as 0.0.0.0.")
    find_bots_here_too(",".join(bots or ()))
    host = host.strip().strip("[]")
    settings = ServerSettings(
        host,
        port,
        public_url,
        db,
        offered,
        keep_days,
        metrics,
        json_logs,
        family,
        tuple(bots or ()),
    )
    server.serve(settings, when_ready)
