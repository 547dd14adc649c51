/** The player's own preferences. Importing this applies them, and keeps them in step with other tabs. */

import { toast } from "./dialog.js";
import { redraw } from "./dom.js";
import { t } from "./language/translate.js";
import { onFailedWrite } from "./storage/entry.js";
import * as stored from "./storage/stored.js";

export const settings = stored.settings.get();

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Partial<Record<keyof typeof settings, string | boolean>>} changes */
export function changeSettings(changes) {
  stored.settings.update((all) => Object.assign(all, changes));
}

export function isStill() {
  return settings.motion === "system" ? stillness.matches : settings.motion === "reduced";
}

function apply() {
  const root = document.documentElement;
  root.dataset.theme = settings.theme;
  root.classList.toggle("still", isStill());
  root.classList.toggle("four-colours", settings.fourColours);
  root.classList.toggle("large-print", settings.largePrint);
  root.classList.toggle("high-contrast", settings.contrast);
}

stored.settings.watch(() => {
  Object.assign(settings, stored.settings.get());
  apply();
  // A table measures itself again, and so follows the print and the order of the hand.
  dispatchEvent(new Event("resize"));
});
// Whatever another tab stores, this one shows.
addEventListener("storage", redraw);
onFailedWrite((label) => toast(t("This browser could not keep {what}. Its storage is full or switched off.", { what: label })));
stillness.addEventListener("change", apply);
apply();
