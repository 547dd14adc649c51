/** The screen for a table that can't be shown. */

import { h } from "../../lib/dom.js";
import { masthead } from "./masthead.js";
import { pages } from "../../net/transport.js";

/** @param {HTMLElement} app @param {string} reason */
export function showProblem(app, reason) {
  const box = h(
    "div.box.column",
    null,
    h("h1", null, "No table to show"),
    h("p", { role: "alert" }, reason),
    h("a.button.primary", { href: pages.home }, "See the games"),
  );
  app.replaceChildren(masthead(), h("main.page.narrow", null, box));
}
