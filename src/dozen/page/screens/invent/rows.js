/** Helpers for the form's lists, whose rows are added and removed under the cursor. */

import { redraw } from "../../lib/dom.js";
import { control } from "../../lib/forms.js";

/** @type {WeakMap<object, number>} */
const keys = new WeakMap();
let made = 0;

/** A `data-key` that follows an object, wherever it is in its list. @param {object} row */
export function rowKey(row) {
  if (!keys.has(row)) keys.set(row, ++made);
  return keys.get(row);
}

/** @param {() => void} act once the page shows the state as it now is */
export function afterDrawing(act) {
  redraw();
  queueMicrotask(act);
}

/** Put the cursor in a row that has just been added. @param {object} row */
export function focusRow(row) {
  afterDrawing(() => {
    const input = /** @type {HTMLInputElement} */ (document.querySelector(`.lines [data-key="${rowKey(row)}"] input`));
    input.focus();
    input.select();
  });
}

/** Take a row out, and move the focus to its list's Add. @template T @param {T[]} rows @param {T} row @param {Event} event */
export function removeRow(rows, row, event) {
  const add = /** @type {HTMLElement} */ (control(event).closest("section")?.querySelector(".add"));
  rows.splice(rows.indexOf(row), 1);
  afterDrawing(() => add.focus());
}

/** An `oninput` that passes on the text. @param {(text: string) => unknown} set */
export function typed(set) {
  return (/** @type {Event} */ event) => set(control(event).value);
}
