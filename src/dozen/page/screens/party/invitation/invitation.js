/** Links to a party and to one person's place in it, each with its QR code. */

/** @import { Child } from "../../../lib/dom.js" */
/** @import { TableApi } from "../../../net/api.js" */
/** @import { Visit } from "../state/types.js" */
/** @import { Links } from "./tunnel.js" */
import { closeDialog, openDialog } from "../../../lib/dialog.js";
import { h, icon, redraw } from "../../../lib/dom.js";
import { control } from "../../../lib/forms.js";
import { t, tp, watchLanguage } from "../../../lib/language/translate.js";
import { settings } from "../../../lib/settings.js";
import { copy, hasShareSheet, share } from "../../../lib/share.js";
import * as stored from "../../../lib/storage/stored.js";
import { isolated } from "../../../lib/words.js";
import { asking, reasonOf, request } from "../../../net/api.js";
import { pages, standalone } from "../../../net/transport.js";
import { askFirst } from "../../common/ask.js";
import { farFriends } from "./tunnel.js";

/** Fetches the invitation, and returns its view. @param {Visit} visit @param {AbortSignal} [until] it leaves the screen */
export function invitation(visit, until) {
  const tunnel = farFriends();
  /** @param {Links} links @param {() => Promise<void>} reload */
  const draw = (links, reload) => {
    const { party, code } = visit.table;
    // Without a link that a friend can reach, another window on this computer still can.
    const address = links.link ?? (standalone ? null : new URL(pages.table(party.id), location.href).href);
    return h(
      "div.invitation",
      { "data-invitation": address },
      links.link && [sendButton(links.link), copyable(links.link, links.qr, t("Invitation link"))],
      h("p.muted", null, links.advice),
      shareButton(links, reload),
      links.can_renew && h("button", { "data-key": "new link", onclick: () => renewLink(reload) }, t("Make a new link")),
      !standalone && [
        tunnel(links, reload),
        links.link &&
          h("p.muted", null, tp("Or they can open Dozen, choose “Join a table” and type {code}", { code: h("b.table-code", { translate: "no" }, code) })),
      ],
    );
  };
  return withLinks(visit.api, draw, until);
}

/** The link takes one person, so a shared device asks which, unless one's hand is on show. @param {Visit} visit */
export function openOtherDevice({ api, table }) {
  const { device, party, member, seat } = table;
  const movers = device.filter(({ person }) => seat === null || person === member);
  /** @param {typeof device[number]} mover */
  const open = ({ guest, person }) => {
    const name = isolated(party.members[person].name);
    const warning =
      device.length > 1
        ? t("Whoever opens it plays as {name}, who then leaves this device.", { name })
        : t("Keep this to yourself: whoever opens it sees your cards, and plays as you.");
    const view = withLinks(api.as(guest), (links, reload) =>
      h(
        "div.invitation",
        null,
        copyable(links.seat_link, links.seat_qr, t("Your seat's link")),
        h("p.muted", null, warning),
        !links.seat_qr && h("p.muted", null, links.advice),
        shareButton(links, reload),
      ),
    );
    openDialog(t("Play on another device"), view);
  };
  if (movers.length === 1) return open(movers[0]);
  const buttons = movers.map((mover) => {
    const onclick = (/** @type {Event} */ event) => (closeDialog(event), open(mover));
    return h("button", { onclick }, h("bdi", null, party.members[mover.person].name));
  });
  // Translators: moving to another device.
  openDialog(t("Who is moving?"), h("div.menu", null, buttons));
}

/**
 * @param {TableApi} api
 * @param {(links: Links, reload: () => Promise<void>) => Child} draw
 * @param {AbortSignal} [until] for one that is in no dialog, and so may see the language change
 * @returns {() => Child}
 */
function withLinks(api, draw, until) {
  /** @type {() => Child} */
  let view = () => null;
  let family = settings.family;
  async function load() {
    family = settings.family;
    try {
      const links = await api.get(family ? "invitation?family=true" : "invitation");
      view = () => draw(links, load);
    } catch (error) {
      const reason = reasonOf(error);
      view = () => [h("p", null, reason), h("button", { onclick: load }, t("Try again"))];
    }
    redraw();
  }
  load();
  if (until) watchLanguage(load, until);
  stored.settings.watch(() => family !== settings.family && load());
  return () => view();
}

/** @param {Links} links @param {() => Promise<void>} reload */
function shareButton({ can_share }, reload) {
  const onclick = asking(() => request("POST", "/api/share", { body: {} }).then(reload));
  return can_share && h("button.primary", { onclick }, standalone ? t("Use the relay and get a link") : t("Share on this network"));
}

/** @param {() => Promise<void>} reload */
function renewLink(reload) {
  const wording = {
    title: t("Make a new link?"),
    words: t("The old link stops working, for everyone. Your friends keep their seats if they open the new one."),
    no: t("Keep this link"),
    yes: t("Make a new link"),
  };
  askFirst(wording, () => request("POST", "/api/new-link", { body: {} }).then(reload));
}

/** @param {string} url */
function sendButton(url) {
  const onclick = (/** @type {Event} */ event) => {
    const field = control(event).parentElement?.querySelector("input");
    return share({ title: "Dozen", text: t("Come and play cards with me."), url }, () => copy(field, t("Link copied.")));
  };
  return hasShareSheet() && h("button.primary", { onclick }, icon("share"), t("Send the invitation"));
}

/** @param {string} link @param {string | null} qr @param {string} label */
function copyable(link, qr, label) {
  const onclick = (/** @type {Event} */ event) => control(event).select();
  const copyLink = (/** @type {Event} */ event) => copy(control(event).previousElementSibling, t("Link copied."));
  const field = h("input.grow", { readonly: true, value: link, "aria-label": label, onclick });
  return [
    qr && h("img.qr", { src: qr, alt: t("{link}, as a QR code", { link: label }) }),
    h("div.row", null, field, h("button", { onclick: copyLink }, t("Copy"))),
  ];
}
