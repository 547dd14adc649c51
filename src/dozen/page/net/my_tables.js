/** How the tables stand at which this browser has a seat. */

/** @import { Ticket } from "./seats.js" */
import { showBadge } from "../lib/device/alerts.js";
import * as stored from "../lib/storage/stored.js";
import { request } from "./api.js";
import { keepSeat, tokenFor } from "./seats.js";

/** As many as the host takes in one request. */
const BATCH = 50;

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} asked_as the id in the request, which differs if that table was deleted
 * @property {string} game
 * @property {string} title
 * @property {"waiting" | "playing" | "over" | "abandoned"} status
 * @property {number | null} seat
 * @property {(string | null)[]} names
 * @property {boolean} your_turn
 * @property {number[]} winners
 * @property {string} party
 * @property {string} current the party's latest table
 * @property {string | null} rematch the table after this one
 * @property {{stage: string, asked: boolean, with: string[]}} [night] between its games
 * @property {boolean} alone
 * @property {number} updated
 */

/** The host leaves out the tables that it doesn't know. @param {Ticket[]} tickets */
export async function summariesOf(tickets) {
  /** @type {Summary[]} */
  const found = [];
  for (let from = 0; from < tickets.length; from += BATCH) {
    const body = { tables: tickets.slice(from, from + BATCH) };
    found.push(...(await request("POST", "/api/my-tables", { body, repeatable: true })).tables);
  }
  return found;
}

/** Every table of this browser's, and those that its parties have gone on to, the latest first. */
export async function myTables() {
  const removed = new Set(stored.removed.get());
  /** @type {Map<string, Summary>} */
  const found = new Map();
  let tickets = stored.seats.get();
  const asked = new Set(tickets.map(({ id }) => id));
  while (tickets.length) {
    const tokens = new Map(tickets.map(({ id, token }) => [id, token]));
    const tables = await summariesOf(tickets);
    tickets = [];
    for (const table of tables) {
      const token = /** @type {string} */ (tokens.get(table.asked_as));
      const isFollowed = !removed.has(partyMark(table));
      if (!tokenFor(table.id) && (!isFollowed || removed.has(table.id))) continue;
      found.set(table.id, table);
      if (!tokenFor(table.id)) keepSeat({ id: table.id, token });
      for (const id of isFollowed ? [table.rematch, table.current] : []) {
        if (!id || asked.has(id) || removed.has(id)) continue;
        asked.add(id);
        tickets.push({ id, token });
      }
    }
  }
  showBadge([...found.values()].filter(keepsFriendsWaiting).length);
  return [...found.values()].sort((a, b) => b.updated - a.updated);
}

/** @param {Summary} table */
export function keepsFriendsWaiting({ your_turn, alone }) {
  return your_turn && !alone;
}

/** Among the removed, this stops a party's later tables from being listed. @param {Summary} table */
export function partyMark({ party }) {
  return `party ${party}`;
}
