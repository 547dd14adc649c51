/** Turning a device into the big screen, and a phone beside one into mostly a hand. */

/** @import { TableApi } from "../../../net/api.js" */
import { h } from "../../../lib/dom.js";
import { checkbox, setting } from "../../../lib/forms.js";
import { recall, remember, THIS_TAB } from "../../../lib/storage.js";
import { pages, standalone } from "../../../net/transport.js";

export const BIG_SCREEN = "#screen";

const root = document.documentElement;

/** It lasts as long as the tab, as an evening does. @param {boolean} [isOn] else as it was */
export function showMostlyHand(isOn = recall("mostly hand", false, THIS_TAB)) {
  remember("mostly hand", isOn || null, THIS_TAB);
  root.classList.toggle("mostly-hand", isOn);
  dispatchEvent(new Event("resize"));
}

/** @param {TableApi} api */
export function screenChoices(api) {
  const link = { href: `${pages.table(api.id)}${BIG_SCREEN}`, target: api.token && "_blank" };
  return h(
    "div.column",
    null,
    h(
      "p.muted",
      null,
      "A television or tablet can show the table for everyone, with no hand. Open the invitation there and choose this, or cast the tab.",
    ),
    h("a.button", link, "Be the big screen"),
    setting(
      "Show mostly my hand",
      "For a phone in sight of the big screen.",
      checkbox(root.classList.contains("mostly-hand"), showMostlyHand),
    ),
  );
}

/** @param {TableApi} api */
export function screenOffer(api) {
  return (
    !standalone &&
    h("details.box.invite", null, h("summary", null, "A big screen"), screenChoices(api))
  );
}
