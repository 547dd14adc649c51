/** The side panel, which is a drawer on a small screen. */

import { h, iconButton, patch } from "../lib/dom.js";

export class Panel {
  #tabs = h("div.tabs", {
    role: "tablist",
    onkeydown: (/** @type {KeyboardEvent} */ e) => this.#onKey(e),
  });
  element = h(
    "aside.panel",
    {
      "aria-label": "Side panel",
      onkeydown: (/** @type {KeyboardEvent} */ e) => e.key === "Escape" && this.close(),
    },
    h(
      "div.panel-head",
      null,
      this.#tabs,
      iconButton("close", "Close the panel", { onclick: () => this.close() }),
    ),
  );
  /** @type {Map<string, {page: HTMLElement, label: string, marked: boolean}>} */
  #pages = new Map();
  #current = "";
  /** @type {Element | null} */
  #opener = null;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** The element of a tab's page, made on first asking. @param {string} id @param {string} label */
  page(id, label) {
    const known = this.#pages.get(id);
    if (known) return known.page;
    const page = h("div.panel-page", {
      role: "tabpanel",
      "aria-label": label,
      tabindex: 0,
      "data-page": id,
    });
    this.#pages.set(id, { page, label, marked: false });
    this.element.append(page);
    this.select(this.#current || id);
    return page;
  }

  /** @param {string} id */
  shows(id) {
    return this.#current === id && this.element.offsetWidth > 0;
  }

  /** Whether a tab has news that has not been seen. @param {string} id */
  isMarked(id) {
    return this.#pages.get(id)?.marked ?? false;
  }

  /** @param {string} id */
  mark(id) {
    const tab = this.#pages.get(id);
    if (tab) tab.marked = !this.shows(id);
    this.select(this.#current);
  }

  /** @param {string} id */
  select(id) {
    this.#current = id;
    const tabs = [...this.#pages].map(([key, tab]) => {
      const selected = key === id;
      tab.page.hidden = !selected;
      tab.marked &&= !this.shows(key);
      const props = {
        role: "tab",
        "aria-selected": selected,
        tabindex: selected ? 0 : -1,
        "data-key": key,
      };
      return h(
        "button",
        { ...props, class: tab.marked && "marked", onclick: () => this.open(key) },
        tab.label,
      );
    });
    patch(this.#tabs, tabs);
  }

  /** @param {string} id */
  open(id) {
    if (!this.element.classList.contains("open")) this.#opener = document.activeElement;
    this.element.classList.add("open");
    this.select(id);
    this.changed();
    /** @type {HTMLElement} */ (this.#tabs.querySelector('[aria-selected="true"]')).focus();
  }

  close() {
    this.element.classList.remove("open");
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const ids = [...this.#pages.keys()];
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) this.open(ids[(ids.indexOf(this.#current) + step + ids.length) % ids.length]);
  }
}
