/** Asking friends to let a move be taken back, and answering them. */

/** @import { Now } from "./part.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language/translate.js";
import { asking } from "../../net/api.js";

/** To agree is also to ask, for the one who moved. @param {Now} now @param {boolean} agree */
export function answerTakeBack({ api, table }, agree) {
  return api.post("slip", { version: table.version, agree });
}

/** For the prompt, while the asking lasts. @param {Now} now */
export function takeBackWords({ table: { slip, seat }, names }) {
  if (slip?.state === "refused" && slip.seat === seat) return t("Not everyone agreed, so your move stands.");
  if (slip?.state !== "asked") return null;
  return slip.seat === seat
    ? t("Asking the others to let you take that back…")
    : t("{name} asks to take that move back.", { name: names.of(slip.seat) });
}

/** Yes and no, if this device has yet to answer. @param {Now} now */
export function takeBackButtons(now) {
  const { slip, device } = now.table;
  if (slip?.state !== "asked" || !device.some(({ seat }) => slip.waiting.includes(seat ?? -1))) return null;
  return [
    h("button.primary", { "data-key": "allow", onclick: asking(() => answerTakeBack(now, true)) }, t("Allow it")),
    h("button", { "data-key": "refuse", onclick: asking(() => answerTakeBack(now, false)) }, t("No")),
  ];
}

/** Both together, where there is no prompt. @param {Now} now */
export function takeBackQuestion(now) {
  const buttons = takeBackButtons(now);
  return buttons && h("div.row", { "data-key": "slip", role: "status" }, takeBackWords(now), buttons);
}
