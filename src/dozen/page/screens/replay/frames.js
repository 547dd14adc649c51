/** A replay's frames, fetched a window at a time. */

/** @import { Entry, View } from "../../lib/types.js" */
/** @import { Source } from "./source.js" */

const WINDOW = 100;
const WINDOWS_KEPT = 10;

/** @typedef {{n: number, log: Entry[], view: View}} Frame */

/**
 * @typedef {object} Reel
 * @property {string} game
 * @property {string[]} names
 * @property {Record<string, string>} words
 * @property {number | null} saved_by
 * @property {[number, string][]} moves
 * @property {number[]} rounds
 * @property {Entry[]} earlier the log before these frames
 * @property {Frame[]} frames
 */

export class Frames {
  /** @type {Map<number, Promise<Reel>>} */
  #windows = new Map();

  /** @param {Source} source @param {number} seat whose side of the table it is seen from */
  constructor(source, seat) {
    this.source = source;
    this.seat = seat;
  }

  /** The window that holds frame `n`. @param {number} n */
  reel(n) {
    const start = n - (n % WINDOW);
    let reel = this.#windows.get(start);
    if (!reel) {
      reel = this.source.ask("replay", { start, count: WINDOW, seat: this.seat });
      this.#windows.set(start, reel);
      const [oldest] = this.#windows.keys();
      if (this.#windows.size > WINDOWS_KEPT) this.#windows.delete(oldest);
      reel.catch(() => this.#windows.delete(start));
    }
    return reel;
  }

  /** Frame `n`, and the whole log up to it. @param {number} n */
  async at(n) {
    const { earlier, frames } = await this.reel(n);
    const soFar = frames.slice(0, (n % WINDOW) + 1);
    return { ...soFar[n % WINDOW], history: [...earlier, ...soFar.flatMap((frame) => frame.log)] };
  }
}
