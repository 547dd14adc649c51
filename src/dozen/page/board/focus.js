/** A keyboard player whose card, button or dialog has gone carries on from the hand. */

/** Where a lost focus goes, the best first. Never to a catch or a hand-over, which Enter would make. */
const STOPS = ['.held[tabindex="0"]', ".actions :is([data-move], .gold, .primary):not(.urgent, [hidden])", ".news"];

export class Focus {
  /** Where it last was, if on the table or in a dialog over it. @type {Element | null} */
  #last = null;
  /** Whether it was on the table just before this drawing. */
  #wasInPlay = false;
  /** Whether it is on the news only for want of anything better. */
  #isParked = false;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.root = root;
    /** @param {Event} event */
    const onFocus = ({ target }) => {
      this.#last = target instanceof Element && target.closest(".play, dialog") ? target : null;
      this.#isParked &&= Boolean(this.#last?.closest(".news, dialog"));
    };
    document.addEventListener("focusin", onFocus, { signal });
    document.addEventListener("close", () => this.keep(), { capture: true, signal });
  }

  /** Before a drawing. */
  note() {
    this.#wasInPlay ||= Boolean(document.activeElement?.closest(".play"));
  }

  /** After one. */
  keep() {
    const { activeElement, body } = document;
    const isLost = this.#wasInPlay || (this.#last && !this.#last.checkVisibility());
    const isAdrift = activeElement === body || activeElement?.matches(":disabled, dialog:not([open]) *");
    this.#wasInPlay = false;
    if (isAdrift ? !isLost : !(this.#isParked && activeElement?.matches(".news"))) return;
    const stop = STOPS.map((each) => this.root.querySelector(each)).find(Boolean);
    if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
    this.#isParked = Boolean(stop?.matches(".news"));
  }
}
