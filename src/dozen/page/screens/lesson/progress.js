/** What this browser has been taught. */

import * as stored from "../../lib/storage/stored.js";

/** @typedef {ReturnType<typeof stored.taught.get>[string]} Progress */

/** @type {Progress} */
const NOTHING = { learned: false, offeredAt: null, seen: [] };

/** @param {string} game its id */
export function progressIn(game) {
  return stored.taught.get()[game] ?? NOTHING;
}

/** @param {string} game @param {Partial<Progress>} changes */
export function keepProgress(game, changes) {
  stored.taught.update((all) => ({ ...all, [game]: { ...NOTHING, ...all[game], ...changes } }));
}
