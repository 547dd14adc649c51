/** The dialogs that close a round and a game. */

/** @import { TableApi } from "../../net/api.js" */
/** @import { RoundEnd } from "../../lib/types.js" */
/** @import { LiveGame } from "./game.js" */
import { asking } from "../../net/api.js";
import { closeDialog, openDialog } from "../../lib/dialog.js";
import { h, icon } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { nextOffer } from "../party/night/next_game.js";
import { runningTable } from "../party/night/standings.js";
import { confetti, tally } from "../../board/results/cheers.js";
import { revealedRules } from "../../board/results/notebook.js";
import { placing, roundsIn, scoreTable, verdict } from "../../board/results/scores.js";
import { isStill } from "../../lib/settings.js";
import { sound } from "../../lib/device/sounds.js";
import { pages } from "../../net/transport.js";

/** Where others are waiting or a timer runs, the next deal is not held up for longer. */
const SHARED_PAUSE_MS = 7000;

/** @param {LiveGame} game @param {RoundEnd} round @returns {Promise<void>} once it is dismissed */
export function showRound(game, round) {
  const { view, names, table } = game;
  game.draw();
  if (document.hidden || game.signal.aborted) return Promise.resolve();
  const next = h("button.primary", { onclick: closeDialog, autofocus: true }, "Next round");
  const story = h("p", null, names.rich(round.text));
  const dialog = openDialog(
    `Round ${round.round}`,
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

/** @param {LiveGame} game */
export function showResult(game) {
  const { view, names, table } = game;
  const round = view.cut_off ? undefined : roundsIn(game.board.stage.log).at(-1);
  const won = view.winners.some((seat) => seat === view.seat);
  if (won) sound("win");
  const dialog = openDialog(
    verdict(view.winners, names),
    game.ending?.words(),
    view.seat !== null && h("p.placing", null, placing(view, view.seat)),
    h(
      "p",
      null,
      round ? names.rich(round.text) : view.cut_off && "The game ran too long, and was stopped.",
    ),
    scoreTable(view, names, round),
    table.night?.link ? runningTable(table.night) : tally(table.night, names),
    revealedRules({ names, words: table.words }, round),
    game.ending?.ways() ?? waysOn(game),
  );
  dialog.classList.add(won ? "won" : "over");
  fromTheTop(dialog);
  if (!won) return;
  dialog.querySelector(".dialog-head")?.prepend(icon("crown"));
  if (!isStill()) dialog.append(confetti());
}

/** @param {LiveGame} game */
function waysOn(game) {
  const { view, names, api } = game;
  return [
    h("div.onward", null, nextOffer(game)),
    h(
      "div.row.evenly",
      null,
      h("a.button", { href: "#replay" }, icon("scores"), "Replay and review"),
      h(
        "a.button",
        recordLink(api, view.title, names.reader),
        icon("download"),
        "Download the record",
      ),
      h("a.button", { href: pages.home }, "All games"),
    ),
  ];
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
