/** The seats that this browser holds. There are no accounts: a token is the seat. */

import * as stored from "../lib/storage/stored.js";
import { goToTable, pages } from "./transport.js";

/** @typedef {{id: string, token: string}} Ticket */

/** @param {string} id */
export function tokenFor(id) {
  return stored.seats.get().find((ticket) => ticket.id === id)?.token ?? null;
}

/** The seat first held at a table stays this browser's, whatever link is opened. @param {Ticket} ticket */
export function keepSeat({ id, token }) {
  stored.seats.update((all) => [all.find((it) => it.id === id) ?? { id, token }, ...all.filter((it) => it.id !== id)]);
}

/** @param {string} id @param {string | null} token one that opens no seat there any more */
export function forgetSeat(id, token) {
  stored.seats.update((all) => all.filter((it) => it.id !== id || it.token !== token));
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
