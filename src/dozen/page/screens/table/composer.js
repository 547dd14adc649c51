/** Picking one of a large family of moves, a part at a time. */

/** @import { Choice } from "../../lib/types.js" */
/** @import { LiveGame } from "./game.js" */
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";

/** @param {LiveGame} game @param {Choice[]} choices */
export function openComposer(game, choices) {
  const body = h("div.column.wide.composer");
  const dialog = openDialog(game.names.fill(game.view.prompt).replace(/\.$/, ""), body);

  /** @param {string[]} chosen */
  function show(chosen) {
    const open = choices.filter((choice) =>
      chosen.every((part, index) => choice.parts[index] === part),
    );
    const whole = open.find((choice) => choice.parts.length === chosen.length);
    const next = new Set(
      open.flatMap((choice) => choice.parts.slice(chosen.length, chosen.length + 1)),
    );
    const parts = [...next].map((part) =>
      h("button", { onclick: () => show([...chosen, part]) }, part),
    );
    const back = h("button", { type: "button", onclick: () => show(chosen.slice(0, -1)) }, "Back");
    body.replaceChildren(
      h("p.sentence", { role: "status" }, chosen.join(" "), whole ? "." : " …"),
      whole ? confirmation(whole, back) : h("div.row.parts", null, parts),
      whole || !chosen.length ? "" : h("div.row", null, back),
    );
    /** @type {HTMLElement} */ (body.querySelector("textarea, .primary, button")).focus();
  }

  /** @param {Choice} choice @param {HTMLElement} back */
  function confirmation(choice, back) {
    // The words are kept until the table has them.
    const oninput = () => game.unsent.keep({ words: words.value });
    const props = { rows: 3, required: true, maxlength: game.catalogue.limits.words, oninput };
    const words = h("textarea", props, game.unsent.kept.words);
    const isFree = choice.role === "words";
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      words.value = words.value.trim();
      if (isFree && !words.reportValidity()) return;
      dialog.close();
      game.choose(choice, isFree ? words.value : undefined);
    };
    const buttons = h("div.row.end", null, h("button.primary", null, "Write it"));
    buttons.prepend(back);
    return h(
      "form.column",
      { onsubmit },
      isFree && h("label.field", null, h("span", null, "Your words"), words),
      buttons,
    );
  }

  show([]);
}
