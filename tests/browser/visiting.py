"""Browser profiles, and the errors that their pages report."""

import json

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1440, "height": 900}


class Visitors:
    def __init__(self, chromium):
        self.chromium = chromium
        self.contexts = []
        self.errors = []

    def open(self, url=None, viewport=PHONE, reduced_motion="reduce", **context_options):
        context = self.chromium.new_context(
            viewport=viewport, reduced_motion=reduced_motion, **context_options
        )
        self.contexts.append(context)
        context.set_default_timeout(60_000)
        # A returning player's own preferences: no pauses, and no sound.
        preferences = json.dumps(json.dumps({"pace": "instant", "sound": False}))
        context.add_init_script(f"localStorage['dozen.1.settings'] ??= {preferences}")
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        if url:
            page.goto(url)
        return page

    def forgive(self, words):
        """Drop the errors that a test has caused on purpose. There must be some."""
        assert any(words in error for error in self.errors)
        self.errors[:] = [error for error in self.errors if words not in error]

    def close(self):
        while self.contexts:
            self.contexts.pop().close()
