/** The progress bar that shows while the games' engine loads. */

import { h } from "../lib/dom.js";

/** The rest of the bar stands for starting up, once all has come. */
const DOWNLOAD_SHARE = 0.85;

const REASONS = {
  missing: "The games did not load. The first visit needs a connection.",
  damaged: "The games did not load: their engine arrived damaged, or this network replaced it.",
  unstartable:
    "The games did not load: their engine could not start. A file may be damaged, or this browser may be too old or short of memory.",
};

/** @typedef {keyof typeof REASONS} Failure */

export class Loading {
  #bar = h("progress", { max: 1, value: 0, "aria-label": "Loading the games" });
  #box = h("div.loading", null, h("span", null, "Getting the cards out…"), this.#bar);

  constructor() {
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
    const reason = globalThis.WebAssembly
      ? REASONS[failure]
      : "The games need WebAssembly, which this browser has switched off.";
    this.#box.classList.add("failed");
    this.#box.replaceChildren(
      h("span", { role: "alert" }, reason),
      h("button.primary", { onclick: () => location.reload() }, "Try again"),
    );
  }
}
