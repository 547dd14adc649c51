/** What the lobby says and offers only where there is no server. */

import { asking, reasonOf, request } from "../../net/api.js";
import { closeDialog, openDialog, toast } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { fileButton, kindOf, refuseFile } from "../common/files.js";
import { keepSeat } from "../../net/seats.js";
import { guideLink } from "../party/invitation/tunnel.js";
import { standalone } from "../../net/transport.js";
import { plural } from "../../lib/words.js";

const OURS = "dozen.1.";
const SEATS = `${OURS}seats`;
const LARGEST_MB = 64;

export function hardNote() {
  return (
    standalone &&
    h("p.small.muted.hard-note", null, "Hard thinks less here than in an installed Dozen.")
  );
}

export function farFriendsNote() {
  return (
    standalone &&
    h(
      "p.small.muted",
      null,
      "This page has no server for friends to meet at, so you pass this device round. To play " +
        "each on your own, one of you runs Dozen on a computer, for free, and sends a link. ",
      guideLink("How to set that up"),
    )
  );
}

/** The foot of the lobby. */
export function keeping() {
  if (!standalone) return null;
  return h(
    "footer.box.column.keeping",
    null,
    h("h2", null, "Keeping your games"),
    h(
      "p.muted",
      null,
      "They are kept in this browser, and sent to nobody. Safari clears them after a week away, " +
        "unless Dozen is on your home screen. Export them to be safe, or to move them.",
    ),
    h(
      "div.row",
      null,
      h("button", { onclick: asking(exportGames) }, "Export games"),
      fileButton("button", importGames, "Import games"),
    ),
    h(
      "p.small.muted",
      null,
      "To play offline from your home screen, choose Install or Add to Home Screen in the " +
        "browser's menu, or under Share. ",
      h("a", { href: standalone.licences }, "Licences"),
    ),
  );
}

async function exportGames() {
  const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(OURS));
  const body = { remembered: Object.fromEntries(ours) };
  const { text, games } = await request("POST", "/api/export", { body });
  download(`dozen-games-${new Date().toLocaleDateString("sv")}.json`, text, "application/json");
  toast(`Exported ${plural(games, "game")}.`);
}

/** @param {File} file */
async function importGames(file) {
  const refuse = (/** @type {string} */ reason) => refuseFile(`${file.name}: ${reason}`);
  if (file.size > LARGEST_MB << 20) return refuse(`The limit is ${LARGEST_MB} MB.`);
  if ((await kindOf(file)) === "record")
    return refuse("It is the record of one game, and opens with “Open a record”.");
  const answer = await request("POST", "/api/import", { body: file }).catch(reasonOf);
  if (typeof answer === "string") return refuse(answer);
  const { added, had, differ, remembered } = answer;
  for (const ticket of ticketsIn(remembered[SEATS]).reverse()) keepSeat(ticket);
  for (const [key, text] of Object.entries(remembered))
    if (key.startsWith(OURS)) localStorage[key] ??= text;
  const dialog = openDialog(
    `Imported ${plural(added, "game")}`,
    had > 0 && h("p", null, `You already had ${plural(had, "game")} of that file's.`),
    differ > 0 && h("p", null, `${plural(differ, "game")} went another way here. Yours were kept.`),
    h("button.primary", { onclick: closeDialog }, "See your games"),
  );
  return dialog.addEventListener("close", () => location.reload());
}

/** @param {string} text @returns {{id: string, token: string}[]} */
function ticketsIn(text) {
  try {
    return JSON.parse(text).filter((/** @type {any} */ it) => it.id?.trim() && it.token?.trim());
  } catch {
    return [];
  }
}
