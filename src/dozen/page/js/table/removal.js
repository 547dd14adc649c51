/** Deleting a table. */

/** @import { TableApi } from "../api.js" */
import { asking, unless } from "../api.js";
import { closeDialog, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { forgetSeat } from "../seats.js";
import { goToTable, pages } from "../transport.js";

const GONE = 404;

/** @param {TableApi} api */
export function offerToDelete(api) {
  const remove = asking(async () => {
    await api.post("delete").catch(unless(GONE));
    forgetSeat(api.id, api.token);
    goToTable(pages.home);
  });
  openDialog(
    "Delete this table?",
    h("p", null, "Its game, scores and chat go for everyone, and can't be brought back."),
    h(
      "div.menu",
      null,
      h("button", { onclick: closeDialog }, "Keep it"),
      h("button", { onclick: remove }, "Delete it"),
    ),
  );
}
