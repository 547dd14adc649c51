/** What taps on cards and zones mean. They narrow the view's choices until one is left. */

/** @import { Choice, View, Zone } from "../lib/types.js" */
import { spoken } from "../board/cards/card.js";
import { settings } from "../lib/settings.js";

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

  get hasCards() {
    return this.#cards.size > 0;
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

  /** Say what a special card does. @param {string} name */
  read(name) {
    const { deck, notes } = this.#player.view();
    this.#player.tell(`The ${spoken(deck, name)}. ${notes[name]}.`, false);
  }

  /** @param {string} key @param {string} name */
  tapCard(key, name) {
    if (!this.#matching([name], null).length) return this.#refuse(name);
    if (!this.offers(name)) return this.#misfit([name], this.zone);
    const again = this.#cards.delete(key);
    if (!again) {
      if (!this.#matching([...this.#cards.values(), name], this.zone).length) this.#cards.clear();
      this.#cards.set(key, name);
    }
    const [only, other] = this.#matching([name], this.zone);
    const settles = again
      ? settings.confirm
      : this.zone || (!settings.confirm && this.#isPlain(only));
    const combines = this.#choices.some((choice) => choice.cards.length > 1);
    return !other && !combines && settles ? this.choose(only) : this.#player.draw();
  }

  /** @param {Zone} zone @param {string} description */
  tapZone(zone, description) {
    const names = [...this.#cards.values()];
    const aimed = names.length ? this.#matching(names, zone.id) : [];
    const exact = aimed.filter((choice) => choice.cards.length === names.length);
    const [only, other] = exact.length ? exact : aimed;
    const bare = this.#bare(zone);
    if (only && !other) return this.choose(only);
    if (bare && !only) return this.choose(bare);
    if (names.length && !only) return this.#misfit(names, zone.id);
    if (!this.invites(zone)) return this.#player.tell(description, false);
    this.zone = this.zone === zone.id ? null : zone.id;
    return this.#player.draw();
  }

  /**
   * Whether a tap on a card can only have meant this. While there are melds to play on, or things
   * on the sheet to lay down, a card waits to be given its place.
   * @param {Choice} choice
   */
  #isPlain(choice) {
    const { zones, sheet } = this.#player.view();
    const melds = zones.filter((zone) => zone.layout === "meld").map((zone) => zone.id);
    const lays = (/** @type {Choice} */ { zone, move }) =>
      melds.includes(zone ?? "") || sheet?.rows.some((row) => row.move === move);
    return !choice.zone || !this.#choices.some(lays);
  }

  /** @param {string[]} names @param {string | null} zoneId */
  #misfit(names, zoneId) {
    const { deck, zones } = this.#player.view();
    const place = zones.find((zone) => zone.id === zoneId)?.label.toLowerCase();
    const cards = names.length > 1 ? "Those cards" : `The ${spoken(deck, names[0])}`;
    const way = this.zone ? "Tap a lifted card, or Cancel." : "";
    this.#player.tell(
      `${cards} can't go ${this.zone ? `on ${place}` : "there"}. ${way}`.trim(),
      true,
    );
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
