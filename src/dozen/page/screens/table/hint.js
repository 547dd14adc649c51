/** Asking for a hint, and showing it: its reason in the prompt's place, and its numbers on request. */

/** @import { Hint } from "../../lib/types.js" */
/** @import { Names } from "../../lib/words.js" */
/** @import { Now } from "./part.js" */
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { gapAfter, labelled, sentences } from "../../lib/language/formats.js";
import { t } from "../../lib/language/translate.js";
import { reasonOf } from "../../net/api.js";
import { stagedMoves } from "../../session/turn.js";

/** @param {Now} now */
export async function askForHint({ api, table, turn, screen }) {
  const staged = stagedMoves(turn);
  screen.take({ type: "unpick" });
  screen.holdChallenge();
  screen.tell(t("Thinking…"), false, Infinity);
  const thinking = screen.message;
  try {
    const hint = await api.get(`hint?${new URLSearchParams(staged.map((move) => ["staged", move]))}`);
    screen.take({ type: "hint", hint, staged });
  } catch (error) {
    // If play has moved on meanwhile, the question has lapsed.
    const isStillAsked = screen.message === thinking && screen.now.table.version === table.version;
    if (isStillAsked) screen.tell(sentences(t("No hint this time."), reasonOf(error)), true);
  }
  if (screen.message === thinking) screen.tell("");
}

/** @param {Hint} hint @param {Names} names */
export function hintWords({ label, why }, names) {
  const head = labelled(label, "").trim();
  return [h("b", null, names.rich(head)), gapAfter(head), names.rich(why)];
}

/** @param {Hint} hint @param {Names} names */
export function showNumbers({ why, text, gain }, names) {
  const method = t(
    "The coach deals the cards that you can't see in many ways, and plays each deal out. " +
      "1% of a win is one more game won in a hundred.",
  );
  openDialog(
    t("Odds of the hint"),
    h("p", null, names.rich(why)),
    h("p", null, names.rich(text)),
    gain !== null && h("p.muted", null, method),
  );
}
