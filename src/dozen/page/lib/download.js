/** Handing the player a file. */

import { h } from "./dom.js";

/** Safari reads the file some time after the click. */
const KEPT_MS = 60_000;

/** @param {string} name @param {string} text @param {string} type */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
