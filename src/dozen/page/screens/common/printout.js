/** Printing a game's sheets, to play it with real cards. */

import { reasonOf } from "../../net/api.js";
import { mild } from "../../lib/titles.js";
import { openDialog } from "../../lib/dialog.js";
import { h, redraw } from "../../lib/dom.js";
import { checkbox, setting } from "../../lib/forms.js";
import { t } from "../../lib/language/translate.js";

/** @typedef {{name: string, label: string, note: string, html: string}} Part */

/**
 * While the dialog is open, the ticked sheets are all that prints.
 * @param {Promise<{parts: Part[]}>} answer
 */
export async function openPrinting(answer) {
  /** @type {Part[]} */
  let parts = [];
  let status = t("Fetching the sheets…");
  // The deck is a dozen pages of colour, so nobody gets it by accident.
  const unticked = new Set(["deck"]);
  const paper = h("div.printout");
  const ticked = () => parts.filter(({ name }) => !unticked.has(name));
  // Rendered from Markdown with raw HTML switched off, and escaped text.
  const lay = () => (paper.innerHTML = ticked().map(({ html }) => mild(html)).join(""));
  /** @param {Part} part */
  const choice = ({ name, label, note }) => {
    const tick = (/** @type {boolean} */ on) => {
      unticked[on ? "delete" : "add"](name);
      lay();
    };
    return setting(label, note, checkbox(!unticked.has(name), tick));
  };
  const advice = t("These fit A4 and Letter alike. The print window can also save them as a PDF.");
  const choices = () => [
    parts.map(choice),
    h("p.small.muted", null, advice),
    h("button.primary", { disabled: !ticked().length, onclick: () => print() }, t("Print")),
  ];
  const dialog = openDialog(t("Print for real cards"), () => h("div.column", null, parts.length ? choices() : status));
  dialog.addEventListener("close", () => paper.remove());
  await answer.then((got) => (parts = got.parts), (error) => (status = reasonOf(error)));
  redraw();
  lay();
  if (dialog.open && parts.length) document.body.append(paper);
}
