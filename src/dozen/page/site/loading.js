/** The progress bar that shows while the games' engine loads. */

import { h } from "../js/dom.js";

/** The rest of the bar stands for starting up, once all has come. */
const DOWNLOAD_SHARE = 0.85;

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

  fail() {
    const reason = globalThis.WebAssembly
      ? "The games did not load. The first visit needs a connection."
      : "The games need WebAssembly, which this browser has switched off.";
    this.#box.classList.add("failed");
    this.#box.replaceChildren(
      h("span", { role: "alert" }, reason),
      h("button.primary", { onclick: () => location.reload() }, "Try again"),
    );
  }
}
