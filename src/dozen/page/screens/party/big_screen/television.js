/** A game on the big screen: a spectator's table, with the standings and the way in beside it. */

/** @import { Links } from "../invitation/tunnel.js" */
/** @import { Part } from "../../table/part.js" */
/** @import { Visit } from "../state/types.js" */
import { scoreTable } from "../../../board/results/scores.js";
import { h, iconButton, redraw } from "../../../lib/dom.js";
import { reasonOf } from "../../../net/api.js";
import { standalone } from "../../../net/transport.js";
import { chatLines } from "../people/chat.js";
import { runningTable } from "../people/standings.js";

const RETRY_MS = 5000;

/** @param {Visit} visit @param {ReturnType<typeof wayIn>} entrance @returns {Part} */
export function television(visit, entrance) {
  const props = { tabindex: 0, role: "group", "aria-label": "Standings" };
  return {
    isDisplay: true,
    ownWaysOut: true,
    buttons: fullScreenButton,
    resultBody: ({ table }) => table.night && runningTable(table.night),
    aside: ({ table: { night }, view, names }) =>
      h(
        "aside.sidelines",
        null,
        h("div.standings", props, scoreTable(view, names), night && runningTable(night)),
        chatLines(visit),
        entrance(),
      ),
  };
}

/** Fetches the QR code, and returns its view. A phone that scans it is in sight of this screen. @param {Visit} visit */
export function wayIn(visit) {
  /** @type {Links | undefined} */
  let links;
  // Nobody touches a television, so it finds out by itself when the host has shared the server.
  async function load() {
    await visit.api.get("invitation?beside_screen=true").then((got) => (links = got), reasonOf);
    redraw();
    if (!links?.qr) setTimeout(load, RETRY_MS);
  }
  load();
  return () => {
    const { link, qr, advice } = links ?? {};
    // A link through a relay is no use without its fragment, which nobody could type.
    const address = link && !standalone && h("small", null, link.replace(/^\w+:\/\/|#.*/g, ""));
    return h(
      "div.way-in",
      { "data-invitation": link },
      qr && h("img.qr", { src: qr, alt: "The invitation, as a QR code" }),
      h("p", null, qr ? h("b", null, "Scan to join") : advice, address),
    );
  };
}

export function fullScreenButton() {
  const onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return document.fullscreenEnabled && iconButton("screen", "Full screen", { "data-key": "full", onclick });
}
