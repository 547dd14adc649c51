/** The coach's review: a seat's chance of winning, and its costliest moves. */

/** @import { Names } from "../words.js" */
/** @import { Source } from "./source.js" */
import { reasonOf } from "../api.js";
import { h, patch } from "../dom.js";
import { dropdown, setting } from "../forms.js";
import { chart, percent } from "./chart.js";

/** @typedef {{move: number, cost: number, text: string}} Mistake */
/**
 * @typedef {{seat: number, chances: {move: number, chance: number}[], costliest: Mistake[]}}
 * Findings
 */

export class Review {
  #body = h("div.column");
  /** @type {Findings | null} */
  #findings = null;
  #seat;
  #frame = 0;

  /**
   * @param {HTMLElement} page
   * @param {Source} source
   * @param {Names} names
   * @param {number} last the game's last frame
   * @param {(frame: number, seat: number) => void} jump
   */
  constructor(page, source, names, last, jump) {
    this.source = source;
    this.names = names;
    this.last = last;
    this.jump = jump;
    this.#seat = source.reader ?? 0;
    const seats = dropdown(
      names.names.map((_, seat) => [`${seat}`, names.of(seat)]),
      `${this.#seat}`,
      (seat) => {
        this.#load(Number(seat));
      },
    );
    page.append(setting("Player", "", seats), this.#body);
    this.#load(this.#seat);
  }

  /** Show where the replay stands. @param {number} frame */
  mark(frame) {
    this.#frame = frame;
    if (this.#findings) this.#draw(this.#findings);
  }

  /**
   * What the coach says of the move about to be made.
   * @param {number} frame
   * @param {number} seat
   */
  adviceAt(frame, seat) {
    return (
      seat === this.#seat &&
      this.#findings?.costliest.find((mistake) => mistake.move === frame)?.text
    );
  }

  /** @param {number} seat */
  async #load(seat) {
    [this.#seat, this.#findings] = [seat, null];
    patch(this.#body, h("p.muted", { role: "status" }, "The coach is going over the game…"));
    try {
      const findings = await this.source.ask("review", { seat });
      if (seat === this.#seat) this.#draw((this.#findings = { ...findings, seat }));
    } catch (error) {
      patch(this.#body, h("p.error", { role: "status" }, reasonOf(error)));
    }
  }

  /** @param {Findings} findings */
  #draw({ seat, chances, costliest }) {
    const jump = (/** @type {number} */ frame) => this.jump(frame, seat);
    const mistakes = costliest.map(({ move, cost, text }, index) => {
      const heading = h(
        "b",
        null,
        h("span.rank", null, index + 1),
        `Move ${move + 1}`,
        h("span.error", null, `−${percent(cost)}`),
      );
      const props = { "aria-current": move === this.#frame, onclick: () => jump(move) };
      return h(
        "li",
        null,
        h("button.mistake", props, heading, h("span", null, this.names.rich(text))),
      );
    });
    patch(
      this.#body,
      h("h2", null, "Chance of winning"),
      chart(
        { chances, flagged: costliest.map(({ move }) => move), last: this.last, at: this.#frame },
        jump,
      ),
      h("h2", null, "Costliest moves"),
      mistakes.length
        ? h("ol.plain.column", null, mistakes)
        : h("p", null, "The coach found no move that was clearly worse than another."),
      h("p.small.muted", null, "These are estimates, from what the player could know at the time."),
    );
  }
}
