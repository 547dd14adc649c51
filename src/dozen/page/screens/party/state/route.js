/** When a screen goes on to its party's next table, and when it is only called there. */

/** @import { Table } from "../../../lib/types.js" */
/** @import { Person } from "./types.js" */
import { awaited, having, onDevice } from "./people.js";

/**
 * A result stays until its reader moves on. A big screen has nobody to tap it, so it goes once the
 * host has.
 * @param {Table} table
 * @param {{hasWatched: boolean, isBigScreen: boolean}} screen `hasWatched` is false on arriving by a link
 */
export function movesOn({ id, status, party, night }, { hasWatched, isBigScreen }) {
  if (party.current.id === id) return false;
  if (status !== "over") return true;
  if (!hasWatched) return party.is_night || isBigScreen;
  const isUndecided = ["open", "rematch"].includes(night?.stage ?? "open");
  return isBigScreen && !(party.current.status === "waiting" && isUndecided);
}

/** Why this device is wanted for the next game, if it is. @param {Table} table */
export function callOf(table) {
  const { id, status, playing } = table.party.current;
  if (status === "playing") return playing && id !== table.id ? "dealt" : null;
  if (status !== "waiting") return null;
  const isOwn = (/** @type {Person} */ { number }) => onDevice(table, number);
  if (having(table, "asked").some(isOwn)) return "asked";
  return id !== table.id && awaited(table).some(isOwn) ? "vote" : null;
}

/** The party's tables under which a browser may have kept its token, the latest first. @param {Table} table */
export function tablesOf({ id, party, night }) {
  const played = (night?.results ?? []).map(({ table }) => table).reverse();
  return [party.current.id, id, ...played, party.id];
}
