/** The coach's study of one seat's play, which arrives a stretch at a time. */

/** @import { Source } from "./source.js" */
import { redraw } from "../../lib/dom.js";
import { reasonOf, Refusal } from "../../net/api.js";

const COSTLIEST = 3;
const PATIENCE_MS = [1000, 3000, 10_000];
/** No connection, too many requests, and a busy server: each may pass. */
const PASSING = [0, 429, 503];

/** @typedef {{move: number, chance: number}} Chance */
/** @typedef {{move: number, text: string, why: string}} Remark */
/** @typedef {Remark & {cost: number}} Mistake */
/** @typedef {Remark & {gain: number}} Praise */

/**
 * @typedef {object} Stretch
 * @property {Chance[]} chances
 * @property {Mistake[]} costliest
 * @property {Praise | null} best
 * @property {number | null} next where to go on from
 * @property {number} examined how many of the seat's turns, in this stretch and those before
 * @property {number} planned how many it will have examined at the end
 * @property {number} decisions how many turns it had
 */

export class Study {
  /** All the stretches so far, as one. @type {Stretch} */
  found = { chances: [], costliest: [], best: null, next: 0, examined: 0, planned: 0, decisions: 0 };
  isWanted = false;
  /** Why it has stopped short. */
  trouble = "";
  #isAsking = false;

  /** @param {Source} source @param {number} seat */
  constructor(source, seat) {
    this.source = source;
    this.seat = seat;
  }

  async resume() {
    [this.isWanted, this.trouble] = [true, ""];
    redraw();
    if (this.#isAsking) return;
    this.#isAsking = true;
    try {
      while (this.isWanted && this.found.next !== null) {
        await inSight();
        this.#add(await this.#ask(this.found.next));
        redraw();
      }
    } catch (error) {
      this.trouble = reasonOf(error);
    }
    this.#isAsking = false;
    this.pause();
  }

  pause() {
    this.isWanted = false;
    redraw();
  }

  /** @param {number} start @returns {Promise<Stretch>} */
  async #ask(start) {
    const ask = () => this.source.ask("review", { seat: this.seat, start });
    for (const wait of PATIENCE_MS) {
      try {
        return await ask();
      } catch (error) {
        if (!(error instanceof Refusal && PASSING.includes(error.status))) throw error;
        await new Promise((go) => setTimeout(go, wait));
      }
    }
    return ask();
  }

  /** @param {Stretch} later */
  #add(later) {
    const { chances, costliest, best } = this.found;
    const good = [best, later.best].filter((each) => each !== null);
    this.found = {
      ...later,
      chances: [...chances, ...later.chances].sort((a, b) => a.move - b.move),
      costliest: [...costliest, ...later.costliest]
        .sort((a, b) => b.cost - a.cost || a.move - b.move)
        .slice(0, COSTLIEST),
      best: good.sort((a, b) => b.gain - a.gain || a.move - b.move)[0] ?? null,
    };
  }
}

/** A forgotten tab should not keep a server thinking. */
async function inSight() {
  while (document.hidden)
    await new Promise((go) => document.addEventListener("visibilitychange", go, { once: true }));
}
