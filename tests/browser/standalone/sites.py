"""The static site under a sub-path of a plain file server, and a browser that has visited it."""

import json
import shutil
from pathlib import Path

from browser.visiting import PHONE, PREFERENCES

from benchmarks.static_site import FileServer
from dozen.page import FOLDER
from dozen.site.build import build

CLONE = Path(__file__).parents[3]
SUB_PATH = "family/card games/"

# Through the page's own module, as its screens ask.
ASK = """async ([method, path, token, body]) => {
  const { request } = window.dozen;
  const extras = { token, body: body ?? undefined };
  return request(method, `/api/${path}`, extras)
    .catch(({ status, message }) => ({ status, message }));
}"""


def build_site(target, version="today", **flags):
    """The page's modules are joined, so it must hand out the one that tests ask through."""
    static = shutil.copytree(FOLDER, target.with_name(f"{target.name}-static"))
    with (static / "main.js").open("a") as script:
        script.write('import * as asking from "./net/api.js";\nwindow.dozen = asking;\n')
        script.write(f"document.documentElement.dataset.version = '{version}';\n")
    build(CLONE, target, static=static, **flags)


def build_versions(folder):
    """Today's site, and a later one that can be told from it."""
    for version in ("today", "later"):
        build_site(folder / version, version)


class Site:
    def __init__(self, chromium, versions, folder):
        self.versions, self.folder, self.errors, self.requests = versions, folder, [], []
        self.publish("today")
        self.server = FileServer(folder / "www")
        self.url = self.server.url + SUB_PATH.replace(" ", "%20")
        self.chromium, self.browser = chromium, None
        self.start_browser()

    def start_browser(self, profile="profile", locale=None):
        """Close the browser if it is open, and open it on a profile that is kept on disk."""
        if self.browser:
            self.browser.close()
        self.browser = self.chromium.browser_type.launch_persistent_context(
            self.folder / profile,
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            args=["--disable-gpu"],
            locale=locale,
            viewport=PHONE,
            reduced_motion="reduce",
        )
        self.browser.set_default_timeout(90_000)
        self.browser.add_init_script(
            f"if (location.host) localStorage['dozen.1.settings'] ??= {json.dumps(PREFERENCES)}"
        )
        self.browser.on("request", lambda request: self.requests.append(request.url))
        self.browser.on("weberror", lambda it: self.errors.append(it.error.stack or str(it.error)))
        self.browser.on("console", lambda it: it.type == "error" and self.errors.append(it.text))

    def publish(self, version):
        place = self.folder / "www" / SUB_PATH
        shutil.rmtree(place, ignore_errors=True)
        shutil.copytree(self.versions / version, place)

    def open(self, address=""):
        page = self.browser.new_page()
        page.goto(self.url + address)
        return page

    def open_table(self, ticket):
        return self.open(f"?t={ticket['id']}#token={ticket['token']}")

    def go_offline(self):
        self.server.is_up = False
        self.browser.set_offline(True)

    def close(self):
        self.browser.close()
        self.server.server_close()

    def faults(self):
        """Errors in any console, and whatever was asked of anyone but the site."""
        own = (self.url, "blob:", "data:", "about:")
        return self.errors + [url for url in self.requests if not url.startswith(own)]


def ask(page, path, ticket=None, body=None):
    """A GET, or with a body a POST. With a ticket, the path is under its table."""
    path = f"tables/{ticket['id']}{path}" if ticket else path
    method = "GET" if body is None else "POST"
    return page.evaluate(ASK, [method, path, ticket and ticket["token"], body])


def deal(page, game, bots=("smart",), **options):
    body = {"game": game, "seats": ["human", *bots], "options": options, "pace": "instant"}
    return ask(page, "tables", body=body)


def kept_for_offline(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")
