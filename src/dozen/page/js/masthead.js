/** The top of every screen that is not a table. */

import { h, iconButton } from "./dom.js";
import { openPreferences } from "./preferences.js";
import { pages } from "./transport.js";

/** @param {import("./dom.js").Child[]} links */
export function masthead(...links) {
  const preferences = iconButton("settings", "Preferences", { onclick: () => openPreferences() });
  return h(
    "header.masthead",
    null,
    h("a.brand", { href: pages.home }, logo(), "Dozen"),
    h("nav.row", null, ...links, preferences),
  );
}

export function logo() {
  return h("span.logo");
}
