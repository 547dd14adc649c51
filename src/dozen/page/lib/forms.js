/** Labelled controls. */

/** @import { Child, Props } from "./dom.js" */
import { drawingIn, h } from "./dom.js";
import { t } from "./language/translate.js";
import { changeSettings, settings } from "./settings.js";

/** @typedef {[value: string, label: string]} Pair */

/**
 * One of a few, side by side.
 * @param {string} legend
 * @param {Pair[]} pairs
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function segments(legend, pairs, chosen, choose) {
  // A dialog may repeat a legend of the page behind it, and radios are grouped by name.
  const name = `${legend} ${drawingIn()}`;
  const radios = pairs.map(([value, label]) => {
    const props = { type: "radio", name, checked: value === chosen, onchange: () => choose(value) };
    return h("label", null, h("input", props), label);
  });
  return h("fieldset", null, h("legend", null, legend), h("div.segments", null, radios));
}

/**
 * @param {Pair[]} pairs
 * @param {string} chosen
 * @param {(value: string) => void} choose
 * @param {Props} [props]
 */
export function dropdown(pairs, chosen, choose, props) {
  const options = pairs.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h(
    "select",
    { ...props, onchange: (/** @type {Event} */ e) => choose(control(e).value) },
    options,
  );
}

/** @param {boolean} checked @param {(checked: boolean) => void} change @param {Props} [props] */
export function checkbox(checked, change, props) {
  const onchange = (/** @type {Event} */ event) => change(control(event).checked);
  return h("input", { type: "checkbox", checked, onchange, ...props });
}

/**
 * A control with its name and help on the left.
 * @param {string} name
 * @param {string} help
 * @param {Child} input
 */
export function setting(name, help, input) {
  return h("label.setting", null, h("span", null, name, help && h("small", null, help)), input);
}

/**
 * The player's name, which this browser remembers.
 * @param {number} longest
 * @param {boolean} required
 */
export function nameField(longest, required) {
  const input = h("input", {
    value: settings.name,
    maxlength: longest,
    autocomplete: "given-name",
    required,
    oninput: (/** @type {Event} */ event) => changeSettings({ name: control(event).value.trim() }),
  });
  return h("label.field", null, h("span", null, t("Your name")), input);
}

/** @param {Event} event */
export function control(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget);
}
