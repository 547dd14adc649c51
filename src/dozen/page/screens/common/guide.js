/** The guide to playing with friends in another town. */

import { h } from "../../lib/dom.js";

/** @param {string} words */
export function guideLink(words) {
  const href = new URL("../../friends/index.html", import.meta.url).href;
  return h("a", { href, target: "_blank" }, words);
}
