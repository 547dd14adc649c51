/** Picking one of a large family of moves, a part at a time. */

/** @import { Choice } from "../../lib/types.js" */
/** @import { Now } from "./part.js" */
import { closeDialog, openDialog } from "../../lib/dialog.js";
import { h, redraw } from "../../lib/dom.js";
import { control } from "../../lib/forms.js";
import { withFullStop, withoutFullStop } from "../../lib/language/formats.js";
import { t, tc } from "../../lib/language/translate.js";

/** @param {Now} now @param {Choice[]} choices */
export function openComposer({ view, names, catalogue, screen }, choices) {
  /** @type {string[]} */
  let chosen = [];

  /** @param {string[]} parts */
  function choose(parts) {
    chosen = parts;
    redraw();
    queueMicrotask(() => /** @type {HTMLElement} */ (dialog.querySelector(".composer :is(textarea, button)")).focus());
  }

  function composer() {
    const open = choices.filter((choice) => chosen.every((part, index) => choice.parts[index] === part));
    const whole = open.find((choice) => choice.parts.length === chosen.length);
    const next = new Set(open.flatMap((choice) => choice.parts.slice(chosen.length, chosen.length + 1)));
    const parts = [...next].map((part) =>
      h("button", { "data-key": `${chosen.length} ${part}`, onclick: () => choose([...chosen, part]) }, part),
    );
    const back = h("button", { type: "button", onclick: () => choose(chosen.slice(0, -1)) }, tc("button: one step back", "Back"));
    return h(
      "div.column.wide.composer",
      null,
      h("p.sentence", { role: "status" }, whole ? withFullStop(names.fill(whole.label)) : `${chosen.join(" ")} …`),
      whole ? confirmation(whole, back) : [h("div.row.parts", null, parts), chosen.length > 0 && h("div.row", null, back)],
    );
  }

  /** @param {Choice} choice @param {HTMLElement} back */
  function confirmation(choice, back) {
    const { words } = screen.now.turn;
    const isFree = choice.role === "words";
    const oninput = (/** @type {Event} */ event) => screen.take({ type: "words", words: control(event).value });
    const field = h("textarea", { rows: 3, required: true, maxlength: catalogue.limits.words, value: words, oninput });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (isFree && !words.trim()) return;
      closeDialog(event);
      screen.take({ type: "choice", choice, words: isFree ? words.trim() : undefined });
    };
    return h(
      "form.column",
      { onsubmit },
      isFree && h("label.field", null, h("span", null, t("Your words")), field),
      h("div.row.end", null, back, h("button.primary", null, tc("button: write down the new rule", "Write it"))),
    );
  }

  const dialog = openDialog(withoutFullStop(names.fill(view.prompt)), composer);
  choose([]);
}
