/** The daily deals that this browser has played. */

/** @import { Summary } from "../../net/my_tables.js" */
import * as stored from "../../lib/storage/stored.js";
import { TableApi } from "../../net/api.js";

/** @typedef {ReturnType<typeof stored.daily.get>[string]} Day */

/** The local date, `back` days ago, as 2027-01-31. */
export function today(back = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - back);
  return new Date(day).toISOString().slice(0, 10);
}

/** Add to what is known of a day. Nothing is ever taken from one. @param {string} date @param {Day} news */
export function noteDay(date, news) {
  stored.daily.update((days) => ({ ...days, [date]: { ...news, ...days[date] } }));
  return stored.daily.get()[date];
}

/** Keep the results of any daily deals that have ended at these tables. @param {Pick<Summary, "id" | "status">[]} tables */
export async function catchUp(tables) {
  for (const [date, { ticket, result }] of Object.entries(stored.daily.get())) {
    if (!ticket || result || !tables.some(({ id, status }) => id === ticket.id && status === "over")) continue;
    noteDay(date, { result: await new TableApi(ticket.id, ticket.token).get("daily") });
  }
}

/** Days in a row with a finished deal. Today's may be still to come. */
export function streak() {
  const days = stored.daily.get();
  const from = days[today()]?.result ? 0 : 1;
  let count = 0;
  while (days[today(from + count)]?.result) count++;
  return count;
}
