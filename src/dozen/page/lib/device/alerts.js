/** Calling a player back to the table. */

/** @import { View } from "../types.js" */
import { mild } from "../titles.js";
import { sound } from "./sounds.js";

/** A view that hides whose turn it is is never the viewer's turn. @param {View} view */
export function isMyTurn(view) {
  return view.seat !== null && view.to_move === view.seat;
}

/** The words that call on the viewer to move, if they should. @param {View} view */
export function cueOf(view) {
  if (view.race && view.choices.some((choice) => choice.cards.length)) return "Quick!";
  return isMyTurn(view) ? "Your turn" : "";
}

/** @param {View} view @param {View | null} before */
export function announceTurn(view, before) {
  const cue = cueOf(view);
  if (view.is_over && before?.is_over) return;
  announce(cue, view.title, Boolean(before && cue && !cueOf(before)));
}

/** @param {string} cue @param {string} title @param {boolean} [chimes] */
export function announce(cue, title, chimes = true) {
  document.title = `${cue && `● ${cue} · `}${mild(title)} · Dozen`;
  if (chimes) sound("turn");
}
