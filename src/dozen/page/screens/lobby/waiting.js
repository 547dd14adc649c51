/** Which of a browser's games is waiting for its player. */

/** @import { Summary } from "../../net/my_tables.js" */

/** A game that was left for longer gives way to today's deal, unless a friend is waiting on it. */
const FRESH_SECONDS = 12 * 3600;

/** @param {Summary} table */
export function isFinished({ status, night }) {
  return status === "over" || status === "abandoned" || night?.stage === "podium";
}

/** @param {Summary[]} tables the latest first @param {number} now in seconds */
export function waitingAmong(tables, now) {
  const open = tables.filter((table) => !isFinished(table));
  return (
    open.find(({ alone, your_turn, night }) => !alone && (your_turn || night?.asked)) ??
    open.find(({ updated }) => now - updated < FRESH_SECONDS)
  );
}
