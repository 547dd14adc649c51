/** The Log page: all that has happened, the latest first. */

/** @import { Entry } from "../lib/types.js" */
/** @import { Names } from "../lib/words.js" */
import { h, patch } from "../lib/dom.js";

/** A page is drawn again at every move, so older lines wait to be asked for. */
const LINES_AT_A_TIME = 400;

export class LogPage {
  #lines = LINES_AT_A_TIME;

  /** @param {HTMLElement} page @param {Entry[]} log @param {Names} names */
  draw(page, log, names) {
    const lines = log
      .slice(-this.#lines)
      .map((entry) => h("li", keyOf(entry), names.rich(entry.text)));
    const onclick = () => {
      this.#lines += LINES_AT_A_TIME;
      this.draw(page, log, names);
    };
    const more = log.length > lines.length && h("button", { onclick }, "Show earlier moves");
    patch(page, h("ol.plain.log", null, lines.reverse()), more);
  }
}

/** @param {Entry} entry */
export function keyOf(entry) {
  return { "data-key": `${entry.n} ${entry.text}`, "data-kind": entry.kind };
}
