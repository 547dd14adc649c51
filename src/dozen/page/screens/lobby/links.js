/** The screens beside the lobby, and its links to them. */

/** @import { Catalogue } from "../../lib/types.js" */
import { h } from "../../lib/dom.js";
import { showPad } from "../pad/pad.js";
import { showDaily } from "../daily/daily.js";
import { streak } from "../daily/diary.js";
import { showPassport } from "../passport/passport.js";

/** By address. @type {Map<string, (app: HTMLElement, catalogue: Catalogue) => unknown>} */
export const SIDE_ROOMS = new Map([
  ["#daily", showDaily],
  ["#passport", showPassport],
  ["#pad", showPad],
]);

export function doors() {
  const run = streak() > 1 && ` (${streak()} days running)`;
  return h(
    "nav.doors",
    { "aria-label": "More to do" },
    h("a", { href: "#daily" }, "Today's deal", run),
    h("a", { href: "#passport" }, "Passport"),
    h("a", { href: "#pad" }, "Score pad"),
  );
}
