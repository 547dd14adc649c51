/** The progress bar that shows while the games' engine loads. */

import { h } from "../lib/dom.js";
import { t, watchLanguage } from "../lib/language/translate.js";

/** The rest of the bar stands for starting up, once all has come. */
const DOWNLOAD_SHARE = 0.85;

const REASONS = {
  missing: () => t("The games did not load. The first visit needs a connection."),
  damaged: () => t("The games did not load: their engine arrived damaged, or this network replaced it."),
  unstartable: () =>
    t("The games did not load: their engine could not start. A file may be damaged, or this browser may be too old or short of memory."),
};

/** @typedef {keyof typeof REASONS} Failure */

export class Loading {
  #bar = h("progress", { max: 1, value: 0 });
  #box = h("div.loading");
  /** @type {Failure | null} */
  #failure = null;

  constructor() {
    this.#draw();
    watchLanguage(() => this.#draw()); // which comes after this is first shown
    document.body.append(this.#box);
  }

  /** @param {number} share of the download */
  show(share) {
    this.#bar.value = Math.min(share, 1) * DOWNLOAD_SHARE;
  }

  finish() {
    this.#box.remove();
  }

  /** @param {Failure} failure */
  fail(failure) {
    this.#failure = failure;
    this.#box.classList.add("failed");
    this.#draw();
  }

  #draw() {
    if (!this.#failure) {
      this.#bar.setAttribute("aria-label", t("Loading the games"));
      return this.#box.replaceChildren(h("span", null, t("Getting the cards out…")), this.#bar);
    }
    const reason = globalThis.WebAssembly
      ? REASONS[this.#failure]()
      : t("The games need WebAssembly, which this browser has switched off.");
    this.#box.replaceChildren(
      h("span", { role: "alert" }, reason),
      h("button.primary", { onclick: () => location.reload() }, t("Try again")),
    );
  }
}
