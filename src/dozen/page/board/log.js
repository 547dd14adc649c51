/** What has happened: the latest lines on the felt, and the Log page. */

/** @import { Entry } from "../lib/types.js" */
/** @import { Names } from "../lib/words.js" */
import { h } from "../lib/dom.js";
import { t, tc } from "../lib/language/translate.js";

const LINES_OF_NEWS = 3;
/** A page is drawn again at every move, so older lines wait to be asked for. */
const LINES_AT_A_TIME = 400;

export class LogPage {
  #lines = LINES_AT_A_TIME;

  /** @param {Entry[]} log @param {Names} names */
  view(log, names) {
    const lines = log.slice(-this.#lines).map((entry) => h("li", keyOf(entry), names.rich(entry)));
    const onclick = () => (this.#lines += LINES_AT_A_TIME);
    return [h("ol.plain.log", null, lines.toReversed()), log.length > lines.length && h("button", { onclick }, t("Show earlier moves"))];
  }
}

/** @param {Entry[]} log @param {Names} names */
export function latestLines(log, names) {
  return log.length ? log.slice(-LINES_OF_NEWS).map((entry) => h("span", keyOf(entry), names.rich(entry), " ")) : tc("tab: what has happened", "Log");
}

/** A screen reader says only those that are new to this list. @param {Entry[]} log @param {Names} names */
export function spokenLines(log, names) {
  return log.slice(-12).map((entry) => h("p", keyOf(entry), names.fill(entry)));
}

/** @param {Entry} entry */
function keyOf(entry) {
  return { "data-key": `${entry.n} ${entry.text}`, "data-kind": entry.kind };
}
