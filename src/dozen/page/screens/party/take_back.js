/** Asking friends to let a slip be taken back, and answering them. */

/** @import { LiveGame } from "../table/game.js" */
import { asking } from "../../net/api.js";
import { h } from "../../lib/dom.js";

/** @param {LiveGame} game @param {boolean} agree */
export function answerSlip({ api, table }, agree) {
  return api.post("slip", { version: table.version, agree });
}

/** Whether the viewer may ask now. @param {LiveGame} game */
export function mayAskBack({ table }) {
  return table.slip?.state === "possible";
}

/** For the prompt, while the asking lasts. @param {LiveGame} game */
export function slipWords({ table: { slip, seat }, names }) {
  if (slip?.state === "refused" && slip.seat === seat)
    return "Not everyone agreed, so your move stands.";
  if (slip?.state !== "asked") return null;
  return slip.seat === seat
    ? "Asking the others to let you take that back…"
    : names.fill(`{${slip.seat}} asks to take that move back.`);
}

/** Yes and no, if this device has yet to answer. @param {LiveGame} game */
export function slipButtons(game) {
  const { slip, device } = game.table;
  if (slip?.state !== "asked" || !device.some(({ seat }) => slip.waiting.includes(seat ?? -1)))
    return null;
  return [
    h(
      "button.primary",
      { "data-key": "allow", onclick: asking(() => answerSlip(game, true)) },
      "Allow it",
    ),
    h("button", { "data-key": "refuse", onclick: asking(() => answerSlip(game, false)) }, "No"),
  ];
}

/** Both together, where there is no prompt. @param {LiveGame} game */
export function slipQuestion(game) {
  const buttons = slipButtons(game);
  return buttons && h("div.row", { "data-key": "slip", role: "status" }, slipWords(game), buttons);
}
