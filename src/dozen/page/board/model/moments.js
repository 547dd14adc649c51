/** Which steps of the log are big moments. A game's look names its own; a call is one in any game. */

/** @import { Effect, Entry, View } from "../../lib/types.js" */
import { lookOf } from "../../lib/look.js";
import { isAside } from "../../lib/view.js";
import { isTransfer } from "./transfers.js";

/** `size` is how many cards it is about, or 0. @typedef {{effect: Effect, words: string, seat: number, size: number}} Happening */

const SHORTEST_CHAIN = 4;

export class Moments {
  /** How many cards one seat has played in a row. */
  run = 0;
  /** @type {number | null} */
  #player = null;

  forget() {
    [this.run, this.#player] = [0, null];
  }

  /**
   * Take in the next step.
   * @param {Entry[]} step
   * @param {View} view
   * @returns {Happening | null}
   */
  follow(step, view) {
    const [first] = step;
    const { moments, chain } = lookOf(view);
    if (first.kind === "start") this.forget();
    if (first.kind !== "move" && first.kind !== "note") return null;
    const { seat } = first;
    const [name, size] = first.kind === "note" ? [first.name, first.count ?? 0] : [first.move.split(" ")[0], 0];
    const hasPlayed = first.kind === "move" && !isAside(first) && this.#count(seat, step, view);
    const named = moments.find(({ on, least }) => on === name && size >= least);
    if (named) return { effect: named.effect, words: named.words, seat, size };
    if (hasPlayed && chain && this.run >= SHORTEST_CHAIN) return { effect: "sparkle", words: chain, seat, size: this.run };
    if (first.kind === "move" && first.role === "call" && view.call) return { effect: "swirl", words: view.call, seat, size };
    return null;
  }

  /** Returns whether the move played a card. @param {number} seat @param {Entry[]} step @param {View} view */
  #count(seat, step, { zones }) {
    if (seat !== this.#player) [this.run, this.#player] = [0, seat];
    const isHand = (/** @type {string} */ id) => zones.some((zone) => zone.id === id && zone.layout === "fan" && zone.owner === seat);
    const hasPlayed = step.filter(isTransfer).some(({ from }) => isHand(from));
    if (hasPlayed) this.run++;
    return hasPlayed;
  }
}

/** The size of what hangs over the table, such as a stacked penalty. @param {View} view */
export function threatIn(view) {
  const { threat } = lookOf(view);
  return Number(view.values.find(({ name }) => name === threat)?.text) || 0;
}
