/** The part of an invitation that is about friends in another town. */

import { toast } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";
import { control } from "../../../lib/forms.js";
import { t, tc, tp } from "../../../lib/language/translate.js";
import { asking, reasonOf, request } from "../../../net/api.js";
import { guideLink } from "../../common/guide.js";

/**
 * @typedef {object} Links
 * @property {string | null} link
 * @property {string | null} qr
 * @property {string} advice
 * @property {boolean} can_share
 * @property {boolean} [can_publish]
 * @property {boolean} [can_renew] whether this browser can withdraw the link
 * @property {string | null} [public_url]
 * @property {"missing" | "off" | "starting" | "on" | null} [tunnel]
 * @property {string | null} [tunnel_problem]
 * @property {string} seat_link
 * @property {string | null} seat_qr
 */

const LOOK_EVERY_MS = 700;
const terms = () =>
  t(
    "The game then passes through Cloudflare, which offers these tunnels for testing only, and promises nothing. " +
      "If you have given cloudflared a config.yaml, they don't work until you rename it.",
  );

/** Returns its view. */
export function farFriends() {
  const byHand = addressForm();
  let isLooking = false;
  /** @param {Links} links @param {() => Promise<void>} reload */
  return (links, reload) => {
    const { can_publish, public_url, tunnel, tunnel_problem } = links;
    if (!can_publish) return !public_url && h("p", null, guideLink(t("Friends in another town?")));
    if (tunnel === "starting") {
      if (!isLooking) setTimeout(() => ((isLooking = false), reload()), LOOK_EVERY_MS);
      isLooking = true;
      return h("p", { role: "status" }, t("Opening a tunnel. This takes a few seconds…"));
    }
    if (tunnel === "on") {
      const onclick = asking(() => request("POST", "/api/public-url", { body: { url: null } }).then(reload));
      return [
        h("p.muted.small", null, t("A new link may take a minute to work. It lasts while Dozen runs and this computer is awake.")),
        h("button", { "data-key": "close tunnel", onclick }, t("Close the tunnel")),
      ];
    }
    const onclick = asking(() => request("POST", "/api/tunnel", { body: {} }).then(reload));
    return [
      tunnel === "off" && !public_url && [
        h("button", { "data-key": "open tunnel", onclick }, t("Friends in another town")),
        tunnel_problem && h("p.error", { role: "alert" }, tunnel_problem),
        h("p.muted.small", null, terms()),
      ],
      byHand(links, reload),
    ];
  };
}

/** For a tunnel that the host runs. Returns its view. */
function addressForm() {
  let problem = "";
  /** @param {Links} links @param {() => Promise<void>} reload */
  return ({ public_url, tunnel }, reload) => {
    const isMissing = tunnel === "missing";
    /** @param {string | null} url */
    async function publish(url) {
      try {
        problem = "";
        await request("POST", "/api/public-url", { body: { url } });
        await reload();
        toast(url ? t("The link now has your public address.") : t("The public address is forgotten."));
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
      "aria-label": t("Public address"),
    });
    const forget = h("button", { type: "button", onclick: () => publish(null) }, tc("button: forget the address", "Forget it"));
    return h(
      "details",
      { "data-key": `tunnel ${public_url}` }, // so that it folds once its job is done
      h("summary", null, isMissing ? t("Friends in another town") : t("Another tunnel")),
      h(
        "form.prose",
        { onsubmit },
        isMissing && [
          h("p", null, t("They need a tunnel to this computer. Install the free program cloudflared and start Dozen again, and one button here opens it.")),
          h("p", null, tp("On Windows: {command}", { command: h("code", null, "winget install Cloudflare.cloudflared") })),
          h("p", null, tp("On a Mac: {command}", { command: h("code", null, "brew install cloudflared") })),
          // Translators: {link} is "follow the guide".
          h("p", null, tp("For other ways, {link}.", { link: guideLink(t("follow the guide")) })),
        ],
        h("p", null, t("If you run a tunnel of your own to {address}, paste its address.", { address: location.origin })),
        h("div.row", null, field),
        h("div.row", null, h("button", { type: "submit" }, t("Use this address")), public_url && forget),
        h("p.error", { role: "alert" }, problem),
      ),
    );
  };
}
