/** The guide to playing with friends in another town. */

import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/language/translate.js";

/** The words of a link to a page that has no other language. @param {string} link */
export function inEnglish(link) {
  return language.code === "en" ? link : t("{link} (in English)", { link });
}

/** @param {string} words */
export function guideLink(words) {
  const href = new URL("../../friends/index.html", import.meta.url).href;
  return h("a", { href, target: "_blank", hreflang: "en" }, inEnglish(words));
}
