/** What a finished game means for its player: for the passport, and for the level to play at next. */

/** @import { Table } from "../../lib/types.js" */
/** @import { Bot } from "../setup/bots.js" */

/**
 * The passport's entry for a game, or null if it doesn't count.
 * @param {Table} table
 * @param {Bot[]} levels the weakest first
 */
export function outcomeAt(table, levels) {
  const { seat, view, device, bot_moved } = table;
  if (!view?.is_over || view.cut_off || seat === null || device.length > 1) return null;
  const won = view.winners.includes(seat) && !bot_moved;
  return { game: view.game, won, beat: won ? levels[weakestRival(table, levels)]?.name : undefined };
}

/** A step up after a win, and down after a finish in the lower half. @param {Table} table @param {Bot[]} levels */
export function nextLevel(table, levels) {
  const { seat, view, bot_moved } = table;
  const [outcome, at] = [outcomeAt(table, levels), weakestRival(table, levels)];
  if (!outcome || !view || seat === null || bot_moved || at < 0) return null;
  const { place } = view.standings[seat];
  const isLow = view.standings.filter((other) => other.place < place).length >= view.players / 2;
  const bot = outcome.won ? levels[at + 1] : isLow && levels[at - 1];
  return bot ? { bot, isUp: outcome.won } : null;
}

/** Its index among the levels, or -1 unless every rival is one of them. @param {Table} table @param {Bot[]} levels */
function weakestRival({ seat, seats }, levels) {
  const indexOf = (/** @type {string} */ bot) => levels.findIndex(({ name, also = [] }) => [name, ...also].includes(bot));
  const rivals = seats.filter((_, other) => other !== seat);
  return Math.min(...rivals.map(({ bot, stand_in }) => (bot && !stand_in ? indexOf(bot) : -1)));
}
