/** A game on the big screen: a spectator's table, with the standings and the way in beside it. */

/** @import { Links } from "../invitation/tunnel.js" */
/** @import { Part } from "../../table/part.js" */
/** @import { Visit } from "../state/types.js" */
import { scoreTable, verdict } from "../../../board/results/scores.js";
import { h, iconButton, redraw } from "../../../lib/dom.js";
import { t } from "../../../lib/language/translate.js";
import { reasonOf } from "../../../net/api.js";
import { standalone } from "../../../net/transport.js";
import { faceAt } from "../../cast/gallery.js";
import { languageButton } from "../../common/languages.js";
import { runningTable } from "../people/standings.js";

const RETRY_MS = 5000;
const LINES_SHOWN = 3;
/** Older lines make way for long ones, but the latest always shows whole. */
const LETTERS_SHOWN = 160;

/** @param {Visit} visit @param {ReturnType<typeof wayIn>} entrance @returns {Part} */
export function television(visit, entrance) {
  return {
    isDisplay: true,
    ownWaysOut: true,
    buttons: () => [languageButton(), fullScreenButton()],
    aside: ({ table, view, names }) =>
      h(
        "aside.sidelines",
        null,
        h(
          "div.standings.shrinks",
          { role: "group", "aria-label": t("Standings") },
          view.is_over && h("h2.outcome.cloth", { role: "status" }, view.winners.slice(0, 3).map((seat) => faceAt(table, seat)), verdict(view.winners, names)),
          scoreTable(view, names),
          table.night && runningTable(table.night),
        ),
        overheard(visit),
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
  return (/** @type {string} */ code = "") => {
    const { link, qr, advice } = links ?? {};
    // A link through a relay is no use without its fragment, which nobody could type.
    const address = link && !standalone && h("small", null, link.replace(/^\w+:\/\/|#.*/g, ""));
    return h(
      "div.way-in",
      { "data-invitation": link },
      qr && h("img.qr", { src: qr, alt: t("The invitation, as a QR code") }),
      h("p", null, qr ? h("b", null, t("Scan to join")) : advice, address),
      link && code && !standalone && h("b.table-code", { translate: "no" }, code),
    );
  };
}

/** The chat's latest lines. @param {Visit} visit */
export function overheard({ chat }) {
  const latest = chat.lines.slice(-LINES_SHOWN);
  while (latest.length > 1 && latest.reduce((sum, { text }) => sum + text.length, 0) > LETTERS_SHOWN) latest.shift();
  const lines = latest.map(({ n, name, text }) => h("p", { "data-key": n }, h("b", null, h("bdi", null, name), " "), h("bdi", null, text)));
  return h("div.overheard.shrinks", { role: "log", "aria-label": t("Chat lines") }, lines);
}

export function fullScreenButton() {
  const onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return document.fullscreenEnabled && iconButton("screen", t("Full screen"), { "data-key": "full", onclick });
}
