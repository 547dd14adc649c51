/** The player's own preferences. Importing this applies them to the page. */

import { recall, remember } from "./storage.js";

const DEFAULTS = {
  name: "",
  theme: "system",
  motion: "system",
  level: "smart",
  length: "quick",
  pace: "normal",
  sound: true,
  fourColours: false,
  confirm: false,
  explain: true,
  largePrint: false,
  contrast: false,
  speech: false,
  family: false,
  sort: "game",
};

export const settings = { ...DEFAULTS, ...recall("settings", {}) };

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  remember("settings", Object.assign(settings, changes));
  apply();
  // A table measures itself again, and so follows the print and the order of the hand.
  dispatchEvent(new Event("resize"));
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

stillness.addEventListener("change", apply);
apply();
