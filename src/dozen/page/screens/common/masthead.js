/** The top of every screen that is not a table. */

/** @import { Child } from "../../lib/dom.js" */
import { h, iconButton } from "../../lib/dom.js";
import { t } from "../../lib/language/translate.js";
import { languageButton } from "./languages.js";
import { openPreferences } from "./preferences.js";
import { pages } from "../../net/transport.js";

/** @param {Child[]} links */
export function masthead(...links) {
  return bar(h("a.brand", { href: pages.home }, logo(), "Dozen"), links);
}

/** In the lobby, the name has nowhere to lead. @param {Child} menu */
export function lobbyMasthead(menu) {
  return bar(h("span.brand", null, logo(), "Dozen"), menu);
}

/** @param {Child} brand @param {Child} links */
function bar(brand, links) {
  const preferences = iconButton("settings", t("Preferences"), { onclick: () => openPreferences() });
  return h("header.masthead", null, brand, h("nav.row", null, languageButton(), preferences, links));
}

export function logo() {
  return h("span.logo");
}
