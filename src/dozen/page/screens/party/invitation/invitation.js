/** Links to a table, each with its QR code. */

/** @import { TableApi } from "../../../net/api.js" */
/** @import { Child } from "../../../lib/dom.js" */
import { asking, reasonOf, request } from "../../../net/api.js";
import { toast } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";
import { farFriends } from "./tunnel.js";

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

/** @param {TableApi} api */
export function invitation(api) {
  /** @param {Links} links */
  const draw = ({ link, qr, advice }) => [
    link && shared(link, qr, "Invitation link"),
    h("p.muted", null, advice),
  ];
  return linksBox(api, draw, farFriends);
}

/** @param {TableApi} api */
export function seatLink(api) {
  return linksBox(api, (links) => [
    shared(links.seat_link, links.seat_qr, "Your seat's link"),
    h(
      "p.muted",
      null,
      "Keep this to yourself: whoever opens it sees your cards, and plays as you.",
    ),
    !links.seat_qr && h("p.muted", null, links.advice),
  ]);
}

/**
 * @param {TableApi} api
 * @param {(links: Links) => Child[]} draw
 * @param {(links: Links, reload: () => Promise<void>) => Child} [drawLast]
 */
function linksBox(api, draw, drawLast) {
  const box = h("div");
  const share = asking(() => request("POST", "/api/share", { body: {} }).then(load));
  async function load() {
    /** @type {Links} */
    const links = await api.get("invitation");
    const button =
      links.can_share && h("button.primary", { onclick: share }, "Share on this network");
    box.replaceChildren(h("div.invitation", null, ...draw(links), button, drawLast?.(links, load)));
  }
  load().catch((error) => box.replaceChildren(reasonOf(error)));
  return box;
}

/** @param {string} link @param {string | null} qr @param {string} label */
function shared(link, qr, label) {
  const field = h("input.grow", {
    readonly: true,
    value: link,
    "aria-label": label,
    onclick: () => field.select(),
  });
  const copy = () => {
    field.select();
    // navigator.clipboard needs https, which a home network lacks.
    toast(document.execCommand("copy") ? "Link copied." : "The link is selected: copy it.");
  };
  return [
    qr && h("img.qr", { src: qr, alt: `${label}, as a QR code` }),
    h("div.row", null, field, h("button", { onclick: copy }, "Copy")),
  ];
}
