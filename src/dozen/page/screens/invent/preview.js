/** The rules page beside the form, which points out what each edit changes. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Game } from "../../lib/types.js" */
import { card } from "../../board/cards/card.js";
import { openDialog } from "../../lib/dialog.js";
import { h, kept } from "../../lib/dom.js";

const PASSAGES = "h1, p, li, tr";

export class Preview {
  /** The latest that had no mistake. @type {Game | null} */
  #game = null;
  #rules = h("div.prose");
  #html = "";

  /** @param {Child} above @param {Child} tools */
  view(above, tools) {
    const game = this.#game;
    const cover = h("div.cover", { "aria-hidden": "true" }, game?.cover.map((name) => card(game.deck, name, "full", game.faces)));
    const leaf = h("section.leaf", { "aria-label": "Rules page" }, cover, h("div.leaf-tools", null, tools), kept(this.#rules));
    return h("div.preview", { tabindex: 0, role: "group", "aria-label": "Preview" }, above, leaf);
  }

  get #frame() {
    return /** @type {Element} */ (this.#rules.closest(".preview"));
  }

  /** @param {Game} game @param {string} html */
  show(game, html) {
    if (html === this.#html) return;
    const isEdit = this.#html !== "";
    const before = new Set(this.#passages().map((passage) => passage.textContent));
    this.#game = game;
    // The server renders this from Markdown with raw HTML switched off.
    this.#rules.innerHTML = this.#html = html;
    const changed = this.#passages().filter((passage) => isEdit && !before.has(passage.textContent));
    for (const passage of changed) passage.classList.add("changed");
    if (changed.length) this.#reveal(changed[0]);
  }

  /** The next page to be shown is another game's, and not an edit. */
  forget() {
    this.#html = "";
    this.#frame.scrollTo({ top: 0 });
  }

  /** For a narrow screen, where the page lies far below the form. */
  popUp() {
    const copy = /** @type {HTMLElement} */ (this.#rules.cloneNode(true));
    copy.tabIndex = 0;
    openDialog("Rules", copy);
  }

  #passages() {
    return [...this.#rules.querySelectorAll(PASSAGES)];
  }

  /** Scroll the preview only, so the form stays where it is. @param {Element} passage */
  #reveal(passage) {
    const frame = this.#frame.getBoundingClientRect();
    const { top, bottom } = passage.getBoundingClientRect();
    const middle = frame.top + frame.height / 3;
    if (top < frame.top || bottom > middle + frame.height / 3) this.#frame.scrollBy({ top: top - middle });
  }
}
