/** The coach's review: a seat's chance of winning, its costliest moves and a good one. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Names } from "../../lib/words.js" */
/** @import { Source } from "./source.js" */
/** @import { Remark } from "./study.js" */
import { h, patch } from "../../lib/dom.js";
import { dropdown, setting } from "../../lib/forms.js";
import { plural } from "../../lib/words.js";
import { chart, percent } from "./chart.js";
import { Study } from "./study.js";

const LEAST_SHOWN = 0.005; // any less would be 0%

/**
 * What the review asks of the replay beside it.
 * @typedef {object} Projector
 * @property {number} last the game's last frame
 * @property {Names} names
 * @property {(frame: number) => void} jump
 * @property {(seat: number) => void} turnTo
 * @property {() => void} learned there may be new advice to show
 */

export class Review {
  #body = h("div.column.review");
  /** @type {Study[]} */
  #studies;
  #frame = 0;

  /** @param {HTMLElement} page @param {Source} source @param {number} seat @param {Projector} replay */
  constructor(page, source, seat, replay) {
    const { names } = replay;
    this.replay = replay;
    const changed = () => {
      this.#draw();
      replay.learned();
    };
    this.#studies = names.names.map((_, each) => new Study(source, each, changed));
    this.study = this.#studies[seat];
    const seats = dropdown(
      names.names.map((_, each) => [`${each}`, names.of(each)]),
      `${seat}`,
      (to) => this.#turnTo(Number(to)),
    );
    page.append(setting("Player", "", seats), this.#body);
  }

  /** Show where the replay stands. @param {number} frame */
  mark(frame) {
    this.#frame = frame;
    this.#draw();
  }

  /** What the coach says of the move about to be made. @param {number} frame */
  adviceAt(frame) {
    const { costliest, best } = this.study.found;
    const remark = [...costliest, best].find((each) => each?.move === frame);
    return remark && `${remark.text} ${remark.why}`.trim();
  }

  /** @param {number} seat */
  #turnTo(seat) {
    this.study.pause();
    this.study = this.#studies[seat];
    this.replay.turnTo(seat);
    this.study.resume();
  }

  #draw() {
    const { chances, costliest, best, next, examined, decisions } = this.study.found;
    const { last, jump } = this.replay;
    const mistakes = costliest.map((each, index) =>
      h(
        "li",
        { "data-key": each.move },
        this.#remark("mistake", each, index + 1, h("span.error", null, `−${percent(each.cost)}`)),
      ),
    );
    const gain = best && best.gain >= LEAST_SHOWN && h("span.gain", null, `+${percent(best.gain)}`);
    const flagged = costliest.map(({ move }) => move);
    const nothing =
      next === null ? "No move was clearly worse than another." : "None in the turns seen so far.";
    const findings = [
      h("h2", null, "Chance of winning"),
      chart({ chances, flagged, last, at: this.#frame }, jump),
      h("h2", null, next === null ? "Costliest moves" : "Costliest moves so far"),
      mistakes.length ? h("ol.plain.column", null, mistakes) : h("p", null, nothing),
      best && h("h2", null, "A good move"),
      best && this.#remark("praise", best, "✓", gain),
      h(
        "p.small.muted",
        null,
        "The figures are changes in the chance of winning. " +
          "They are estimates, from what the player could know at the time.",
      ),
    ];
    patch(this.#body, this.#progress(), examined > 0 && decisions > 0 && findings);
  }

  /** How much of the game the coach has seen, and a way to stop it or send it on. */
  #progress() {
    const { study } = this;
    const { next, examined, decisions } = study.found;
    const all = plural(decisions, "turn");
    let words = `The coach has seen ${examined} of this player's ${all}.`;
    if (next === null)
      words = decisions
        ? `The coach has seen every one of this player's turns, ${decisions} in all.`
        : "This player had no move to make.";
    else if (!decisions)
      words = study.isWanted ? "The coach is going over the game…" : "The coach has not begun.";
    const bar = h("progress.grow", {
      "aria-label": "Turns seen",
      ...((decisions || !study.isWanted) && { max: decisions || 1, value: examined }),
    });
    const toggle = study.isWanted
      ? h("button", { onclick: () => study.pause() }, "Stop")
      : h("button", { onclick: () => study.resume() }, "Go on");
    return h(
      "div.progress",
      { "data-key": "progress" },
      // A screen reader hears the outcome, and not every step towards it.
      h("p.small.muted", { role: "status", "aria-busy": study.isWanted }, words),
      next !== null && h("div.row", null, bar, toggle),
      study.trouble && h("p.small.error", { role: "alert" }, study.trouble),
    );
  }

  /** @param {"mistake" | "praise"} kind @param {Remark} remark @param {Child} badge @param {Child} figure */
  #remark(kind, { move, text, why }, badge, figure) {
    const { names, jump } = this.replay;
    return h(
      `button.remark.${kind}`,
      { "aria-current": move === this.#frame, onclick: () => jump(move) },
      h("b", null, h("span.rank", null, badge), `Move ${move + 1}`, figure),
      h("span", null, names.rich(text)),
      why && h("span.small.muted", null, names.rich(why)),
    );
  }
}
