/** The switch between languages. Each is shown by its own name, for someone who can read no other. */

import { closeDialog, openDialog } from "../../lib/dialog.js";
import { h, icon, iconButton, redraw } from "../../lib/dom.js";
import { control } from "../../lib/forms.js";
import { language, t } from "../../lib/language/translate.js";
import { canSwitch, chooseLanguage, codeFor, offeredLanguages, readers } from "../../net/languages.js";

export function languageButton() {
  return canSwitch() && iconButton("globe", t("Language"), { "data-key": "language", onclick: openLanguages });
}

export async function openLanguages() {
  const { names } = readers;
  /** @type {{code: string, name: string}[]} */
  let offered = [];
  /** The code of each who shares this device. @type {string[]} */
  let codes = [];
  let problem = false;

  /** @param {{code: string, name: string}} each */
  const choice = ({ code, name }) => {
    const onclick = (/** @type {Event} */ event) => (closeDialog(event), chooseLanguage(code));
    const isOn = code === language.code;
    return h("button", { lang: code, "aria-pressed": isOn, class: isOn && "gold", onclick }, name, isOn && icon("check"));
  };
  /** @param {string} person @param {number} at */
  const ownChoice = (person, at) => {
    const onchange = (/** @type {Event} */ event) => chooseLanguage((codes[at] = control(event).value), person);
    const options = offered.map(({ code, name }) => h("option", { value: code, lang: code, selected: code === codes[at] }, name));
    return h("label.setting", null, h("bdi", null, person), h("select", { onchange }, options));
  };
  openDialog(
    () => t("Language"),
    () => [
      problem && h("p.error", { role: "alert" }, t("The languages could not be loaded. Check your connection.")),
      names.length
        ? [h("p", null, t("This device changes to the language of whoever holds it.")), offered.length > 0 && names.map(ownChoice)]
        : h("div.menu.languages", { translate: "no" }, offered.map(choice)),
      h("p.small.muted", null, t("The translations were made by an AI model, and may have mistakes.")),
    ],
  );
  [offered, codes] = await Promise.all([offeredLanguages().catch(() => []), Promise.all(names.map(codeFor))]);
  problem = !offered.length;
  redraw();
}
