/** Turning a device into the big screen, and a phone beside one into mostly a hand. */

/** @import { TableApi } from "../../../net/api.js" */
import { h } from "../../../lib/dom.js";
import { checkbox, setting } from "../../../lib/forms.js";
import { t } from "../../../lib/language/translate.js";
import * as stored from "../../../lib/storage/stored.js";
import { pages } from "../../../net/transport.js";

export const BIG_SCREEN = "#screen";

/** It lasts as long as the tab, as an evening does. @param {boolean} isOn */
export function showMostlyHand(isOn) {
  stored.mostlyHand.set(isOn);
  document.documentElement.classList.toggle("mostly-hand", isOn);
}

/** @param {TableApi} api */
export function screenChoices(api) {
  const link = { href: `${pages.table(api.id)}${BIG_SCREEN}`, target: api.token && "_blank" };
  return [
    h(
      "p.muted",
      null,
      t("A television or tablet can show the table for everyone, with no hand. Open the invitation there and choose this, or cast the tab."),
    ),
    h("a.button", link, t("Be the big screen")),
    setting(
      t("Show mostly my hand"),
      t("For a phone in sight of the big screen."),
      checkbox(stored.mostlyHand.get(), showMostlyHand),
    ),
  ];
}
