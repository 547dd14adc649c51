/** The dialogs that close a round and a game. */

/** @import { TableApi } from "../../net/api.js" */
/** @import { RoundEnd } from "../../lib/types.js" */
/** @import { Now } from "./part.js" */
/** @import { TableScreen } from "./screen.js" */
import { asking } from "../../net/api.js";
import { closeDialog, openDialog } from "../../lib/dialog.js";
import { h, icon } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { confetti, finishers } from "../../board/results/cheers.js";
import { revealedRules } from "../../board/results/notebook.js";
import { placing, roundsIn, scoreTable, verdict } from "../../board/results/scores.js";
import { isStill } from "../../lib/settings.js";
import { sound } from "../../lib/device/sounds.js";
import { t } from "../../lib/language/translate.js";
import { titleOf } from "../../lib/titles.js";
import { faceAt } from "../cast/gallery.js";
import { pages } from "../../net/transport.js";

/** Where others are waiting or a timer runs, the next deal is not held up for longer. */
const SHARED_PAUSE_MS = 7000;

/** @param {Now} now @param {RoundEnd} round @returns {Promise<void>} once it is dismissed */
export function openRound({ view, names, table }, round) {
  const next = h("button.primary", { onclick: closeDialog, autofocus: true }, t("Next round"));
  const story = h("p", null, names.rich(round.text));
  const dialog = openDialog(
    t("Round {n}", { n: round.round }),
    story,
    scoreTable(view, names, round),
    h("p.small.muted", null, view.goal),
    h("div.onward", null, next),
  );
  fromTheTop(dialog);
  const isAlone = table.seats.every((sitter, seat) => sitter.bot || seat === table.seat);
  const closing = (!isAlone || table.timer) && setTimeout(() => dialog.close(), SHARED_PAUSE_MS);
  // Whoever is going through the sums may finish, unless a timer would play their turn meanwhile.
  if (closing && !table.timer)
    for (const type of ["pointerdown", "wheel"])
      dialog.addEventListener(type, () => clearTimeout(closing), { passive: true });
  return new Promise((resume) => dialog.addEventListener("close", () => resume()));
}

/** @param {TableScreen} screen */
export function openResult(screen) {
  const { view, names, table, log } = screen.now;
  const round = view.cut_off ? undefined : roundsIn(log).at(-1);
  const won = view.winners.some((seat) => seat === view.seat);
  sound(won ? "win" : "end");
  const ledger = () =>
    h(
      "details.workings",
      null,
      h("summary", null, t("How it was scored")),
      h("p", null, round && names.rich(round.text)),
      scoreTable(view, names, round),
      hasWaysOut && h("a.button", recordLink(screen.api, titleOf(view), view.seat), icon("download"), t("Download the record")),
    );
  const hasWaysOut = !screen.parts.some((part) => part.ownWaysOut);
  const dialog = openDialog(verdict(view.winners, names), () => [
    view.seat !== null && h("p.placing", null, placing(view, view.seat)),
    view.cut_off && h("p", null, t("The game ran too long, and was stopped.")),
    screen.gather("resultHead"),
    screen.gather("resultBody"),
    revealedRules({ names, words: table.words }, round),
    ledger(),
    screen.gather("resultFoot"),
    hasWaysOut && waysOut(),
  ]);
  dialog.classList.add("result", won ? "won" : "over");
  fromTheTop(dialog);
  const head = dialog.querySelector(".dialog-head");
  head?.classList.add("cloth");
  head?.append(finishers(view, names, (seat) => faceAt(table, seat)));
  if (won && !isStill()) dialog.append(confetti());
  return dialog;
}

function waysOut() {
  return h(
    "div.row.evenly",
    { "data-key": "ways out" },
    h("a.button", { href: "#replay" }, icon("scores"), t("Replay and review")),
    h("a.button", { href: pages.home }, t("All games")),
  );
}

/** A dialog opens scrolled to its focused button, but these are read first. @param {Element} dialog */
function fromTheTop(dialog) {
  dialog.querySelector(".dialog-body")?.scrollTo(0, 0);
}

/**
 * The props of a link that saves a table's record.
 * @param {TableApi} api
 * @param {string} title
 * @param {number | null} seat from which the file will open
 */
export function recordLink(api, title, seat) {
  const name = `${title} ${new Date().toISOString().slice(0, 10)}.json`;
  const save = async () => {
    const record = { ...(await api.get("record")), saved_by: seat };
    download(name, JSON.stringify(record), "application/json");
  };
  return { href: "#", onclick: asking(save) };
}
