"""Frames a second during a big moment, with Chromium's processor slowed four times.

A big pile is captured in Twelve, on a phone's screen. Frames are counted from the tap until the
banner has gone. It needs Playwright, `chromium` on the PATH, and a quiet machine.
"""

import argparse
import importlib
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import dozen
from dozen.engine.state import State

PILE = 8

COUNT_FRAMES = """() => {
window.frames_seen = new Promise((done) => addEventListener("click", () => {
  const times = [performance.now()];
  let hasShown = false;
  const frame = () => {
    times.push(performance.now());
    const shows = Boolean(document.querySelector(".moment"));
    if (hasShown && !shows) return done(times.slice(1).map((time, at) => time - times[at]));
    hasShown ||= shows;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}, { capture: true, once: true })); }"""


def before_a_capture() -> State:
    """A position whose first legal move takes a big pile, in the middle of a round."""
    for seed in range(1000):
        state, bot = dozen.new("twelve", seed=seed), dozen.bot("smart", seed=seed)
        while state.table.round == 1:
            ahead = state.clone()
            ahead.play(state.legal_moves()[0])
            if state.table.pile.size >= PILE > ahead.table.pile.size and ahead.table.round == 1:
                return state
            state.play(bot.choose(state.view(state.to_move)))
    raise SystemExit("No game had so big a capture.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.frames", description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--slowdown", type=float, default=4)
    asked, state, rates = parser.parse_args(), before_a_capture(), []
    sys.path.append(str(Path(__file__).parents[1] / "tests"))  # for a server with a stacked deal
    hosting = importlib.import_module("browser.hosting")
    with (
        tempfile.TemporaryDirectory() as folder,
        hosting.Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 664})
        page.add_init_script("localStorage['dozen.1.settings'] = '{\"explain\": false}'")
        tools = page.context.new_cdp_session(page)
        for _ in range(asked.runs):
            table = server.table_at(state)
            table.set_pace("normal")
            page.goto(table.link(state.to_move))
            page.wait_for_selector(".play[aria-busy=false]")
            page.wait_for_timeout(1000)
            page.evaluate(COUNT_FRAMES)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": asked.slowdown})
            card = page.locator(f".held:has([data-name='{state.legal_moves()[0]}'])")
            card.click(position={"x": 10, "y": 15})
            gaps = page.evaluate("window.frames_seen")
            tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            rates.append(1000 * len(gaps) / sum(gaps))
            print(f"{rates[-1]:.0f} frames a second; the longest took {max(gaps):.0f} ms")
    print(f"Median: {statistics.median(rates):.0f} frames a second")


if __name__ == "__main__":
    main()
