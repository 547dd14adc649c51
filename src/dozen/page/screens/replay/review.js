/** The coach's review: a seat's chance of winning, its costliest moves and a good one. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Names } from "../../lib/words.js" */
/** @import { Source } from "./source.js" */
/** @import { Remark } from "./study.js" */
import { h } from "../../lib/dom.js";
import { dropdown, setting } from "../../lib/forms.js";
import { percent, sentences } from "../../lib/language/formats.js";
import { t, tc, tn } from "../../lib/language/translate.js";
import { chart } from "./chart.js";
import { Study } from "./study.js";

const LEAST_SHOWN = 0.005; // any less would be 0%

/**
 * What the review needs of the replay beside it.
 * @typedef {object} Playback
 * @property {number} last the game's last frame
 * @property {Names} names
 * @property {(frame: number) => void} jump
 * @property {(seat: number) => void} turnTo
 */

export class Review {
  /** @type {Study[]} */
  #studies;

  /** @param {Source} source @param {number} seat @param {Playback} replay */
  constructor(source, seat, replay) {
    this.replay = replay;
    this.#studies = replay.names.names.map((_, each) => new Study(source, each));
    this.study = this.#studies[seat];
  }

  /** What the coach says of the move about to be made. @param {number} frame */
  adviceAt(frame) {
    const { costliest, best } = this.study.found;
    const remark = [...costliest, best].find((each) => each?.move === frame);
    return remark && sentences(remark.text, remark.why);
  }

  /** @param {number} seat */
  #turnTo(seat) {
    this.study.pause();
    this.study = this.#studies[seat];
    this.replay.turnTo(seat);
    this.study.resume();
  }

  /** @param {number} frame where the replay stands */
  view(frame) {
    const { chances, costliest, best, next, examined, decisions } = this.study.found;
    const { last, jump, names } = this.replay;
    const seats = dropdown(
      names.names.map((_, each) => [`${each}`, names.of(each)]),
      `${this.study.seat}`,
      (to) => this.#turnTo(Number(to)),
    );
    const mistakes = costliest.map((each, index) =>
      h(
        "li",
        { "data-key": each.move },
        this.#remark("mistake", each, frame, index + 1, h("span.error", null, `−${percent(each.cost)}`)),
      ),
    );
    const gain = best && best.gain >= LEAST_SHOWN && h("span.gain", null, `+${percent(best.gain)}`);
    const flagged = costliest.map(({ move }) => move);
    // Translators: "None" is no costly move.
    let nothing = t("None in the turns seen so far.");
    if (next === null) nothing = examined < decisions ? t("None in the turns seen.") : t("No move was clearly worse than another.");
    const findings = [
      h("h2", null, t("Chance of winning")),
      chart({ chances, flagged, last, at: frame }, jump),
      h("h2", null, next === null ? t("Costliest moves") : t("Costliest moves so far")),
      mistakes.length ? h("ol.plain.column", null, mistakes) : h("p", null, nothing),
      best && h("h2", null, t("A good move")),
      best && this.#remark("praise", best, frame, "✓", gain),
      h(
        "p.small.muted",
        null,
        t("The figures are changes in the chance of winning. They are estimates, from what the player could know at the time."),
      ),
    ];
    return [setting(t("Player"), "", seats), h("div.column.review", null, this.#progress(), examined > 0 && decisions > 0 && findings)];
  }

  /** How much of the game the coach has seen, and a way to stop it or send it on. */
  #progress() {
    const { study } = this;
    const { next, examined, planned, decisions } = study.found;
    let words = tn("The coach has seen {seen} of this player's {n} turn.", "The coach has seen {seen} of this player's {n} turns.", decisions, { seen: examined });
    if (next === null && examined < decisions)
      words = tn(
        "This game is very long, so the coach has looked at {seen} of this player's {n} turn, spread over it.",
        "This game is very long, so the coach has looked at {seen} of this player's {n} turns, spread over it.",
        decisions,
        { seen: examined },
      );
    else if (next === null)
      words = decisions
        ? t("The coach has seen every one of this player's turns, {n} in all.", { n: decisions })
        : t("This player had no move to make.");
    else if (!decisions)
      words = study.isWanted ? t("The coach is going over the game…") : t("The coach has not begun.");
    const bar = h("progress.grow", {
      "aria-label": t("Turns seen"),
      ...((decisions || !study.isWanted) && { max: planned || 1, value: examined }),
    });
    const toggle = study.isWanted
      ? h("button", { onclick: () => study.pause() }, tc("button: the coach's review", "Stop"))
      : h("button", { onclick: () => study.resume() }, tc("button: the coach's review", "Go on"));
    return h(
      "div.progress",
      { "data-key": "progress" },
      // A screen reader hears the outcome, and not every step towards it.
      h("p.small.muted", { role: "status", "aria-busy": study.isWanted }, words),
      next !== null && h("div.row", null, bar, toggle),
      study.trouble && h("p.small.error", { role: "alert" }, study.trouble),
    );
  }

  /** @param {"mistake" | "praise"} kind @param {Remark} remark @param {number} frame @param {Child} badge @param {Child} figure */
  #remark(kind, { move, text, why }, frame, badge, figure) {
    const { names, jump } = this.replay;
    return h(
      `button.remark.${kind}`,
      { "aria-current": move === frame, onclick: () => jump(move) },
      h("b", null, h("span.rank", null, badge), tc("noun", "Move {n}", { n: move + 1 }), figure),
      h("span", null, names.rich(text)),
      why && h("span.small.muted", null, names.rich(why)),
    );
  }
}
