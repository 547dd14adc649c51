/** Calling a player back to the table. */

/** @import { View } from "../types.js" */
import { titleOf } from "../titles.js";
import { isMyTurn, isRacing } from "../view.js";
import { sound } from "./sounds.js";
import { t, tc, watchLanguage } from "../language/translate.js";

/** The words that call on the viewer to move, if they should. @param {View} view */
export function cueOf(view) {
  return isRacing(view) ? tc("urgent: play a card before the others do", "Quick!") : isMyTurn(view) ? t("Your turn") : "";
}

/** @param {View} view @param {View} [before] */
export function announceTurn(view, before) {
  const cue = cueOf(view);
  if (view.is_over && before?.is_over) return;
  announce(cue, titleOf(view), Boolean(before && cue && !cueOf(before)));
}

/** The tab's title, kept so that it can be said again in another language. */
const tab = { cue: () => "", name: () => "" };

function writeTitle() {
  document.title = [tab.cue() && `● ${tab.cue()}`, tab.name(), "Dozen"].filter(Boolean).join(" · ");
}
watchLanguage(writeTitle);

/** @param {() => string} name of the screen on show */
export function nameTab(name, cue = () => "") {
  Object.assign(tab, { cue, name });
  writeTitle();
}

/** In the title of a screen that is not a table's. @param {boolean} isMine */
export function markTurn(isMine) {
  nameTab(tab.name, () => (isMine ? t("Your turn") : ""));
}

/** On the app's icon, where it is installed: in how many games it is this player's turn. @param {number} count */
export function showBadge(count) {
  navigator.setAppBadge?.(count).catch(() => {});
}

/** @param {string} cue @param {string} title @param {boolean} [chimes] */
export function announce(cue, title, chimes = true) {
  nameTab(() => title, () => cue);
  if (chimes) sound("turn");
}
