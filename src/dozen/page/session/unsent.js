/** What a player has begun at a table, kept so that a reload or a failed send loses none of it. */

import { recall, remember } from "../lib/storage.js";

const TABLES_KEPT = 20;

/** @typedef {{text: string, request_id: string}} Saying */

const NOTHING = {
  /** The staged moves, and the log's length when they were chosen. */
  turn: { moves: /** @type {string[]} */ ([]), seen: 0, armed: false },
  /** A free rule. */
  words: "",
  /** What is in the chat's field, the lines on their way, and the last one read. */
  typed: "",
  sayings: /** @type {Saying[]} */ ([]),
  read: 0,
};

export class Unsent {
  /** @param {string} id the table's @param {number | null} seat */
  constructor(id, seat) {
    this.key = `${id} ${seat}`;
    /** @type {typeof NOTHING} */
    this.kept = { ...NOTHING, ...stored()[this.key] };
  }

  /** @param {Partial<typeof NOTHING>} changes */
  keep(changes) {
    const next = { ...this.kept, ...changes };
    if (JSON.stringify(next) === JSON.stringify(this.kept)) return;
    this.kept = next;
    const others = Object.entries(stored()).filter(([key]) => key !== this.key);
    remember("unsent", Object.fromEntries([...others, [this.key, next]].slice(-TABLES_KEPT)));
  }
}

/** @returns {Record<string, typeof NOTHING>} */
function stored() {
  return recall("unsent", {});
}
