/** What a player has begun at a table, kept so that a reload loses none of it. */

/** @import { Unsent } from "./turn.js" */
import * as stored from "../lib/storage/stored.js";

const TABLES_KEPT = 20;
const NOTHING = { turn: { moves: [], seen: 0, armed: false }, words: "", typed: "", sayings: [], read: 0 };

/** @param {string} key of a table and a seat @returns {Unsent} */
export function unsentAt(key) {
  return stored.unsent.get()[key] ?? NOTHING;
}

/** @param {string} key @param {Unsent} unsent */
export function keepUnsent(key, unsent) {
  const isNothing = !unsent.turn.moves.length && !unsent.turn.armed && !unsent.words;
  if (isNothing && !(key in stored.unsent.get())) return;
  stored.unsent.update((all) => {
    const others = Object.entries(all).filter(([each]) => each !== key);
    return Object.fromEntries(isNothing ? others : [...others.slice(1 - TABLES_KEPT), [key, { ...NOTHING, ...unsent }]]);
  });
}
