/** House rules in a player's words. Their names and values are spelt for programs. */

/** @import { Option, Setting } from "../../lib/types.js" */
import { spoken } from "../../board/cards/card.js";
import { locale, t, tc } from "../../lib/language/translate.js";

const CARD = /^(10|[2-9AJQK])[CDHS]$/;

/** @param {Pick<Option, "name" | "label">} option */
export function optionLabel({ name, label }) {
  return label ?? (name === "max_moves" ? t("Move limit") : name.replaceAll("_", " "));
}

/** @param {Setting} value @param {Option} [option] */
export function valueLabel(value, option) {
  if (typeof value === "boolean") return value ? tc("a house rule", "on") : tc("a house rule", "off");
  if (typeof value === "number") return value.toLocaleString(locale());
  if (value === null) return tc("a house rule", "none");
  if (CARD.test(value)) return spoken("standard", value);
  return option?.labels?.[option.choices?.indexOf(value) ?? -1] ?? value.replaceAll("_", " ");
}
