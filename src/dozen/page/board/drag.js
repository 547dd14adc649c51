/** Moving a card along the hand, by dragging it or with Shift and an arrow key. */

/** @import { View } from "../lib/types.js" */
import { h } from "../lib/dom.js";
import { arrange } from "./order.js";

/** In pixels. A tap that slides less is still a tap. */
const LEAST_DRAG = 16;

/** @param {HTMLElement} shelf @param {() => View} view @param {() => void} draw */
export function arrangeByHand(shelf, view, draw) {
  const status = h("p.unseen", { "aria-live": "polite" });
  shelf.after(status);

  /** @param {HTMLElement} held @param {number} to */
  function move(held, to) {
    const cards = handOf(held);
    const moved = cards.filter((each) => each !== held).toSpliced(to, 0, held);
    const keys = moved.map((each) => `${each.dataset.key}`);
    arrange(view(), `${held.parentElement?.dataset.zone}`, keys);
    draw();
    status.textContent = `Moved to place ${to + 1} of ${cards.length}.`;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const held = heldAt(event);
    if (!held || !event.shiftKey) return;
    const cards = handOf(held);
    const [at, last] = [cards.indexOf(held), cards.length - 1];
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    move(held, Math.max(0, Math.min(last, to)));
    held.focus();
  }

  let wasDragged = false;
  /** @param {PointerEvent} start */
  function onPress(start) {
    const held = heldAt(start);
    wasDragged = false;
    if (!held || start.button || !start.isPrimary) return;
    const over = new AbortController();
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
      wasDragged ||= Math.hypot(x, y) > LEAST_DRAG;
      if (!wasDragged) return;
      held.classList.add("dragged");
      shelf.style.setProperty("--dragged", `${x}px ${y}px`);
    };
    /** @param {PointerEvent} event */
    const drop = (event) => {
      over.abort();
      held.classList.remove("dragged");
      if (!wasDragged || event.type !== "pointerup" || !held.isConnected) return;
      const cards = handOf(held);
      const gaps = cards.map((each) => distance(each, event));
      const to = gaps.indexOf(Math.min(...gaps));
      if (cards[to] !== held) move(held, to);
    };
    addEventListener("pointermove", follow, over);
    addEventListener("pointerup", drop, over);
    addEventListener("pointercancel", drop, over);
  }

  shelf.addEventListener("keydown", onKey, true);
  shelf.addEventListener("pointerdown", onPress);
  // Letting go of a dragged card must not play it. A key's click has no `detail`.
  shelf.addEventListener("click", (e) => wasDragged && e.detail && e.stopPropagation(), true);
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
