/** A hint in the prompt's place: its reason, and its numbers on request. */

/** @import { Hint } from "../../lib/types.js" */
/** @import { Names } from "../../lib/words.js" */
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";

/** What two lines of a phone hold. A longer turn is told by its lit cards alone. */
const ROOM = 76;

/** @param {Hint} hint @param {Names} names */
export function adviceWords({ label, why, cards }, names) {
  const isNamed = cards.length > 0 && names.fill(`${label}: ${why}`).length <= ROOM;
  return [...(isNamed ? [h("b", null, names.rich(`${label}:`)), " "] : []), ...names.rich(why)];
}

/** @param {Hint} hint @param {Names} names */
export function showNumbers({ why, text, gain }, names) {
  const method =
    "The coach deals the cards that you can't see in many ways, and plays each deal out. " +
    "1% of a win is one more game won in a hundred.";
  openDialog(
    "Odds of the hint",
    h("p", null, names.rich(why)),
    h("p", null, names.rich(text)),
    gain !== null && h("p.muted", null, method),
  );
}
