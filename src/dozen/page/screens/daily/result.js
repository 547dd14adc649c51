/** How a daily deal ended, beside how the bot did on the same cards. */

/** @import { Result } from "./boast.js" */
import { h, icon } from "../../lib/dom.js";
import { control } from "../../lib/forms.js";
import { ordinal, withFullStop } from "../../lib/language/formats.js";
import { t, tc } from "../../lib/language/translate.js";
import { copy, hasShareSheet, share } from "../../lib/share.js";
import { pages, standalone } from "../../net/transport.js";
import { boast, verdictOn } from "./boast.js";
import { isInOtherWords, streak } from "./diary.js";

const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The message shows once it has been copied, as no share sheet has shown it. */
let isCopied = false;

/** @param {string} date @param {Result} result @param {string} [title] its game's */
export function report(date, result, title = result.title) {
  const isPrivate = !standalone && THIS_COMPUTER.test(location.hostname);
  const text = boast(date, { ...result, title }, streak(), isPrivate ? null : new URL(`${pages.home}#daily`, location.href).href);
  const onclick = (/** @type {Event} */ event) => {
    const shown = control(event).previousElementSibling;
    return share({ text }, () => {
      isCopied = true;
      copy(shown, t("Copied. It gives no card away."));
    });
  };
  /** @param {string} who @param {Result["you"]} finish */
  const row = (who, { place, progress }) =>
    h("tr", null, h("th", { scope: "row" }, who, h("small.muted", null, !isInOtherWords(result) && progress)), h("td", null, ordinal(place)));
  const rows = [row(tc("subject", "You"), result.you), row(t("The bot, on your cards"), result.bot)];
  return [
    h("p", null, h("b", null, withFullStop(verdictOn(result)))),
    h("table.versus", null, h("tbody", null, rows)),
    h("p.to-share", { class: !isCopied && "unseen", "aria-hidden": !isCopied }, text),
    h("button.primary", { onclick }, icon("share"), hasShareSheet() ? t("Share") : t("Copy to share")),
  ];
}
