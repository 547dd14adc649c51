/** Lists, numbers and dates, as the reader's language writes them. */

import { language, locale, t, tc } from "./translate.js";

/** A full-width mark has its space built in. */
const SPACED_ALREADY = /[\u3000-\u303f\uff00-\uffef]$/;

/** "a, b and c". @param {string[]} items @param {Intl.ListFormatType} [type] */
export function listed(items, type = "conjunction") {
  // Dozen's English has no comma before "and".
  return new Intl.ListFormat(language.code === "en" ? "en-GB" : locale(), { type }).format(items);
}

/** "a, b, c". @param {string[]} items */
export function commas(items) {
  return items.length ? items.reduce((first, second) => tc("a plain list", "{first}, {second}", { first, second })) : "";
}

/** What comes between a sentence and the next. @param {string} text */
export function gapAfter(text) {
  return !text || SPACED_ALREADY.test(text) ? "" : " ";
}

/** Whole sentences, one after another. @param {(string | number | false | null | undefined)[]} all */
export function sentences(...all) {
  return all.reduce((/** @type {string} */ text, next) => (next ? `${text}${gapAfter(text)}${next}` : text), "");
}

/** A heading, where it stands as a sentence. @param {string} words */
export function withFullStop(words) {
  // Translators: a heading such as "You won" is given your language's full stop.
  return t("{words}.", { words: withoutFullStop(words) });
}

/** @param {string} sentence */
export function withoutFullStop(sentence) {
  return sentence.replace(/[.。]$/, "");
}

/** "Stock: 3 cards". @param {string} label @param {string | number} value */
export function labelled(label, value) {
  return t("{label}: {value}", { label, value });
}

/** A place in a game: 1 as "1st". @param {number} n */
export function ordinal(n) {
  const form = new Intl.PluralRules(locale(), { type: "ordinal" }).select(n);
  // Translators: a place in a game, as short as it can be: 1st, 1., 1er. The context is its CLDR
  // ordinal category. Write "other" for any that your language lacks.
  if (form === "one") return tc("ordinal: one", "{n}st", { n });
  if (form === "two") return tc("ordinal: two", "{n}nd", { n });
  if (form === "few") return tc("ordinal: few", "{n}rd", { n });
  return tc("ordinal: other", "{n}th", { n });
}

/** @param {number} points */
export function signed(points) {
  return points < 0 ? `−${-points}` : points ? `+${points}` : "0";
}

/** @param {number} share of 1 */
export function percent(share) {
  return new Intl.NumberFormat(locale(), { style: "percent" }).format(share);
}

/** @param {Date | number} time @param {Intl.DateTimeFormatOptions} [parts] */
export function dated(time, parts = { dateStyle: "medium", timeStyle: "short" }) {
  return new Intl.DateTimeFormat(locale(), parts).format(time);
}
