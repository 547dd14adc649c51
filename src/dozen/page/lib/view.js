/** Plain questions about a view. */

/** @import { Table, View } from "./types.js" */

const ASIDES = ["call", "catch", "talk", "penalize"];

/** A view that hides whose turn it is is never the viewer's turn. @param {View} view */
export function isMyTurn(view) {
  return view.seat !== null && view.to_move === view.seat;
}

/** Whether the viewer should hurry, to play a card or to doubt a move. @param {View} view */
export function isRacing(view) {
  return view.race && (mayDoubt(view) || view.choices.some((choice) => choice.cards.length));
}

/** Whether a challenge is open to the viewer. @param {View} view */
export function mayDoubt(view) {
  return view.choices.some((choice) => choice.role === "let go");
}

/** Whether a choice, or a move in the log, only interrupts a turn. @param {{role?: string}} move */
export function isAside({ role = "" }) {
  return ASIDES.includes(role);
}

/** The choices that make up a turn. @param {View} view */
export function ownChoices(view) {
  return view.choices.filter((choice) => !isAside(choice));
}

/** The only thing left to do, if that is just to end the turn. @param {View} view */
export function needlessChoice(view) {
  const [only, other] = ownChoices(view);
  return only?.role === "done" && !other ? only : undefined;
}

/** @param {Table} table */
export function isAloneWithBots({ seats, seat }) {
  return seat !== null && seats.every((sitter, other) => sitter.bot || other === seat);
}

/**
 * A move that may play itself. Among people its speed would tell them that there was no other, and
 * where a call may be owed, remembering that is the player's part.
 * @param {Table} table
 */
export function forcedChoice(table) {
  const { view } = table;
  if (!view || !isAloneWithBots(table) || !isMyTurn(view) || view.may_owe_call || view.race) return undefined;
  const [only, other] = view.choices;
  return only && !other && !isAside(only) && !["done", "words"].includes(only.role) ? only : undefined;
}

/** The viewer's own hands. @param {View} view */
export function handsOf(view) {
  return view.zones.filter((zone) => zone.layout === "fan" && zone.owner !== null && zone.owner === view.seat);
}

/** Cards with keys that stay the same while others come and go. @param {string[]} names */
export function keyed(names) {
  /** @type {Record<string, number>} */
  const seen = {};
  return names.map((name) => ({ name, key: `${name}/${(seen[name] = (seen[name] ?? 0) + 1)}` }));
}
