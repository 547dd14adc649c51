"""A driven browser's window, with as much of Playwright's page as `browser.playing` uses."""

from browser.others.drivers import Refused, until

# WebDriver has no console, so a page's faults are noted where they outlast it.
WATCH = """
  const note = (fault) => sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`;
  window.onerror = (message, file, line) => note(`${file}:${line} ${message}`);
  window.onunhandledrejection = ({ reason }) => note(`${reason} ${reason?.stack}`);
"""

NAMED = """(name) => {
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const nameOf = (each) => each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each).innerText;
  return [...within.querySelectorAll("a, button, input, textarea, summary")].find(
    (each) => each.getClientRects().length && nameOf(each).trim().split("\\n")[0] === name,
  );
}"""


class Window:
    def __init__(self, driver):
        self.driver = driver
        self.mouse = self

    def goto(self, url):
        self.driver.send("Navigate", url=url)

    def reload(self):
        self.driver.send("Refresh")

    def resize(self, width, height):
        """The page's own size. WebKit's toolbar keeps it at least 450 pixels wide, or so."""
        bars = self.evaluate("() => outerHeight - innerHeight")
        self.driver.send("SetWindowRect", width=width, height=height + bars)
        self.wait_for("(height) => Math.abs(innerHeight - height) < 10", height)

    def evaluate(self, function, argument=None):
        script = f"{WATCH} return ({function})(arguments[0]);"
        return self.driver.send("ExecuteScript", script=script, args=[argument])

    def wait_for(self, function, argument=None):
        def found():
            try:
                return self.evaluate(function, argument)
            except Refused as refusal:
                if "unload" not in str(refusal).lower():
                    raise

        return until(found, f"{argument!r} in {function}")

    def wait_for_selector(self, selector):
        return self.wait_for("(selector) => document.querySelector(selector)", selector)

    def wait_for_text(self, text):
        self.wait_for("(text) => document.body?.innerText.includes(text)", text)

    def inner_text(self, selector):
        return self.wait_for("(selector) => document.querySelector(selector)?.innerText", selector)

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self.driver.send("PerformActions", actions=[mouse | {"actions": steps}])

    def press(self, name):
        self._act("ElementClick", self.wait_for(NAMED, name))

    def fill(self, name, text):
        field = self.wait_for(NAMED, name)
        self.evaluate("(field) => { field.value = ''; }", field)
        self._act("ElementSendKeys", field, text=text)

    def upload(self, path):
        self._act("ElementSendKeys", self.wait_for_selector("input[type=file]"), text=str(path))

    def download(self, name):
        """Press a button, and return the file that it saves."""
        before = set(self.driver.downloads.iterdir())
        self.press(name)

        def saved():
            fresh = set(self.driver.downloads.iterdir()) - before
            whole = [file for file in fresh if file.suffix in (".json", ".toml")]
            return fresh == set(whole) and next((f for f in whole if f.stat().st_size), None)

        return until(saved, "the download")

    def _act(self, command, element, **more):
        self.evaluate("(element) => element.scrollIntoView({ block: 'center' })", element)
        (id,) = element.values()
        self.driver.send(command, id=id, **more)
