/** Taking games off this browser's list. */

import { asking, request, unless } from "../../net/api.js";
import { closeDialog, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { checkbox, setting } from "../../lib/forms.js";
import { forgetSeat, tokenFor } from "../../net/seats.js";
import { recall, remember } from "../../lib/storage.js";
import { dateAt, diary, keepDay } from "../daily/diary.js";

/** @typedef {{id: string, title: string, detail: string, alone: boolean}} Listed */

/** The game before a removed one would otherwise lead the list back to it. @param {string} id */
export function wasRemoved(id) {
  return recall("removed", /** @type {string[]} */ ([])).includes(id);
}

/** @param {Listed} game */
async function remove({ id, alone }) {
  const token = tokenFor(id);
  if (alone)
    await request("POST", `/api/tables/${id}/delete`, { body: {}, token }).catch(unless(403, 404));
  forgetSeat(id, token);
  remember("removed", [...recall("removed", []), id]);
  const date = dateAt(id);
  if (date) keepDay(date, { result: diary()[date].result });
}

/**
 * @param {Listed[]} games
 * @param {() => void} removed
 */
export function removalButton(games, removed) {
  function open() {
    const submit = h("button.primary", { disabled: true }, "Remove them");
    const changed = () => (submit.disabled = !boxes.some((box) => box.checked));
    const boxes = games.map(() => checkbox(false, changed));
    const tickAll = () => {
      for (const box of boxes) box.checked = true;
      changed();
    };
    const onsubmit = asking(async (event) => {
      for (const [at, game] of games.entries()) if (boxes[at].checked) await remove(game);
      closeDialog(event);
      removed();
    });
    const warning = games.every(({ alone }) => alone)
      ? "They are deleted for good."
      : "A game with bots is deleted for good. One with friends stays for them, and you lose your seat.";
    const form = h(
      "form.column",
      { onsubmit },
      h("p.muted", null, `${warning} Your passport and streak stay.`),
      games.map(({ title, detail }, at) => setting(title, detail, boxes[at])),
      h("div.row.end", null, h("button", { type: "button", onclick: tickAll }, "Tick all"), submit),
    );
    openDialog("Remove games", form);
  }
  return h("button.quiet", { onclick: open }, "Remove games…");
}
