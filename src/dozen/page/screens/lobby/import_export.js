/** The foot of the static site's lobby: a browser's games, to and from a file. */

/** @import { Left } from "../../lib/storage/backup.js" */
import { closeDialog, openDialog, toast } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { labelled } from "../../lib/language/formats.js";
import { t, tn } from "../../lib/language/translate.js";
import { exportStored, importStored } from "../../lib/storage/backup.js";
import { asking, reasonOf, request } from "../../net/api.js";
import { standalone } from "../../net/transport.js";
import { fileButton, kindOf, refuseFile } from "../common/files.js";

const LARGEST_MB = 64;

/** @type {Record<Left["why"], (what: string) => string>} */
const LEFT = {
  // Translators: {what} is such as "your passport". Put it after a colon, if it would have to be declined.
  damaged: (what) => t("The file's copy of {what} is damaged. Any sound part of it was imported.", { what }),
  differs: (what) => t("The file and this browser disagree on {what}. Where they do, this browser's copy was kept.", { what }),
  full: (what) => t("This browser had no room for {what}. Free some storage, and import the file again.", { what }),
  unknown: (what) => t("This Dozen has no use for “{what}”, and left it out.", { what }),
};

export function importExport() {
  if (!standalone) return null;
  return h(
    "footer.box.column.keeping",
    null,
    h("h2", null, t("Keeping your games")),
    h(
      "p.muted",
      null,
      t(
        "They are kept in this browser, and sent to nobody. Safari clears them after a week away, " +
          "unless Dozen is on your home screen. Export them to be safe, or to move them.",
      ),
    ),
    h(
      "div.row",
      null,
      h("button", { onclick: asking(exportGames) }, t("Export games")),
      fileButton("button", importGames, t("Import games")),
    ),
    h(
      "p.small.muted",
      null,
      t("To play offline from your home screen, choose Install or Add to Home Screen in the browser's menu, or under Share."),
      " ",
      h("a", { href: standalone.licences }, t("Licences")),
    ),
  );
}

async function exportGames() {
  const { text, games } = await request("POST", "/api/export", { body: { remembered: exportStored() } });
  download(`dozen-games-${new Date().toLocaleDateString("sv")}.json`, text, "application/json");
  toast(tn("Exported {n} game.", "Exported {n} games.", games));
}

/** @param {File} file */
async function importGames(file) {
  const refuse = (/** @type {string} */ reason) => refuseFile(labelled(file.name, reason));
  if (file.size > LARGEST_MB << 20) return refuse(t("The limit is {n} MB.", { n: LARGEST_MB }));
  if ((await kindOf(file)) === "record")
    return refuse(t("It is the record of one game, and opens with “Open a record”."));
  const answer = await request("POST", "/api/import", { body: file }).catch(reasonOf);
  if (typeof answer === "string") return refuse(answer);
  const { added, had, differ, remembered } = answer;
  const left = importStored(remembered);
  const lines = [
    had > 0 && tn("You already had {n} game of that file's.", "You already had {n} games of that file's.", had),
    differ > 0 && tn("{n} game went another way here. Yours were kept.", "{n} games went another way here. Yours were kept.", differ),
    ...left.map(({ label, why }) => LEFT[why](label)),
    left.length ? t("All else in the file was added to what you have.") : t("Its progress, invented games and drafts were added to yours."),
  ];
  const dialog = openDialog(
    tn("Imported {n} game", "Imported {n} games", added),
    lines.map((line) => line && h("p", null, line)),
    h("button.primary", { onclick: closeDialog }, t("See your games")),
  );
  return dialog.addEventListener("close", () => location.reload());
}
