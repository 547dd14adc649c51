/** Printing a game's sheets, to play it with real cards. */

import { reasonOf } from "../../net/api.js";
import { mild } from "../../lib/titles.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { checkbox, setting } from "../../lib/forms.js";

/** @typedef {{name: string, label: string, note: string, html: string}} Part */

/**
 * While the dialog is open, the ticked sheets are all that prints.
 * @param {Promise<{parts: Part[]}>} answer
 */
export async function openPrinting(answer) {
  const choices = h("div.column", null, "Fetching the sheets…");
  const paper = h("div.printout");
  const dialog = openDialog("Print for real cards", choices);
  dialog.addEventListener("close", () => paper.remove());
  /** @type {Part[]} */
  let parts;
  try {
    ({ parts } = await answer);
  } catch (error) {
    return choices.replaceChildren(reasonOf(error));
  }
  if (!dialog.open) return;

  // The deck is a dozen pages of colour, so nobody gets it by accident.
  const ticked = new Set(parts.filter(({ name }) => name !== "deck"));
  const button = h("button.primary", { onclick: () => print() }, "Print");
  function lay() {
    // Rendered from Markdown with raw HTML switched off, and escaped text.
    paper.innerHTML = parts.map((part) => (ticked.has(part) ? mild(part.html) : "")).join("");
    button.disabled = ticked.size === 0;
  }
  /** @param {Part} part */
  function choice(part) {
    const box = checkbox(ticked.has(part), (on) => {
      if (on) ticked.add(part);
      else ticked.delete(part);
      lay();
    });
    return setting(part.label, part.note, box);
  }
  const advice = "These fit A4 and Letter alike. The print window can also save them as a PDF.";
  choices.replaceChildren(...parts.map(choice), h("p.small.muted", null, advice), button);
  lay();
  document.body.append(paper);
}
