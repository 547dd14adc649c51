/** Taps made while a move is on its way. They wait, to be judged by the table that it leads to. */

/** @import { LiveGame } from "../screens/table/game.js" */
/** @import { Choice, Zone } from "../lib/types.js" */
import { keyed } from "../board/zones.js";
import { cueOf } from "../lib/device/alerts.js";
import { Picking } from "./picking.js";
import { isAside } from "./turn.js";

/**
 * @typedef {object} Tap
 * @property {string} target what was tapped; a second tap on it is only impatience
 * @property {() => void} act
 * @property {boolean} [outlivesTurn]
 */

export class Taps {
  /** @type {Tap[]} */
  #waiting = [];
  /** The targets of the move in flight, and of the taps behind it. @type {Set<string>} */
  #targets = new Set();

  /** @param {LiveGame} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {string} target */
  has(target) {
    return this.#targets.has(target);
  }

  /** @param {Tap} tap */
  offer(tap) {
    const { game } = this;
    if (this.has(tap.target)) return;
    this.#targets.add(tap.target);
    if (game.isBusy) {
      this.#waiting.push(tap);
      return game.draw();
    }
    tap.act();
    if (!game.isBusy) this.#targets.clear();
  }

  /** @param {Choice} choice @param {string} [words] */
  offerChoice({ move, ...choice }, words) {
    const act = () => {
      const offered = this.game.view.choices.find((each) => each.move === move);
      if (offered) this.game.mover.make(offered, words);
      else this.game.tell("Too late for that one: play has moved on.", true);
    };
    this.offer({ target: `move ${move}`, act, outlivesTurn: isAside(choice) });
  }

  /** Those that were meant for a turn which has ended, or for a move that was refused. */
  drop() {
    this.#waiting = this.#waiting.filter((tap) => tap.outlivesTurn);
  }

  /** Act on what has waited, unless a move is still in flight. */
  release() {
    if (this.game.isBusy) return;
    if (!cueOf(this.game.view)) this.drop();
    this.#targets.clear();
    for (const tap of this.#waiting.splice(0)) this.offer(tap);
  }
}

/** Picking, by way of the waiting taps. A card that waits is shown as picked. */
export class PatientPicking extends Picking {
  /** @param {LiveGame} game */
  constructor(game) {
    super({
      view: () => game.view,
      choose: (choice, words) => game.choose(choice, words),
      tell: (text, isRefusal) => game.tell(text, isRefusal),
      draw: () => game.tell("", false),
    });
    this.game = game;
  }

  /** @param {string} key */
  holds(key) {
    return super.holds(key) || (this.game.isBusy && this.game.taps.has(`card ${key}`));
  }

  /** @param {string} key @param {string} name */
  tapCard(key, name) {
    const act = () => {
      // The second of two like cards takes the first one's key, once that is played.
      const { zones, seat } = this.game.view;
      const own = zones.filter((zone) => zone.owner === seat).flatMap((zone) => keyed(zone.cards));
      const alike = own.filter((card) => card.name === name);
      const card = alike.find((each) => each.key === key) ?? alike.at(-1);
      if (card) super.tapCard(card.key, name);
    };
    this.game.taps.offer({ target: `card ${key}`, act });
  }

  /** @param {Zone} zone @param {string} description */
  tapZone(zone, description) {
    const act = () => {
      const now = this.game.view.zones.find((each) => each.id === zone.id);
      if (now) super.tapZone(now, description);
    };
    this.game.taps.offer({ target: `zone ${zone.id}`, act });
  }
}
