/** Before the deal: who are partners, and swapping seats. */

/** @import { Table } from "../../../lib/types.js" */
/** @import { Visit } from "../state/types.js" */
import { closeDialog, openDialog } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";
import { listed } from "../../../lib/language/formats.js";
import { t, tc } from "../../../lib/language/translate.js";
import { isolated } from "../../../lib/words.js";
import { asking } from "../../../net/api.js";
import { canMove, hasSeating, swapOf } from "../state/people.js";

/** @param {Table} table */
export function partners(table) {
  if (!table.sides || !hasSeating(table)) return null;
  const names = table.seats.map(({ name, bot }, seat) => isolated(name ?? (bot ? tc("in a list of partners", "a bot") : tc("in a list of partners", "seat {n}", { n: seat + 1 }))));
  const teams = table.sides.map((seats, side) =>
    h("li", null, h("span.team", { "data-team": side % 3 }, t("Team {n}", { n: side + 1 })), " ", listed(seats.map((seat) => names[seat]))),
  );
  return h("ul.plain.partners", { "aria-label": t("Partners") }, teams);
}

/** @param {Visit} visit */
export function swapButton(visit) {
  const { table } = visit;
  const isOffered = hasSeating(table) && table.seats.length > 2 && movable(table).length > 0;
  return isOffered && h("button.quiet", { "data-key": "swap", onclick: () => openSeats(visit) }, t("Swap seats"));
}

/** @param {Table} table */
function movable(table) {
  return [...table.seats.keys()].filter((seat) => canMove(table, seat));
}

/** @param {Visit} visit */
function openSeats(visit) {
  /** @type {number | null} */
  let tapped = null;
  openDialog(t("Swap seats"), () => {
    const { table, api } = visit;
    const [only, second] = movable(table);
    const isOne = second === undefined;
    const first = isOne ? only : tapped !== null && tapped < table.seats.length ? tapped : undefined;
    const seats = table.seats.map(({ name, bot }, seat) => {
      const swap = first === undefined ? null : swapOf(table, first, seat);
      const onclick = asking(async () => {
        tapped = first === undefined ? seat : null;
        if (swap) await api.post("seat", swap);
      });
      const disabled = first !== undefined && first !== seat && !swap;
      const props = { "aria-pressed": seat === first, "data-once": true, class: seat === first && "gold", disabled, onclick };
      const words = [h("small", null, t("Seat {n}", { n: seat + 1 })), h("bdi", null, name ?? (bot ? t("A bot") : t("Open seat")))];
      return h("li", null, h("button", props, words));
    });
    return [
      h("p.muted", null, isOne ? t("Tap the seat that you want.") : t("Tap one seat, and then another.")),
      h("ul.plain.ballot", null, seats),
      partners(table),
      h("button.primary", { onclick: closeDialog }, t("Done")),
    ];
  });
}
