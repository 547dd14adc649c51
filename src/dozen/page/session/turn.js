/** The viewer's turn: moves are staged against the server's previews, and then sent together. */

/** @import { TableApi } from "../net/api.js" */
/** @import { Choice, Entry, View } from "../lib/types.js" */
import { requestId } from "../net/api.js";

const ASIDES = ["call", "catch", "talk", "penalize"];

/**
 * @typedef {{moves: string[], view: View, log: Entry[]}} Preview all the moves so far, and their
 * outcome
 */

/** Whether a choice interrupts a turn. @param {Pick<Choice, "role">} choice */
export function isAside(choice) {
  return ASIDES.includes(choice.role);
}

/** The choices that make up a turn. @param {View} view */
export function ownChoices(view) {
  return view.choices.filter((choice) => !isAside(choice));
}

/** The only thing left to do, if that is just to end the turn. @param {View} view */
export function needlessChoice(view) {
  const [only, other] = ownChoices(view);
  return only?.role === "done" && !other ? only : undefined;
}

export class Turn {
  /** One for each tap that can be taken back. @type {Preview[]} */
  staged = [];
  /** Whether the call goes with the turn's moves. */
  armed = false;

  /** @param {TableApi} api */
  constructor(api) {
    this.api = api;
  }

  get moves() {
    return this.staged.at(-1)?.moves ?? [];
  }

  /** The entries that staging has already shown. */
  get log() {
    return this.staged.at(-1)?.log ?? [];
  }

  /** Forget all but the first taps. Returns the entries that go with them. @param {number} count */
  keep(count) {
    const { log } = this;
    this.staged = this.staged.slice(0, count);
    return log.slice(this.log.length);
  }

  /**
   * @param {string[]} moves to add to those staged
   * @returns {Promise<Preview & {version: number}>}
   */
  async preview(moves) {
    const all = [...this.moves, ...moves];
    return { ...(await this.api.post("preview", { moves: all })), moves: all };
  }

  /**
   * Send the staged moves and these. A repeat is safe, since it has the same id.
   * @param {string[]} moves
   * @param {number} version the one that the player was looking at
   * @param {string} [words]
   * @returns {Promise<number>} the version that has them
   */
  async send(moves, version, words) {
    const batch = [...this.moves, ...moves];
    if (this.armed && batch.at(-1) !== "call") batch.push("call");
    const body = { moves: batch, request_id: requestId(), version, words, animates: true };
    return (await this.api.post("moves", body)).version;
  }

  /** Whether the table's new entries begin with the staged ones. @param {Entry[]} entries */
  isCarriedOutBy(entries) {
    const gist = (/** @type {Entry | undefined} */ entry) =>
      entry?.kind === "move" ? `${entry.seat} ${entry.move}` : entry?.kind;
    return this.log.every((entry, index) => gist(entry) === gist(entries[index]));
  }
}
