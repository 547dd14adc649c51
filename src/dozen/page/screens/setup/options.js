/** House rules: a form made from a game's options. */

/** @import { Pair } from "../../lib/forms.js" */
/** @import { Game, Option, Setting } from "../../lib/types.js" */
import { h } from "../../lib/dom.js";
import { checkbox, control, dropdown, setting } from "../../lib/forms.js";
import { t, tc } from "../../lib/language/translate.js";
import { optionLabel, valueLabel } from "./labels.js";

export class HouseRules {
  /**
   * @param {Game} game
   * @param {string[]} seats
   * @param {boolean} quick
   * @param {Record<string, Setting>} [set] only what the player has set. It outlasts a change of
   * length, and the defaults follow the seats
   */
  constructor(game, seats, quick, set = {}) {
    this.game = game;
    this.seats = seats;
    this.quick = quick;
    this.set = set;
  }

  /** @param {{seats?: string[], quick?: boolean}} changes */
  change(changes) {
    Object.assign(this, changes);
    for (const { name, kind, ...option } of this.game.options) {
      const value = Number(this.set[name]);
      if (kind === "seat" ? value >= this.seats.length : value < this.#lowest(option)) delete this.set[name];
    }
  }

  chosen() {
    return { ...(this.quick ? this.game.quick : {}), ...this.set };
  }

  view() {
    const rows = this.game.options.map((option) => setting(optionLabel(option), option.help, this.#input(option)));
    return h("div.column", { "data-key": this.game.id }, rows);
  }

  /** @param {Pick<Option, "crowd" | "low">} option */
  #lowest({ crowd, low }) {
    return crowd && this.seats.length >= crowd.players ? crowd.value : (low ?? 0);
  }

  /** @param {Option} option */
  #input(option) {
    const { name } = option;
    const value = this.chosen()[name];
    if (option.kind === "flag") {
      const usual = option.among_people
        ? this.seats.every((who) => who === "human" || who === "guest")
        : option.default;
      return checkbox(Boolean(value ?? usual), (on) => this.#switch(option, on), { name });
    }
    if (option.kind === "number") {
      const min = this.#lowest(option);
      // An emptied field stays empty, and so holds up its form.
      const oninput = (/** @type {Event} */ event) => (this.set[name] = control(event).value && control(event).valueAsNumber);
      const shown = value ?? Math.max(min, Number(option.default));
      return h("input", { type: "number", name, min, max: option.high, value: shown, required: true, oninput });
    }
    /** @type {Pair[]} */
    const pairs = option.choices?.map((choice) => [choice, valueLabel(choice, option)]) ?? this.#seatPairs(option);
    return dropdown(pairs, `${value ?? option.default ?? ""}`, (to) => {
      if (to) this.set[name] = to;
      else delete this.set[name];
    });
  }

  /** @param {Option} option @returns {Pair[]} */
  #seatPairs({ namesake }) {
    /** @type {Pair[]} */
    const seats = this.seats.map((_, seat) => [`${seat}`, seat ? t("Seat {n}", { n: seat + 1 }) : tc("subject", "You")]);
    // Translators: the role goes to whichever player has a certain name.
    return namesake ? [["", t("By name")], ["none", t("Nobody")], ...seats] : [["", t("Nobody")], ...seats];
  }

  /** A flag goes on with the one that it needs, and off with it. @param {Option} option @param {boolean} on */
  #switch(option, on) {
    const linked = this.game.options.filter((other) => (on ? other.name === option.needs : other.needs === option.name));
    for (const { name } of [option, ...linked]) this.set[name] = on;
  }
}
