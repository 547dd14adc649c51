/** What can be done to a held card besides tapping it: holding it to read it, and moving it. */

import { redraw } from "../../lib/dom.js";
import { t } from "../../lib/language/translate.js";

/** In pixels. A tap that slides less is still a tap. */
const LEAST_DRAG = 16;
const HOLD_MS = 450;

/**
 * @typedef {object} Hand
 * @property {(name: string) => void} read
 * @property {(zone: string, keys: string[]) => void} arrange
 */

export class Gestures {
  /** The card under a moving finger, and how far it has come. @type {{key: string, shift: string} | null} */
  dragged = null;
  /** For a screen reader. */
  status = "";
  /** Whether the latest press was a hold or a drag, after which letting go must not play the card. */
  #wasNoTap = false;

  /** @param {HTMLElement} root @param {Hand} hand */
  constructor(root, hand) {
    this.hand = hand;
    root.addEventListener("keydown", (event) => this.#onKey(event), true);
    root.addEventListener("pointerdown", (event) => this.#onPress(event));
    // A key's click has no `detail`.
    root.addEventListener("click", (event) => this.#wasNoTap && event.detail && event.stopPropagation(), true);
    root.addEventListener("contextmenu", (event) => heldAt(event) && event.preventDefault());
  }

  /** @param {HTMLElement} held @param {number} to */
  #move(held, to) {
    const cards = handOf(held);
    const moved = cards.filter((each) => each !== held).toSpliced(to, 0, held);
    this.hand.arrange(`${held.parentElement?.dataset.zone}`, moved.map((each) => `${each.dataset.key}`));
    this.status = t("Moved to place {n} of {total}.", { n: to + 1, total: cards.length });
    redraw();
  }

  /** The arrow keys, Home and End walk along a hand. With Shift, they take the card along. @param {KeyboardEvent} event */
  #onKey(event) {
    const held = heldAt(event);
    if (!held) return;
    const cards = handOf(held);
    const [at, last] = [cards.indexOf(held), cards.length - 1];
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    if (event.shiftKey) return this.#move(held, Math.max(0, Math.min(last, to)));
    cards.at(to % cards.length)?.focus();
    redraw();
  }

  /** @param {PointerEvent} start */
  #onPress(start) {
    const held = heldAt(start);
    this.#wasNoTap = false;
    if (!held || start.button || !start.isPrimary) return;
    const over = new AbortController();
    const read = () => {
      this.#wasNoTap = true;
      this.hand.read(`${held.querySelector("playing-card")?.getAttribute("data-name")}`);
    };
    // A mouse reads a card by resting on it.
    const holding = start.pointerType === "mouse" ? 0 : setTimeout(read, HOLD_MS);
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (event.pointerId !== start.pointerId || !(this.dragged || Math.hypot(x, y) > LEAST_DRAG)) return;
      clearTimeout(holding);
      if (!this.dragged) redraw();
      [this.#wasNoTap, this.dragged] = [true, { key: `${held.dataset.key}`, shift: `${x}px ${y}px` }];
      // The whole table is too much to draw for each pixel.
      held.style.setProperty("--dragged", this.dragged.shift);
    };
    /** @param {PointerEvent} event */
    const drop = (event) => {
      if (event.pointerId !== start.pointerId) return;
      over.abort();
      clearTimeout(holding);
      if (!this.dragged) return;
      this.dragged = null;
      redraw();
      if (event.type !== "pointerup" || !held.isConnected) return;
      const gaps = handOf(held).map((each) => distance(each, event));
      const to = gaps.indexOf(Math.min(...gaps));
      if (handOf(held)[to] !== held) this.#move(held, to);
    };
    addEventListener("pointermove", follow, over);
    addEventListener("pointerup", drop, over);
    addEventListener("pointercancel", drop, over);
  }
}

/** @param {Event} event @returns {HTMLElement | null} */
function heldAt({ target }) {
  return target instanceof Element ? target.closest(".held") : null;
}

/** @param {HTMLElement} held */
function handOf(held) {
  return /** @type {HTMLElement[]} */ ([...(held.parentElement?.children ?? [])]);
}

/** @param {Element} element @param {PointerEvent} to */
function distance(element, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}
