/** Narrowing the games to those that suit who is here and how long they have. */

/** @import { Pair } from "../../lib/forms.js" */
/** @import { Game } from "../../lib/types.js" */
import { h } from "../../lib/dom.js";
import { dropdown } from "../../lib/forms.js";
import { settings } from "../../lib/settings.js";
import { recall, remember, THIS_TAB } from "../../lib/storage.js";

const MINUTES = [5, 10, 20, 30];

/** How long a game takes at the chosen length, if that is known. @param {Game} game */
export function minutesOf(game) {
  return settings.length === "quick" ? game.minutes.quick : game.minutes.full;
}

export class Filters {
  /** 0 is any. Kept for the evening's next game, but not for another day's. */
  #wanted = { players: 0, minutes: 0, ...recall("filters", {}, THIS_TAB) };

  /** @param {Game[]} games @param {() => void} changed */
  constructor(games, changed) {
    this.games = games;
    this.changed = changed;
  }

  /** @param {{players?: number, minutes?: number}} changes */
  set(changes) {
    remember("filters", Object.assign(this.#wanted, changes), THIS_TAB);
    this.changed();
  }

  controls() {
    const counts = [...new Set(this.games.flatMap((game) => game.players))].sort((a, b) => a - b);
    return [
      this.#control("players", "How many?", counts, (count) => `${count} players`),
      this.#control("minutes", "How long?", MINUTES, (most) => `Up to ${most} min`),
    ];
  }

  /** Every game, with a table of the chosen size as its usual one wherever that is allowed. */
  sized() {
    const { players } = this.#wanted;
    return this.games.map((game) =>
      game.players.includes(players) ? { ...game, default_players: players } : game,
    );
  }

  /** The games that suit, with the one to start on first. A game of unknown length always fits. */
  suited() {
    const games = this.#seating().filter((game) => this.#isInTime(minutesOf(game)));
    const first = this.#firstChoice(games);
    return { first, games: first ? [first, ...games.filter((game) => game !== first)] : games };
  }

  /** How many more games would be over in time if they were played as quick games. */
  get moreIfQuick() {
    const fitsOnlyIfQuick = (/** @type {Game} */ game) =>
      this.#isInTime(game.minutes.quick) && !this.#isInTime(minutesOf(game));
    return this.#seating().filter(fitsOnlyIfQuick).length;
  }

  #seating() {
    const { players } = this.#wanted;
    return this.sized().filter((game) => !players || game.players.includes(players));
  }

  /** @param {number | null} minutes */
  #isInTime(minutes) {
    return !this.#wanted.minutes || (minutes ?? 0) <= this.#wanted.minutes;
  }

  /** A game for beginners, and if possible one that its inventor likes at this size. @param {Game[]} games */
  #firstChoice(games) {
    const { players } = this.#wanted;
    const easy = games.filter((game) => game.start_here);
    const isBest = (/** @type {Game} */ { best_with }) =>
      best_with && (!players || (best_with[0] <= players && players <= best_with[1]));
    return easy.find(isBest) ?? easy.find((game) => !game.best_with) ?? easy.at(0);
  }

  /**
   * @param {"players" | "minutes"} name
   * @param {string} label
   * @param {number[]} values
   * @param {(value: number) => string} words
   */
  #control(name, label, values, words) {
    /** @type {Pair[]} */
    const pairs = values.map((value) => [`${value}`, words(value)]);
    const choose = (/** @type {string} */ value) => this.set({ [name]: Number(value) });
    const select = dropdown([["0", "Any"], ...pairs], `${this.#wanted[name]}`, choose);
    return h("label.field", null, h("span", null, label), select);
  }
}
