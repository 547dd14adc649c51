/** Finding a party by the short code that one of its people reads out. */

import { asking, request } from "../../../net/api.js";
import { openDialog } from "../../../lib/dialog.js";
import { h, icon } from "../../../lib/dom.js";
import { t } from "../../../lib/language/translate.js";
import { goToTable, pages, standalone } from "../../../net/transport.js";

/** The lobby's way to a table by its code. */
export function joinButton() {
  return !standalone && h("button", { onclick: askForCode }, icon("people"), t("Join a table"));
}

function askForCode() {
  const input = h("input.table-code", {
    required: true,
    autofocus: true,
    maxlength: 200,
    placeholder: "ABCD-2345",
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
  });
  const onsubmit = asking(async () => {
    const { id } = await request("POST", "/api/find", { body: { code: input.value } });
    goToTable(pages.table(id));
  });
  const field = h("label.field", null, h("span", null, t("The table's code")), input);
  const help = h("p.muted.small", null, t("It is on the host's screen, under the invitation."));
  openDialog(
    t("Join a table"),
    h("form.column", { onsubmit }, field, help, h("button.primary", null, t("Join"))),
  );
}
