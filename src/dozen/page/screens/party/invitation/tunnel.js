/** The part of an invitation that is about friends in another town. */

import { toast } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";
import { control } from "../../../lib/forms.js";
import { reasonOf, request } from "../../../net/api.js";
import { guideLink } from "../../common/guide.js";

/**
 * @typedef {object} Links
 * @property {string | null} link
 * @property {string | null} qr
 * @property {string} advice
 * @property {boolean} can_share
 * @property {boolean} [can_publish]
 * @property {string | null} [public_url]
 * @property {string} seat_link
 * @property {string | null} seat_qr
 */

/** Returns its view. */
export function farFriends() {
  let problem = "";
  /** @param {Links} links @param {() => Promise<void>} reload */
  return ({ can_publish, public_url }, reload) => {
    if (!can_publish) return !public_url && h("p", null, guideLink("Friends in another town?"));
    /** @param {string | null} url */
    async function publish(url) {
      try {
        problem = "";
        await request("POST", "/api/public-url", { body: { url } });
        await reload();
        toast(url ? "The link now has your public address." : "The public address is forgotten.");
      } catch (error) {
        problem = reasonOf(error);
      }
    }
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      return publish(control(event).querySelector("input")?.value ?? "");
    };
    const field = h("input.grow", {
      value: public_url,
      placeholder: "https://….trycloudflare.com",
      inputmode: "url",
      autocapitalize: "off",
      spellcheck: "false",
      "aria-label": "Public address",
    });
    const forget = h("button", { type: "button", onclick: () => publish(null) }, "Forget it");
    return h(
      "details",
      { "data-key": `tunnel ${public_url}` }, // so that it folds once its job is done
      h("summary", null, "Friends in another town"),
      h(
        "form.prose",
        { onsubmit },
        h("p", null, "They need a tunnel to this computer: ", guideLink("follow the guide"), "."),
        h("p", null, "Run this in a terminal, and paste the address that it gives you."),
        h("p", null, h("code", null, `cloudflared tunnel --url ${location.origin}`)),
        h("div.row", null, field),
        h("div.row", null, h("button", { type: "submit" }, "Use this address"), public_url && forget),
        h("p.error", { role: "alert" }, problem),
      ),
    );
  };
}
