/** A card on the page. Its width is the CSS variable `--card`. */

/** @import { Face } from "../../lib/types.js" */
import { svg } from "../../lib/dom.js";
import { carol } from "./carol.js";
import { colours } from "./colours.js";
import { ownFace } from "./own.js";
import { standard } from "./standard.js";
import { language } from "../../lib/language/translate.js";

/**
 * @typedef {object} Deck
 * @property {(name: string) => string} spoken the card in words
 * @property {(name: string) => string} tone the class that colours it
 * @property {(name: string) => Node[]} full
 * @property {(name: string) => Node[]} brief a face for a small card, with a large index
 */

/** @type {Record<string, Deck>} */
const DECKS = { standard, colours, carol };

/** The faces of the deck in play, if it is an inventor's own. @type {Face[]} */
let inPlay = [];

/** @param {Face[]} [faces] */
export function playWith(faces = []) {
  inPlay = faces;
}

/** Draws itself on reaching the page, so a redraw that keeps the card does not pay for it. */
class PlayingCard extends HTMLElement {
  connectedCallback() {
    const { deck, name, face, printed } = this.dataset;
    if (this.firstChild || !deck || !name) return;
    const frame = { viewBox: "0 0 100 140", class: DECKS[deck]?.tone(name), "aria-hidden": "true" };
    for (const each of /** @type {const} */ (["full", "brief"])) {
      if (face !== each && face !== "either") continue;
      const strokes = printed ? ownFace(JSON.parse(printed), each) : DECKS[deck][each](name);
      this.append(svg("svg", { ...frame, "data-face": each }, strokes));
    }
  }
}
customElements.define("playing-card", PlayingCard);

/**
 * @param {string} deck
 * @param {string | null} name null for a card's back
 * @param {"full" | "brief" | "either"} [face] with "either", the card's size decides
 * @param {Face[]} [faces] of an own deck that is not in play
 */
export function card(deck, name, face = "full", faces = inPlay) {
  const element = new PlayingCard();
  Object.assign(
    element.dataset,
    name ? { deck, name, face, key: `${name} ${face} ${language.code}` } : { key: "back" },
  );
  const own = deck === "own" && faces.find((each) => each.name === name);
  if (own) {
    element.dataset.printed = JSON.stringify(own);
    element.dataset.key += element.dataset.printed;
  }
  return element;
}

/** @param {string} deck @param {string} name */
export function spoken(deck, name) {
  return DECKS[deck]?.spoken(name) ?? name;
}

/** What is written on a card of the deck in play. @param {string} name */
export function wordingOf(name) {
  return inPlay.find((each) => each.name === name)?.text ?? "";
}
