/** Dialogs that ask one thing, and stay open if the answer is refused. */

/** @import { Child } from "../../lib/dom.js" */
import { closeDialog, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { asking } from "../../net/api.js";

/**
 * @param {{title: string, label: string, action: string, longest: number, value?: string}} wording
 * @param {(name: string) => Promise<unknown>} take
 * @param {() => Child} [below]
 */
export function askForName({ title, label, action, longest, value }, take, below) {
  const input = h("input", { value, maxlength: longest, required: true, autocomplete: "off" });
  const onsubmit = asking(() => take(input.value.trim()).then(() => dialog.close()));
  const field = h("label.field", null, h("span", null, label), input);
  const form = h("form.column", { onsubmit }, field, h("button.primary", null, action));
  const dialog = openDialog(title, form, below);
  input.focus();
  input.select();
}

/**
 * Ask before doing something that others will feel.
 * @param {{title: string, words: string, no: string, yes: string}} wording
 * @param {() => Promise<unknown>} act
 */
export function askFirst({ title, words, no, yes }, act) {
  const agree = asking(() => act().then(() => dialog.close()));
  const answers = [h("button", { onclick: closeDialog }, no), h("button", { onclick: agree }, yes)];
  const dialog = openDialog(title, h("p", null, words), h("div.menu", null, answers));
}
