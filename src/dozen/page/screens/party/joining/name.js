/** Asking for somebody's name. */

import { asking } from "../../../net/api.js";
import { openDialog } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";

/**
 * @param {{title: string, label: string, action: string, longest: number, value?: string}} wording
 * @param {(name: string) => Promise<unknown>} take
 */
export function askForName({ title, label, action, longest, value }, take) {
  const input = h("input", { value, maxlength: longest, required: true, autocomplete: "off" });
  const onsubmit = asking(async () => {
    await take(input.value.trim());
    dialog.close();
  });
  const field = h("label.field", null, h("span", null, label), input);
  const dialog = openDialog(
    title,
    h("form.column", { onsubmit }, field, h("button.primary", null, action)),
  );
  input.focus();
  input.select();
}
