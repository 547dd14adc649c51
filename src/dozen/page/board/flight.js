/** Cards travelling from one place on the screen to another. */

import { card } from "./cards/card.js";
import { h } from "../lib/dom.js";

/** @typedef {{x: number, y: number, width: number, element: Element | null}} Place */

const FLYING_WIDTH = 80;
const WIDTH_IN_A_GAP = 40;

/** Finds where cards are, giving each card on the screen to only one asker. */
export class Finder {
  #taken = new Set();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /**
   * The card itself if it shows; else the top of its zone; else the middle of the table.
   * @param {string} zoneId
   * @param {string | null} name
   * @returns {Place}
   */
  find(zoneId, name) {
    const zone = this.root.querySelector(`[data-zone="${CSS.escape(zoneId)}"]`);
    const cards = [...(zone?.querySelectorAll("playing-card") ?? [])];
    const isIt = (/** @type {Element} */ each) =>
      each.getAttribute("data-name") === name && !this.#taken.has(each);
    const exact = name ? cards.findLast(isIt) : undefined;
    this.#taken.add(exact);
    const spot =
      exact ??
      cards.at(-1) ??
      zone?.querySelector(".cards") ??
      zone ??
      this.root.querySelector(".middle > .emblem, .piles");
    const { x, y, width, height } = (spot ?? this.root).getBoundingClientRect();
    const size = spot instanceof HTMLElement && cards.length ? spot.offsetWidth : WIDTH_IN_A_GAP;
    return {
      x: x + width / 2,
      y: y + height / 2,
      width: size,
      element: exact?.parentElement ?? null,
    };
  }
}

/**
 * Fly a card. The real one, already in its new place, is hidden until this one lands.
 * @param {HTMLElement} root
 * @param {{deck: string, name: string | null, from: Place, to: Place}} trip
 * @param {{delay: number, duration: number}} timing
 */
export function fly(root, { deck, name, from, to }, { delay, duration }) {
  const ghost = h("div.ghost", { vars: { card: `${FLYING_WIDTH}px` } }, card(deck, name));
  root.append(ghost);
  const at = (/** @type {Place} */ { x, y, width }) => ({
    transform: `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${width / FLYING_WIDTH})`,
    visibility: "visible",
  });
  to.element?.animate({ opacity: [0, 0] }, delay + duration);
  // A card that showed where it was waits there for its turn to go.
  const fill = from.element ? "backwards" : "none";
  const trip = ghost.animate([at(from), at(to)], {
    delay,
    duration,
    fill,
    easing: "cubic-bezier(.3, .1, .2, 1)",
  });
  trip.onfinish = trip.oncancel = () => ghost.remove();
}
