/** Calling a player back to the table. */

/** @import { View } from "../types.js" */
import { sound } from "../sounds.js";

/** A view that hides whose turn it is is never the viewer's turn. @param {View} view */
export function isMyTurn(view) {
  return view.seat !== null && view.to_move === view.seat;
}

/** @param {View} view @param {View | null} before */
export function announceTurn(view, before) {
  document.title = `${isMyTurn(view) ? "● Your turn · " : ""}${view.title} · Dozen`;
  if (before && isMyTurn(view) && !isMyTurn(before)) sound("turn");
}
