"""Reading the page in another language, and noticing what is left in English or cut short."""

import json
import re

from browser.crowding import LONG_NAMES
from browser.playing import button
from browser.visiting import PREFERENCES
from playwright.sync_api import expect

from dozen.locale import offered, page_words

PSEUDO = "en-XA"
# One that is 40% longer than English, the one with the longest words, and one with no spaces.
HARD_TO_FIT = [PSEUDO, "de", "zh"]
SMALL_PHONE = {"width": 360, "height": 640}
# As long as the plain ones, and never taken for English.
NAMES = [name.translate(str.maketrans("aeiouyAEI", "áéíóúýÁÉÍ")) for name in LONG_NAMES]
NAMES[1] = "Bárţhólóméw"

# Every text that is ever put on the page, however briefly. Intl has no pseudo-language, so what
# it is asked to write in that one comes out in Greek.
WATCH = """(() => {
  for (const name of ["ListFormat", "DateTimeFormat"]) {
    const Real = Intl[name];
    Intl[name] = function (tag, more) { return new Real(tag === "en-XA" ? "el" : tag, more); };
  }
  const NAMED = ["aria-label", "aria-description", "title", "placeholder", "alt", "data-label"];
  const seen = new Set();
  const note = (text, element) => {
    if (!/[A-Za-z]{3}|[{}]/.test(text) || seen.has(text)) return;
    if (element?.closest("noscript, style, code, [translate=no], [lang]:not(html)")) return;
    seen.add(text);
    console.debug(`shown: ${text}`);
  };
  const read = (node) => {
    if (node instanceof Text) return note(node.data, node.parentElement);
    if (!(node instanceof Element)) return;
    for (const name of NAMED) note(node.getAttribute(name) ?? "", node);
    node.childNodes.forEach(read);
  };
  const all = { subtree: true, childList: true, characterData: true, attributeFilter: NAMED };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      (type === "childList" ? addedNodes : [target]).forEach(read);
  }).observe(document, all);
})()"""
# Names, addresses and a table's code are the same in every language.
NOT_WORDS = re.compile(r"Dozen|https?://\S+|\b[A-Z0-9]{4}-[A-Z0-9]{4}\b")

SPILLS = """async () => {
  await new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)));
  const faults = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`the page is ${scrollWidth}px wide`);
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const BOXES = `button:not(.zone), .button, label, summary, .tile, .box, .door, .words,
    .dialog-body, body`;
  // These scroll sideways, or end in an ellipsis, by design.
  const EXCUSED = `.unseen, svg, select, .ledger, .bar .title, .who, .order, .news, .note, .air,
    .confetti`;
  for (let text; (text = texts.nextNode()); ) {
    const holder = text.parentElement;
    if (!text.data.trim() || holder.closest(EXCUSED)) continue;
    if (!holder.checkVisibility({ visibilityProperty: true })) continue;
    const range = new Range();
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    if (holder.getBoundingClientRect().width <= 1 || !words.width) continue;
    for (let box = holder.closest(BOXES); box; box = box.parentElement.closest(BOXES)) {
      const { left, right } = box.getBoundingClientRect();
      if (words.left >= left - 1 && words.right <= right + 1) continue;
      faults.push(`"${text.data.slice(0, 40)}" spills out of ${box.localName}.${box.className}`);
      break;
    }
  }
  return faults;
}"""


def prefer(page, server, language, **more):
    """Make this the language that the page's profile has chosen."""
    if not page.url.startswith(server.url):
        page.goto(f"{server.url}/#passport")
    settings = json.dumps({**json.loads(PREFERENCES), "language": language, **more})
    page.evaluate("text => localStorage['dozen.1.settings'] = text", settings)
    page.goto("about:blank")


def watch_for_english(page, names=()):
    """A set that grows by each English text that the page shows from now on."""
    found = set()

    def hear(line):
        text = NOT_WORDS.sub("", line.text.removeprefix("shown: "))
        for name in names:
            text = text.replace(name, "")
        if line.text.startswith("shown: ") and re.search("[A-Za-z]{3}|[{}]", text):
            found.add(line.text.removeprefix("shown: "))

    page.on("console", hear)
    page.add_init_script(WATCH)
    return found


def spills(page):
    """The words that stick out of their button or box, or off the screen."""
    return page.evaluate(SPILLS)


def said(language, english, context=None):
    """One of the page's own texts, as it is in a language."""
    words = page_words(language)
    return words["messages"][f"{context}\4{english}" if context else english] if words else english


def named(within, language, english, context=None):
    """The button or link that has this text in English."""
    name = said(language, english, context)
    return button(within, name).or_(within.get_by_role("link", name=name, exact=True)).first


def speaks(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)


def switch(page, code):
    if (menu := page.locator(".bar [data-key=menu]")).count():
        menu.click()
    page.locator("button:has([href='#globe'])").click()
    button(page, next(each["name"] for each in offered() if each["code"] == code)).click()
    speaks(page, code)
