/** The side panel, which is a drawer on a small screen. */

/** @import { Child } from "../lib/dom.js" */
import { h, iconButton } from "../lib/dom.js";
import { t } from "../lib/language/translate.js";

/** `marked` says that it has news. @typedef {{id: string, label: string, marked?: boolean, content: () => Child}} Page */

export class Panel {
  /** The page whose tab is selected. */
  current = "";
  /** Whether it can be seen, which on a wide screen it always can. */
  isSeen = false;
  #isOpen = false;
  /** @type {Element | null} */
  #opener = null;

  /** @param {HTMLElement} root @param {() => void} draw */
  constructor(root, draw) {
    this.root = root;
    this.draw = draw;
    root.addEventListener("keydown", ({ key, isComposing, keyCode, target }) => {
      // In an input method, Escape drops the candidate. Safari ends the composition first, and says 229.
      const isMeant = key === "Escape" && !isComposing && keyCode !== 229;
      if (isMeant && target instanceof Element && target.closest(".panel")) this.close();
    });
  }

  /** @param {string} id */
  shows(id) {
    return this.current === id && this.isSeen;
  }

  /** @param {string} id */
  open(id) {
    if (!this.#isOpen) this.#opener = document.activeElement;
    [this.#isOpen, this.current] = [true, id];
    this.draw();
    /** @type {HTMLElement | null} */ (this.root.querySelector('.tabs [aria-selected="true"]'))?.focus();
  }

  close() {
    this.#isOpen = false;
    this.draw();
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  /** @param {Page[]} pages */
  view(pages) {
    const at = Math.max(0, pages.findIndex(({ id }) => id === this.current));
    const { id, label, content } = pages[at];
    /** @param {KeyboardEvent} event */
    const onkeydown = ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step) this.open(pages[(at + step + pages.length) % pages.length].id);
    };
    const tabs = pages.map((page) => {
      const props = {
        role: "tab",
        "aria-selected": page.id === id,
        tabindex: page.id === id ? 0 : -1,
        "data-key": page.id,
        class: page.marked && !this.shows(page.id) && "marked",
        onclick: () => this.open(page.id),
      };
      return h("button", props, page.label);
    });
    const sheet = { role: "tabpanel", "aria-label": label, tabindex: 0, "data-page": id, "data-key": id };
    return h(
      "aside.panel",
      { "aria-label": t("Side panel"), class: this.#isOpen && "open" },
      h(
        "div.panel-head",
        null,
        h("div.tabs", { role: "tablist", onkeydown }, tabs),
        iconButton("close", t("Close the panel"), { onclick: () => this.close() }),
      ),
      h("div.panel-page", sheet, this.isSeen && content()),
    );
  }
}
