"""How soon a friend's link shows the form for a seat, and what it fetches, on loopback.

It builds a site for a Mosquitto of its own. Each guest has a new Chromium profile.
"""

import argparse
import gzip
import shutil
import statistics
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.mosquitto import Mosquitto
from benchmarks.static_site import SHOWN, FileServer
from dozen.site.build import build

FETCHED = """['navigation', 'resource']
  .flatMap((type) => performance.getEntriesByType(type)).map((it) => it.name)"""


def invite(host: Page, url: str) -> str:
    host.set_default_timeout(90_000)
    host.goto(url)
    host.get_by_role("button", name="Game night").click()
    host.get_by_label("Your name").fill("Host")
    host.get_by_role("button", name="Begin the night").click()
    host.get_by_role("button", name="Use the relay").click()
    link = host.get_by_label("Invitation link", exact=True).input_value()
    # Otherwise the first guest would share the processor with the host's copying.
    host.wait_for_function("() => navigator.serviceWorker.controller")
    return link


def follow(browser: Browser, link: str, site: Path) -> tuple[float, list[bytes]]:
    """Milliseconds to the form, and the files that were fetched."""
    with browser.new_page(reduced_motion="reduce") as guest:
        guest.goto(link, wait_until="commit")
        shown = guest.evaluate(SHOWN, "main form input")
        paths = {urlsplit(url).path[1:] or "index.html" for url in guest.evaluate(FETCHED)}
    return shown, [(site / path).read_bytes() for path in paths]


def main(runs: int = 5) -> None:
    program = shutil.which("mosquitto") or shutil.which("/usr/sbin/mosquitto")
    if not program:
        raise SystemExit("This benchmark needs Mosquitto. On Debian: apt install mosquitto")
    with tempfile.TemporaryDirectory() as folder, Mosquitto(program, Path(folder)) as relay:
        site = Path(folder, "site")
        build(Path(__file__).parents[1], site, relays=[f"ws://127.0.0.1:{relay.port}"])
        with FileServer(site) as server, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            link = invite(browser.new_page(reduced_motion="reduce"), server.url)
            visits = [follow(browser, link, site) for _ in range(runs)]
    times, files = [shown for shown, _ in visits], visits[-1][1]
    figures = {
        "files": str(len(files)),
        "download": f"{sum(map(len, files)) / 1e3:.0f} KB",
        "with gzip": f"{sum(len(gzip.compress(file, 6)) for file in files) / 1e3:.0f} KB",
        "link to form": f"{statistics.median(times) / 1000:.2f} s",
        "slowest": f"{max(times) / 1000:.2f} s",
    }
    for row in (figures.keys(), ["---"] * len(figures), figures.values()):
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    main(**vars(parser.parse_args()))
