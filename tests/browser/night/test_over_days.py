"""A game over days: nudging, the title and the badge, and asking for pushes."""

import json
import re

import pytest
from browser.hosting import Server
from playwright.sync_api import expect

# Stands in for the browser's push service, which no test may contact, and for the app's icon.
DEVICE = """
navigator.setAppBadge = async (count) => { window.badge = count; };
Notification.requestPermission = async () => "granted";
PushManager.prototype.subscribe = async () => {
  const kind = { name: "ECDH", namedCurve: "P-256" };
  const { publicKey } = await crypto.subtle.generateKey(kind, true, ["deriveBits"]);
  const point = new Uint8Array(await crypto.subtle.exportKey("raw", publicKey));
  const p256dh = btoa(String.fromCharCode(...point)).replaceAll("+", "-").replaceAll("/", "_");
  const keys = { p256dh, auth: "A".repeat(22) };
  return { endpoint: "https://fcm.googleapis.com/a", toJSON: () => ({ keys }) };
};
"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ body, data }) => `${body} ${data.address}`).join()"""


@pytest.mark.slow
def test_the_one_who_waits_nudges_and_the_mover_is_shown_it(visitors, tmp_path):
    pytest.importorskip("pywebpush")
    with Server(tmp_path, "--public-url", "https://cards.example") as server:
        table = server.table("twelve", ["human"] * 2)
        mover = table.get(0)["view"]["to_move"]
        table.set_pace("whenever")
        pages = [visitors.open(viewport={"width": 390, "height": 664}) for _ in range(2)]
        for seat, page in zip((mover, 1 - mover), pages, strict=True):
            visitors.altered.append(page)
            page.add_init_script(DEVICE)
            page.goto(table.link(seat))
        moving, waiting = pages
        expect(moving).to_have_title(re.compile("Your turn"))
        moving.wait_for_function("() => window.badge === 1")
        waiting.wait_for_function("() => window.badge === 0")
        waiting.get_by_role("button", name="Nudge").click()
        expect(moving.get_by_text("You have been nudged")).to_be_visible()
        expect(waiting.get_by_role("button", name="Nudge")).to_have_count(0)

        inspector, registrations = waiting.context.new_cdp_session(waiting), []
        inspector.on("ServiceWorker.workerRegistrationUpdated", registrations.append)
        inspector.send("ServiceWorker.enable")
        waiting.context.grant_permissions(["notifications"])
        waiting.get_by_role("button", name="Tell me when it's my turn").click()
        expect(waiting.get_by_text("This device will tell you")).to_be_visible()
        asked = server.call("GET", f"{table.path}/push", table.tokens[1 - mover])
        assert asked["endpoints"] == ["https://fcm.googleapis.com/a"]
        push = {"title": "Dozen", "words": "Your go.", "table": "t", "party": "p"}
        [*_, worker] = (each for event in registrations for each in event["registrations"])
        delivery = {"origin": server.url, "registrationId": worker["registrationId"]}
        inspector.send("ServiceWorker.deliverPushMessage", delivery | {"data": json.dumps(push)})
        for _ in range(100):
            waiting.wait_for_timeout(100)
            if shown := waiting.evaluate(SHOWN):
                break
        assert shown == "Your go. /t/t"
        waiting.get_by_role("button", name="Menu").click()
        waiting.get_by_role("button", name="Stop telling me").click()
        expect(waiting.get_by_role("dialog").get_by_text("Tell me when")).to_be_visible()
        moving.goto(server.url)
        expect(moving).to_have_title(re.compile("Your turn"))
        for page in pages:
            page.goto("about:blank")
