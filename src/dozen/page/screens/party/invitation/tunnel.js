/** The part of an invitation that is about friends in another town. */

/** @import { Links } from "./invitation.js" */
import { reasonOf, request } from "../../../net/api.js";
import { toast } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";

const GUIDE = new URL("../../../friends/index.html", import.meta.url).href;

/** @param {string} words */
export function guideLink(words) {
  return h("a", { href: GUIDE, target: "_blank" }, words);
}

/** @param {Links} links @param {() => Promise<void>} reload */
export function farFriends({ can_publish, public_url }, reload) {
  if (!can_publish) return !public_url && h("p", null, guideLink("Friends in another town?"));
  const problem = h("p.error", { role: "alert" });
  const field = h("input.grow", {
    value: public_url ?? "",
    placeholder: "https://….trycloudflare.com",
    inputmode: "url",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-label": "Public address",
  });
  /** @param {string | null} url */
  async function publish(url) {
    try {
      await request("POST", "/api/public-url", { body: { url } });
      await reload();
      toast(url ? "The link now has your public address." : "The public address is forgotten.");
    } catch (error) {
      problem.textContent = reasonOf(error);
    }
  }
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    publish(field.value);
  }
  const forget = h("button", { type: "button", onclick: () => publish(null) }, "Forget it");
  const command = h("code", null, `cloudflared tunnel --url ${location.origin}`);
  return h(
    "details",
    null,
    h("summary", null, "Friends in another town"),
    h(
      "form.prose",
      { onsubmit },
      h("p", null, "They need a tunnel to this computer: ", guideLink("follow the guide"), "."),
      h("p", null, "Run this in a terminal, and paste the address that it gives you."),
      h("p", null, command),
      h("div.row", null, field),
      h("div.row", null, h("button", { type: "submit" }, "Use this address"), public_url && forget),
      problem,
    ),
  );
}
