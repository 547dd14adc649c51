"""The site keeps only whole versions, and says why when its engine can't start."""

import shutil

import pytest
from browser.playing import button
from browser.standalone.sites import SUB_PATH, ask, deal, kept_for_offline
from playwright.sync_api import expect

import dozen
from dozen.locale import language

pytestmark = pytest.mark.slow

INSTALLED = """async () => {
  const registration = await navigator.serviceWorker.register("offline.js");
  await registration.update();
  const worker = registration.installing ?? registration.active;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((go) => worker.addEventListener("statechange", go, { once: true }));
  }
  return worker?.state === "activated";
}"""
KEPT = """async () => {
  const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
  return (await Promise.all(lists)).flat().map(({ url }) => url);
}"""


def version_of(page):
    return page.evaluate("document.documentElement.dataset.version")


def wait_until_kept(page, count):
    for _ in range(300):
        if len(page.evaluate(KEPT)) == count:
            return
        page.wait_for_timeout(200)
    pytest.fail(f"{len(page.evaluate(KEPT))} files are kept, and not {count}.")


def test_half_an_upload_is_not_kept(site):
    page = site.open()
    kept_for_offline(page)
    count = len(page.evaluate(KEPT))
    site.publish("later")
    (file,) = site.folder.glob("www/*/*/app-*/main.js")
    shutil.copy(site.versions / "today" / "index.html", file)
    assert not page.evaluate(INSTALLED)
    page.reload()
    page.wait_for_selector(".tile")
    assert version_of(page) == "today"

    shutil.copy(site.versions / "later" / file.relative_to(site.folder / "www" / SUB_PATH), file)
    # The first may join an update that the page began before the file came.
    assert page.evaluate(INSTALLED) or page.evaluate(INSTALLED)
    page.reload()
    page.wait_for_selector(".tile")
    assert version_of(page) == "later"
    wait_until_kept(page, count)  # the earlier version has gone
    site.errors[:] = [error for error in site.errors if "integrity" not in error]


def test_a_cleared_cache_is_refilled_and_every_address_opens_offline(site):
    page = site.open()
    kept_for_offline(page)
    kept = page.evaluate(KEPT)
    page.evaluate("caches.keys().then((all) => Promise.all(all.map((it) => caches.delete(it))))")
    page.reload()
    wait_until_kept(page, len(kept))
    site.go_offline()
    (guide,) = (url for url in kept if url.endswith("friends/index.html"))
    for address in ("index.html?from=mail", "invent", "invent.html", "licences.txt"):
        assert page.goto(site.url + address).ok
    for address in (guide, guide.removesuffix("index.html")):
        assert page.goto(address).ok
    page.goto(site.url)
    assert deal(page, "twelve")["token"]


@pytest.mark.parametrize("name", ["*.wasm", "python_stdlib.zip.zst", "dozen.zip.zst"])
def test_an_engine_that_cannot_start_says_why_and_can_be_tried_again(site, name):
    (file,) = site.folder.glob(f"www/**/{name}")
    whole = file.read_bytes()
    file.write_bytes(whole[: len(whole) // 2])
    page = site.open()
    expect(page.get_by_role("alert")).to_contain_text("arrived damaged")
    file.write_bytes(whole)
    site.errors.clear()
    button(page, "Try again").click()
    assert deal(page, "twelve")["token"]


def test_a_stray_error_does_not_stop_an_engine_that_has_started(site):
    page = site.open()
    assert deal(page, "twelve")["token"]
    page.workers[0].evaluate("() => reportError(new Error('stray'))")
    page.wait_for_timeout(500)
    assert page.workers
    assert deal(page, "twelve")["token"]
    site.errors[:] = [error for error in site.errors if "stray" not in error]


def test_only_the_browsers_own_language_is_fetched_and_it_works_offline(site):
    site.start_browser("spanish", locale="es-MX")
    page = site.open()
    kept_for_offline(page)
    (app,) = site.folder.glob("www/*/*/app-*")
    others = [path for code in ("de", "fr", "zh") for path in app.glob(f"words/{code}*/**/*")]
    others += app.glob("words/[dfz]?.json")
    everything = [path for path in app.parent.rglob("*") if path.is_file()]
    wait_until_kept(page, len(everything) - len(others) - 1)  # nor does the worker keep itself
    assert others
    assert not site.server.asked & set(others)

    site.go_offline()
    page.reload()
    page.wait_for_selector("html[lang=es] .tile")
    view = ask(page, "", deal(page, "twelve"))["view"]
    assert view["goal"] == language("es").text(dozen.new("twelve").view(0).to_dict()["goal"])
    assert view["goal"] != "Capture the most cards."
