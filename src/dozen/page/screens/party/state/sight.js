/**
 * Several people on one device. It looks through one seat at a time, and between turns through
 * none, so that a covered hand is not even sent to the page.
 */

/** @import { Table, View } from "../../../lib/types.js" */
/** @import { Sight } from "./types.js" */

export const COVERED = "covered";

/** @typedef {{guest: number, seat: number}} Sharer */

/** @param {string | null} token @returns {Sight} */
export function sightOf(token) {
  const suffix = token?.split(".")[1];
  return suffix === undefined ? null : suffix === COVERED ? COVERED : Number(suffix);
}

/** The sight that a device must change to before it draws this table, or else the one that it has. @param {Table} table @param {Sight} sight @returns {Sight} */
export function sightFor(table, sight) {
  const players = sharers(table);
  // Covered before the deal, so that the deal itself brings no hand.
  if (!table.view || !players.length) return table.device.length > 1 ? COVERED : null;
  const isSeated = players.some(({ seat }) => seat === table.seat);
  if (isPassedRound(table)) return isSeated && sight !== null ? sight : COVERED;
  return isSeated ? sight : (moverHere(table) ?? players[0]).guest;
}

/** The players on this device. @param {Table} table */
export function sharers({ device }) {
  return /** @type {Sharer[]} */ (device.filter(({ plays }) => plays));
}

/** Whether there are hands to keep from each other. @param {Table} table */
export function isPassedRound(table) {
  return sharers(table).length > 1 && Boolean(table.view?.zones.some(({ layout }) => layout === "fan"));
}

/** Whether someone else on the device makes their own moves, and so will want it. @param {Table} table */
export function isWantedByAnother(table) {
  return sharers(table).some(({ seat }) => seat !== table.seat && !table.seats[seat].stand_in);
}

/** @param {View | null} view */
export function movers(view) {
  return view?.waiting_for ?? [view?.to_move];
}

/** @param {Table} table */
export function moverHere(table) {
  return sharers(table).find(
    ({ seat }) => movers(table.view).includes(seat) && !table.seats[seat].stand_in,
  );
}

/** Whether an uncovered hand may stay on show. @param {Table} table @param {boolean} hasHadTurn since it was uncovered */
export function mayStay(table, hasHadTurn) {
  if (!isWantedByAnother(table) || table.slip?.state === "asked") return true;
  return movers(table.view).includes(table.seat) || !(hasHadTurn || moverHere(table));
}
