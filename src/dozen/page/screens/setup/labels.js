/** House rules in a player's words. Their names and values are spelt for programs. */

/** @import { Setting } from "../../lib/types.js" */
import { spoken } from "../../board/cards/card.js";
import { titled } from "../../lib/words.js";

const CARD = /^(10|[2-9AJQK])[CDHS]$/;

/** @param {string} name */
export function optionLabel(name) {
  return name === "max_moves" ? "Move limit" : titled(name);
}

/** @param {Setting} value */
export function valueLabel(value) {
  if (typeof value === "boolean") return value ? "on" : "off";
  if (typeof value === "number") return value.toLocaleString("en");
  if (value === null) return "none";
  return CARD.test(value) ? spoken("standard", value) : value.replaceAll("_", " ");
}
