/** The screen for a table that can't be shown. */

import { h, mount } from "../../lib/dom.js";
import { t, watchLanguage } from "../../lib/language/translate.js";
import { masthead } from "./masthead.js";
import { pages } from "../../net/transport.js";

/** @param {HTMLElement} app @param {string} reason @param {boolean} [mayPass] whether trying again may help */
export function showProblem(app, reason, mayPass = false) {
  const box = () =>
    h(
      "div.box.column",
      null,
      h("h1", null, t("No table to show")),
      h("p", { role: "alert" }, reason),
      mayPass && h("button.primary", { onclick: () => location.reload() }, t("Try again")),
      h("a.button", { href: pages.home, class: !mayPass && "primary" }, t("See the games")),
    );
  // The reason came in the language that was in use.
  watchLanguage(() => location.reload());
  mount(app, () => [masthead(), h("main.page.narrow", null, box())]);
}
