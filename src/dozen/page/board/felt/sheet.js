/** A game's own sheet: Rummy's contracts, or the secret rules. */

/** @import { Row } from "../../lib/types.js" */
/** @import { Scene } from "../model/scene.js" */
import { closeDialog } from "../../lib/dialog.js";
import { classes, h } from "../../lib/dom.js";
import { avatar } from "./seat.js";
import { listed } from "../../lib/language/formats.js";
import { t } from "../../lib/language/translate.js";

/** @param {Scene} scene */
export function sheetList(scene) {
  return h(
    "ul.plain.sheet",
    null,
    scene.view.sheet?.rows.map((row) => line(scene, row)),
  );
}

/** @param {Scene} scene @param {Row} row */
function line({ view, names, words, picking }, row) {
  const own = row.words_of === null ? "" : words[row.words_of];
  const label = h("span.grow", null, names.fill(row.label), own && h("q", null, own));
  // Translators: who has made this contract. A name may be "You".
  const doneBy = t("Done by {names}", { names: listed(row.seats.map((seat) => names.of(seat))) });
  const badges = row.seats.map((seat) => avatar(names.names[seat], seat, false));
  const ticks =
    badges.length > 0 &&
    h("span.ticks", { role: "img", "aria-label": doneBy, title: doneBy }, badges);
  const choice = picking && view.choices.find((each) => each.move === row.move);
  const props = { class: classes({ done: row.seats.some((seat) => seat === view.seat) }) };
  if (!choice) return h("li", props, label, ticks);
  const onclick = (/** @type {Event} */ event) => {
    closeDialog(event);
    picking.choose(choice);
  };
  return h("li", props, h("button.gold", { "data-move": choice.move, "data-once": true, onclick }, label, ticks));
}
