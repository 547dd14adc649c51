/** The foot of the static site's lobby: a browser's games, to and from a file. */

/** @import { Left } from "../../lib/storage/backup.js" */
import { closeDialog, openDialog, toast } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { exportStored, importStored } from "../../lib/storage/backup.js";
import { plural } from "../../lib/words.js";
import { asking, reasonOf, request } from "../../net/api.js";
import { standalone } from "../../net/transport.js";
import { fileButton, kindOf, refuseFile } from "../common/files.js";

const LARGEST_MB = 64;

/** @type {Record<Left["why"], (label: string) => string>} */
const LEFT = {
  damaged: (label) => `The file's copy of ${label} is damaged. Any sound part of it was imported.`,
  differs: (label) => `The file and this browser disagree on ${label}. Where they do, this browser's copy was kept.`,
  full: (label) => `This browser had no room for ${label}. Free some storage, and import the file again.`,
  unknown: (label) => `This Dozen has no use for “${label}”, and left it out.`,
};

export function importExport() {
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
  const { text, games } = await request("POST", "/api/export", { body: { remembered: exportStored() } });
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
  const left = importStored(remembered);
  const lines = [
    had > 0 && `You already had ${plural(had, "game")} of that file's.`,
    differ > 0 && `${plural(differ, "game")} went another way here. Yours were kept.`,
    ...left.map(({ label, why }) => LEFT[why](label)),
    left.length ? "All else in the file was added to what you have." : "Its progress, invented games and drafts were added to yours.",
  ];
  const dialog = openDialog(
    `Imported ${plural(added, "game")}`,
    lines.map((line) => line && h("p", null, line)),
    h("button.primary", { onclick: closeDialog }, "See your games"),
  );
  return dialog.addEventListener("close", () => location.reload());
}
