"""Playing through the page, with real clicks on whatever it offers."""

import random

# What to tap, best first. It prefers finishing what it has begun, and cards to drawing.
TAPS = [
    "dialog :is(.parts button, [data-move], .primary)",
    ".actions .urgent[data-move=call]",
    ".actions .arm[aria-pressed=false]",
    ".play:has(.held[aria-pressed]) :is(.zone.inviting, .actions :is([data-move], .more))",
    ".actions .gold:not([data-move=done])",
    ".held.playable",
    ".zone.inviting, .actions [data-move]:not(.urgent)",
]

# Resolves to a point where a finger would hit the next thing to tap, or to why there is none.
NEXT_TAP = """async ([taps, luck, patience]) => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  for (const deadline = Date.now() + patience; ; await new Promise((go) => setTimeout(go, 15))) {
    if (document.querySelector("dialog.won, dialog.over")) return "over";
    const isOffered = document.querySelector("dialog")
      || document.querySelector(".play[aria-busy=false] .round[data-key=hint]:enabled")
      || document.querySelector(".play[aria-busy=false] [data-move=call]");
    const lists = isOffered ? taps.map(shown) : [];
    const found = lists.find((list) => list.length);
    const target = found && found[Math.floor(luck * found.length)];
    if (target) {
      target.scrollIntoView({ block: "nearest" });
      const box = target.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + Math.min(20, box.height / 2)];
      if (target.contains(document.elementFromPoint(x, y))) return [x, y];
    }
    if (Date.now() > deadline) return target ? `covered: ${target.outerHTML}` : "idle";
  }
}"""


def tap_next(page, rng, patience=60):
    """Make one tap, and return "tapped"; or return "over", or "idle" after `patience` seconds."""
    found = page.evaluate(NEXT_TAP, [TAPS, rng.random(), patience * 1000])
    if isinstance(found, str):
        assert found in ("over", "idle"), found
        return found
    page.mouse.click(*found)
    return "tapped"


def play_to_end(page, most_taps=3000):
    """Play the page's seat until the result shows. Returns the number of taps."""
    page.wait_for_selector(".board")
    rng = random.Random(12)
    for taps in range(most_taps):
        outcome = tap_next(page, rng)
        if outcome == "over":
            return taps
        assert outcome == "tapped", f"Nothing to tap: {page.inner_text('.controls')}"
    raise AssertionError(f"The game is not over after {most_taps} taps.")


def held(page, name):
    return page.locator(f".held:has([data-name='{name}'])").first


def hand(page):
    names = "cards => cards.map((card) => card.dataset.name)"
    return page.locator(".hand playing-card").evaluate_all(names)


def totals(page):
    """The scores in a summary, by seat."""
    page.wait_for_selector("dialog .total", state="attached")
    by_seat = "rows => rows.map((row) => [+row.dataset.key, +row.lastChild.textContent])"
    return [total for _, total in sorted(page.locator("dialog tbody tr").evaluate_all(by_seat))]


def open_ledger(page):
    """Unfold the scores in a result."""
    page.locator("dialog .workings summary").click()


def zone(page, name):
    return page.locator(f"[data-zone='{name}']")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def from_menu(page, name):
    """Choose something in the lobby's menu."""
    button(page, "Menu").click()
    page.locator(".lobby-menu").get_by_text(name).click()


def open_setup(page, title):
    """From the lobby, open a game's seats and house rules."""
    button(page, f"Rules: {title}").click()
    button(page, f"House rules and seats: {title}").click()
    page.wait_for_function("() => !location.hash && !document.querySelector('dialog .ways')")


def settle(page):
    """Wait until the page has the answer to its latest tap."""
    page.wait_for_selector(".play[aria-busy=false]")


def next_held(page, waiting):
    """Take a request from a route's list. One is only added while Playwright has control."""
    for _ in range(3000):
        if waiting:
            return waiting.pop()
        page.wait_for_timeout(20)
    raise AssertionError("The page never made the request.")


def tap(page, name):
    """Tap a card in the hand."""
    held(page, name).click(position={"x": 10, "y": 15})
    settle(page)
