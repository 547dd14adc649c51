/** The daily deals that this browser has played. */

/** @import { Summary } from "../../net/my_tables.js" */
/** @import { Ticket } from "../../net/seats.js" */
import { language } from "../../lib/language/translate.js";
import { settings } from "../../lib/settings.js";
import * as stored from "../../lib/storage/stored.js";
import { reasonOf, request, requestId, TableApi } from "../../net/api.js";
import { takeSeat } from "../../net/seats.js";

/** @typedef {ReturnType<typeof stored.daily.get>[string]} Day */

/** The local date, `back` days ago, as 2027-01-31. */
export function today(back = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - back);
  return new Date(day).toISOString().slice(0, 10);
}

/** Add to what is known of a day. Nothing is ever taken from one. @param {string} date @param {Day} news */
function noteDay(date, news) {
  stored.daily.update((days) => ({ ...days, [date]: { ...news, ...days[date] } }));
  return stored.daily.get()[date];
}

/** @param {string} date @returns {Promise<{game: string, title: string, players: number}>} */
export function dealOn(date) {
  return request("GET", `/api/daily?date=${date}`);
}

/** Whether a day's cards are still to be dealt. @param {string} date */
export function isUntried(date) {
  const day = stored.daily.get()[date];
  return !day || Boolean(day.request && !day.ticket && !day.result);
}

/** The request is kept before it is sent, so that every tab and every try gets the same table. @param {string} date */
export async function playDeal(date) {
  const day = noteDay(date, { request: requestId() });
  const body = { date, name: settings.name, pace: settings.pace, request_id: day.request };
  /** @type {Ticket} */
  const { id, token } = day.ticket ?? (await request("POST", "/api/daily", { body, repeatable: true }));
  noteDay(date, { ticket: { id, token } });
  takeSeat({ id, token });
}

/** Keep the results of any daily deals that have ended at these tables. @param {Pick<Summary, "id" | "status">[]} tables */
export async function catchUp(tables) {
  for (const [date, { ticket, result }] of Object.entries(stored.daily.get())) {
    if (!ticket || result || !tables.some(({ id, status }) => id === ticket.id && status === "over")) continue;
    noteDay(date, { result: await resultAt(ticket) });
  }
}

/** @param {Ticket} ticket @returns {Promise<NonNullable<Day["result"]>>} */
async function resultAt({ id, token }) {
  return { lang: language.code, ...(await new TableApi(id, token).get("daily")) };
}

/** @param {NonNullable<Day["result"]>} result */
export function isInOtherWords({ lang = "en" }) {
  return lang !== language.code;
}

/** Ask again for a result that was kept in another language, if its table is still there. @param {string} date */
export async function rewordResult(date) {
  const { ticket, result } = stored.daily.get()[date] ?? {};
  const again = ticket && result && isInOtherWords(result) && (await resultAt(ticket).catch(reasonOf));
  if (again instanceof Object) stored.daily.update((days) => ({ ...days, [date]: { ...days[date], result: again } }));
}

/** Days in a row with a finished deal. Today's may be still to come. */
export function streak() {
  const days = stored.daily.get();
  const from = days[today()]?.result ? 0 : 1;
  let count = 0;
  while (days[today(from + count)]?.result) count++;
  return count;
}
