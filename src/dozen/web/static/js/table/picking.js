/** What taps on cards and zones mean. They narrow the view's choices until one is left. */

/** @import { Choice, View, Zone } from "../types.js" */
import { settings } from "../settings.js";

/**
 * @typedef {object} Player
 * @property {() => View} view
 * @property {(choice: Choice, words?: string) => void} choose
 * @property {(text: string, isRefusal: boolean) => void} tell
 * @property {() => void} draw
 */

export class Picking {
  /** The picked cards' names, by their keys in the hand. @type {Map<string, string>} */
  #cards = new Map();
  /** @type {string | null} */
  zone = null;
  /**
   * What a hint or a suggestion points at.
   * @type {{cards: string[], zone: string | null} | null}
   */
  hinted = null;
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  get #choices() {
    return this.#player.view().choices;
  }

  get isEmpty() {
    return !this.#cards.size && !this.zone;
  }

  /** The choices that the picked cards and zone leave open, the smallest first. */
  get candidates() {
    if (this.isEmpty) return [];
    return this.#matching([...this.#cards.values()], this.zone).sort(
      (a, b) => a.cards.length - b.cards.length,
    );
  }

  clear() {
    this.#cards.clear();
    this.zone = null;
  }

  /** @param {string} key */
  holds(key) {
    return this.#cards.has(key);
  }

  /** @param {string} name */
  offers(name) {
    return this.#matching([name], this.zone).length > 0;
  }

  /** What tapping a zone would do, or "" if nothing. @param {Zone} zone */
  invites(zone) {
    const aimed = this.#matching([...this.#cards.values()], zone.id);
    if (this.#cards.size) return aimed.map((choice) => choice.label).join(", or ");
    return this.#bare(zone)?.label ?? (zone.layout === "meld" && aimed.length ? "Play here" : "");
  }

  /** @param {Choice} choice @param {string} [words] */
  choose(choice, words) {
    this.#player.choose(choice, words);
  }

  /** @param {string} key @param {string} name */
  tapCard(key, name) {
    if (!this.#matching([name], null).length) return this.#refuse(name);
    if (!this.offers(name)) this.zone = null;
    const combines = this.#choices.some((choice) => choice.cards.length > 1);
    const again = this.#cards.delete(key);
    if (!again) {
      if (!this.#matching([...this.#cards.values(), name], this.zone).length) this.#cards.clear();
      this.#cards.set(key, name);
    }
    const options = this.#matching([name], this.zone);
    const settles = again ? settings.confirm : !settings.confirm || this.zone;
    if (options.length === 1 && !combines && settles) this.choose(options[0]);
    else this.#player.draw();
  }

  /** @param {Zone} zone @param {string} description */
  tapZone(zone, description) {
    const aimed = this.#matching([...this.#cards.values()], zone.id);
    const bare = this.#bare(zone);
    if (this.#cards.size && aimed.length === 1) return this.choose(aimed[0]);
    if (bare && !(this.#cards.size && aimed.length)) return this.choose(bare);
    if (!this.invites(zone)) return this.#player.tell(description, false);
    this.zone = this.zone === zone.id ? null : zone.id;
    return this.#player.draw();
  }

  /** The choice made by touching a zone with no card. @param {Zone} zone */
  #bare(zone) {
    return this.#choices.find((choice) => choice.zone === zone.id && !choice.cards.length);
  }

  /** @param {string[]} names @param {string | null} zone */
  #matching(names, zone) {
    const count = (/** @type {string[]} */ cards, /** @type {string} */ name) =>
      cards.filter((each) => each === name).length;
    return this.#choices.filter(
      ({ cards, zone: target }) =>
        cards.length &&
        (!zone || target === zone) &&
        names.every((name) => count(cards, name) >= count(names, name)),
    );
  }

  /** @param {string} name */
  #refuse(name) {
    const view = this.#player.view();
    const idle = view.is_over ? "The game is over." : view.prompt || "It is not your turn.";
    this.#player.tell(view.refusals[name] ?? idle, true);
  }
}
