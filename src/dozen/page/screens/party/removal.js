/** Deleting a table. */

/** @import { TableApi } from "../../net/api.js" */
import { asking, unless } from "../../net/api.js";
import { closeDialog, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { forgetSeat } from "../../net/seats.js";
import { goToTable, pages } from "../../net/transport.js";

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
