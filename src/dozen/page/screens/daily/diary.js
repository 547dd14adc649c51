/** The daily deals that this browser has played. */

/** @import { Ticket } from "../../net/seats.js" */
import { TableApi } from "../../net/api.js";
import { recall, remember } from "../../lib/storage.js";

/**
 * @typedef {{place: number, progress: string}} Finish
 * @typedef {{title: string, players: number, you: Finish, bot: Finish,
 * versus: "ahead" | "level" | "behind"}} Result
 * @typedef {{ticket?: Ticket, result?: Result}} Day
 */

/** The local date, `back` days ago, as 2027-01-31. */
export function today(back = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - back);
  return new Date(day).toISOString().slice(0, 10);
}

/** By date. @returns {Record<string, Day>} */
export function diary() {
  return recall("daily", {});
}

/** @param {string} date @param {Day} day */
export function keepDay(date, day) {
  remember("daily", { ...diary(), [date]: day });
}

/** The date whose deal is at this table, if any. @param {string} id */
export function dateAt(id) {
  return Object.entries(diary()).find(([, day]) => day.ticket?.id === id)?.[0];
}

/** Ask for a finished deal's result, and keep it. @param {string} date @param {Ticket} ticket @returns {Promise<Result>} */
export async function fetchResult(date, ticket) {
  const result = await new TableApi(ticket.id, ticket.token).get("daily");
  keepDay(date, { ticket, result });
  return result;
}

/** Days in a row with a finished deal. Today's may be still to come. */
export function streak() {
  const days = diary();
  const from = days[today()]?.result ? 0 : 1;
  let count = 0;
  while (days[today(from + count)]?.result) count++;
  return count;
}
