/** The top of every screen that is not a table. */

import { h, iconButton } from "../../lib/dom.js";
import { t } from "../../lib/language/translate.js";
import { languageButton } from "./languages.js";
import { openPreferences } from "./preferences.js";
import { pages } from "../../net/transport.js";

/** @param {import("../../lib/dom.js").Child[]} links */
export function masthead(...links) {
  const preferences = iconButton("settings", t("Preferences"), { onclick: () => openPreferences() });
  return h(
    "header.masthead",
    null,
    h("a.brand", { href: pages.home }, logo(), "Dozen"),
    h("nav.row", null, languageButton(), preferences, ...links),
  );
}

export function logo() {
  return h("span.logo");
}
