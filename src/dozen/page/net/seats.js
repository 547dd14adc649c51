/** The seats that this browser holds. There are no accounts: a token is the seat. */

import { recall, remember } from "../lib/storage.js";
import { goToTable, pages } from "./transport.js";

/** @typedef {{id: string, token: string}} Ticket */

/** One for each table, the latest first. @returns {Ticket[]} */
export function tickets() {
  return recall("seats", []);
}

/** @param {string} id */
export function tokenFor(id) {
  return tickets().find((ticket) => ticket.id === id)?.token ?? null;
}

/** The seat first held at a table stays this browser's, whatever link is opened. @param {Ticket} ticket */
export function keepSeat({ id, token }) {
  const others = tickets().filter((ticket) => ticket.id !== id);
  remember("seats", [{ id, token: tokenFor(id) ?? token }, ...others]);
}

/** @param {string} id @param {string | null} token one that opens no seat there any more */
export function forgetSeat(id, token) {
  const others = tickets().filter((ticket) => ticket.id !== id || ticket.token !== token);
  remember("seats", others);
}

/**
 * The token that this tab plays with. One from a seat's link moves to the tab's history, where a
 * reload finds it: in the address bar it would be shared by mistake.
 * @param {string} id
 * @param {string | null} linked
 * @returns {string | null}
 */
export function tokenHere(id, linked) {
  if (linked) playHereAs(id, linked);
  return history.state?.token ?? tokenFor(id);
}

/** @param {string} id @param {string | null} token @param {string} [fragment] */
export function playHereAs(id, token, fragment = "") {
  history.replaceState({ token }, "", `${pages.table(id)}${fragment}`);
}

/** A seat's address. The token travels in the fragment, which no server sees. @param {Ticket} ticket */
export function seatAddress({ id, token }) {
  return `${pages.table(id)}#token=${token}`;
}

/** @param {Ticket} ticket */
export function takeSeat(ticket) {
  keepSeat(ticket);
  goToTable(seatAddress(ticket));
}
