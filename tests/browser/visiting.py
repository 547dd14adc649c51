"""Browser profiles, and the errors that their pages report."""

import json

from browser.lagging import add_lag

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1440, "height": 900}

# A returning player's own preferences: no pauses, no sound and no first-sight notes.
PREFERENCES = json.dumps({"pace": "instant", "sound": False, "explain": False})

# Chromium logs each try at a server that is down, in words that depend on the moment of its death.
OUTAGE = ("WebSocket connection", "net::ERR_")


def prefer(page, server, **settings):
    page.goto(server.url)
    page.evaluate("(it) => (localStorage['dozen.1.settings'] = it)", json.dumps(settings))


class Visitors:
    """Lends out pages, each in a profile of its own. A new one is slow, so they are used again."""

    def __init__(self, chromium):
        self.chromium = chromium
        self.lent = []
        self.spare = []
        self.altered = []
        self.errors = []

    def open(self, url=None, viewport=PHONE, reduced_motion="reduce", color_scheme="light"):
        page = self.spare.pop() if self.spare else self._new_page()
        self.lent.append(page)
        page.set_viewport_size(viewport)
        page.emulate_media(reduced_motion=reduced_motion, color_scheme=color_scheme)
        if url:
            page.goto(url)
        return page

    def forgive(self, *marks):
        """Drop the errors that a test has caused on purpose. There must be some."""
        others = [error for error in self.errors if not any(mark in error for mark in marks)]
        assert others != self.errors
        self.errors[:] = others

    def leave(self):
        """Take back every page, with nothing remembered."""
        while self.lent:
            page = self.lent.pop()
            if page in self.altered:
                page.close()
            if page.is_closed():
                continue
            if page.url.startswith("http"):
                page.evaluate("localStorage.clear(), sessionStorage.clear()")
                page.goto("about:blank")
            self.spare.append(page)

    def _new_page(self):
        page = self.chromium.new_page()
        page.set_default_timeout(60_000)
        page.add_init_script(
            f"if (location.host) localStorage['dozen.1.settings'] ??= {json.dumps(PREFERENCES)}"
        )
        add_lag(page)
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on, page.route = (self._noting(page, method) for method in (page.on, page.route))
        return page

    def _noting(self, page, method):
        """A test's own listeners and routes must not meet the next test."""

        def alter(*arguments, **options):
            self.altered.append(page)
            return method(*arguments, **options)

        return alter
