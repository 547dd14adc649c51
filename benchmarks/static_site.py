"""The static site's size, and how soon it shows a lobby, deals and answers a tap, on loopback.

Run `make site` first. Each first visit has a new Chromium profile, and the later one follows it.
"""

import argparse
import gzip
import shutil
import statistics
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

# Each resolves to the milliseconds since the page was asked for.
SHOWN = """selector => new Promise((found) => {
  const look = () =>
    (document.querySelector(selector) ? found(performance.now()) : setTimeout(look, 5));
  look();
})"""
# From a tap that makes a move to the frame in which the hand has changed.
TAP = """async () => {
  const hand = () => [...document.querySelectorAll(".hand playing-card")]
    .map((card) => card.dataset.name).join();
  const target = document.querySelector(".held.playable")
    ?? document.querySelector(".zone.inviting");
  const [before, began] = [hand(), performance.now()];
  target.click();
  while (hand() === before) {
    if (performance.now() - began > 5000) throw new Error("The tap did nothing.");
    await new Promise((go) => setTimeout(go, 1));
  }
  await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""
# A newcomer's notes would hold up play until they were read.
NO_NOTES = """if (location.host) localStorage["dozen.1.settings"] ??= '{"explain": false}';"""
MY_TURN = ".play[aria-busy=false] [data-key=hint]:enabled"


class _Files(SimpleHTTPRequestHandler):
    def handle(self) -> None:
        if self.server.is_up:
            super().handle()

    def translate_path(self, path: str) -> str:
        file = Path(super().translate_path(path))
        self.server.asked.add(file / "index.html" if file.is_dir() else file)
        return super().translate_path(path)

    def log_message(self, *_: object) -> None:
        pass


class FileServer(ThreadingHTTPServer):
    """A plain static host on loopback. Unless `is_up`, it drops every connection."""

    request_queue_size = 128
    is_up = True

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.asked: set[Path] = set()
        self.url = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def server_close(self) -> None:
        self.shutdown()
        super().server_close()


def visit(page: Page, url: str) -> tuple[float, float]:
    """Milliseconds to the lobby, and to a hand for someone who taps Play now at once."""
    page.goto(url, wait_until="commit")
    lobby = page.evaluate(SHOWN, ".tile")
    page.evaluate("document.querySelector('.tile[data-key=twelve] button.primary').click()")
    return lobby, page.evaluate(SHOWN, ".held")


def taps(page: Page) -> list[float]:
    found: list[float] = []
    while len(found) < 6:
        page.wait_for_selector(f"{MY_TURN}, dialog")
        if (
            not page.locator(".held.playable, .zone.inviting").count()
            or page.locator("dialog").count()
        ):
            break
        page.wait_for_timeout(700)  # sooner, it would be taken for the end of a double tap
        found.append(page.evaluate(TAP))
    return found


def main(site: Path = Path("build", "site"), runs: int = 5, lang: str = "en") -> None:
    if not (site / "index.html").exists():
        raise SystemExit(f"There is no site in {site}. Run: make site")
    firsts, laters, tapped = [], [], []
    with FileServer(site) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(runs):
            page = browser.new_page(reduced_motion="reduce", locale=lang)
            page.add_init_script(NO_NOTES)
            firsts.append(visit(page, server.url))
            page.wait_for_function("() => navigator.serviceWorker.controller")
            laters.append(visit(page, server.url))
            tapped += taps(page)
            page.close()
    files = [path.read_bytes() for path in server.asked if path.is_file()]  # for offline play too
    figures = {
        "download": f"{sum(map(len, files)) / 1e6:.1f} MB",
        "with gzip": f"{sum(len(gzip.compress(file, 6)) for file in files) / 1e6:.1f} MB",
        "lobby": f"{statistics.median(lobby for lobby, _ in firsts) / 1000:.2f} s",
        "first visit dealt": f"{statistics.median(dealt for _, dealt in firsts) / 1000:.1f} s",
        "later visit dealt": f"{statistics.median(dealt for _, dealt in laters) / 1000:.1f} s",
        "a tap": f"{statistics.median(tapped):.0f} ms",
        "slowest tap": f"{max(tapped):.0f} ms",
    }
    for row in (figures.keys(), ["---"] * len(figures), figures.values()):
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("build", "site"))
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--lang", default="en", help="the browser's language")
    main(**vars(parser.parse_args()))
