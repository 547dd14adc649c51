/** How a daily deal ended, beside how the bot did on the same cards. */

/** @import { Result } from "./boast.js" */
import { h, icon } from "../../lib/dom.js";
import { control } from "../../lib/forms.js";
import { copy, hasShareSheet, share } from "../../lib/share.js";
import { pages, standalone } from "../../net/transport.js";
import { boast } from "./boast.js";
import { streak } from "./diary.js";

const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** @param {string} date @param {Result} result */
export function report(date, result) {
  const isPrivate = !standalone && THIS_COMPUTER.test(location.hostname);
  const text = boast(date, result, streak(), isPrivate ? null : new URL(`${pages.home}#daily`, location.href).href);
  const onclick = (/** @type {Event} */ event) => {
    const shown = control(event).previousElementSibling;
    return share({ text }, () => copy(shown, "Copied. It gives no card away."));
  };
  return [
    h("p.small.muted", null, `You: ${result.you.progress}. The bot, on your cards: ${result.bot.progress}.`),
    h("p.to-share", null, text),
    h("button.primary", { onclick }, icon("share"), hasShareSheet() ? "Share" : "Copy to share"),
  ];
}
