/** What this browser has been taught. */

import { recall, remember } from "../../lib/storage.js";

const NOTHING = {
  learned: false,
  /** The table at which the lesson is on offer: the game's first. "" once that is declined. */
  offeredAt: /** @type {string | null} */ (null),
  /** The titles of the first sights that have been shown. */
  seen: /** @type {string[]} */ ([]),
};

/** @returns {Record<string, Partial<typeof NOTHING>>} */
function stored() {
  return recall("taught", {});
}

/** @param {string} game its id */
export function progressIn(game) {
  return { ...NOTHING, ...stored()[game] };
}

/** @param {string} game @param {Partial<typeof NOTHING>} changes */
export function keepProgress(game, changes) {
  remember("taught", { ...stored(), [game]: { ...progressIn(game), ...changes } });
}
