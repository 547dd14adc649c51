/** Keeps the prompt and the buttons within their strip, whose height never changes. */

import { closeDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language/translate.js";

/** @param {HTMLElement} controls just drawn */
export function fitStrip(controls) {
  const prompt = controls.querySelector(".prompt");
  // What is still too long rises over the felt's edge. A hint is asked for, so it does that sooner.
  for (const size of prompt?.matches(".advice") ? ["long", "tall"] : ["long", "longest", "tall"]) {
    if (prompt && prompt.scrollHeight > prompt.clientHeight + 1) prompt.classList.add(size);
  }
  const row = controls.querySelector(".actions:not(.steps)");
  if (row) fitButtons(row);
}

/** First the buttons get smaller print; then the last of them fold behind one. @param {Element} row */
function fitButtons(row) {
  const overflows = () => row.scrollWidth > row.clientWidth + 1;
  if (!overflows()) return;
  row.classList.add("snug");
  if (!overflows()) return;
  const foldable = [...row.querySelectorAll("button")].filter((each) => !each.matches(".urgent"));
  const onclick = () =>
    openDialog(t("Your moves"), h("div.row.evenly", { onclick: closeDialog }, foldable.map(copyOf)));
  row.append(Object.assign(h("button.more", null, t("More…")), { onclick }));
  for (const button of foldable.toReversed()) {
    button.hidden = true;
    if (!overflows()) break;
  }
}

/** @param {HTMLButtonElement} button */
function copyOf(button) {
  const copy = /** @type {HTMLButtonElement} */ (button.cloneNode(true));
  if (button.ariaLabel) copy.textContent = button.ariaLabel;
  return Object.assign(copy, { hidden: false, onclick: button.onclick });
}
