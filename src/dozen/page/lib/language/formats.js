/** Lists, numbers and dates, as the reader's language writes them. */

import { language, locale, t, tc } from "./translate.js";

/** A full-width mark has its space built in. */
const SPACED_ALREADY = /[\u3000-\u303f\uff00-\uffef]$/;
/** Each is slow to make, and a log asks for hundreds. @type {Record<string, Intl.ListFormat>} */
const listFormats = {};

/** "a, b and c". @param {string[]} items @param {Intl.ListFormatType} [type] */
export function listed(items, type = "conjunction") {
  // Dozen's English has no comma before "and".
  const tag = language.code === "en" ? "en-GB" : locale();
  const format = (listFormats[`${tag} ${type}`] ??= new Intl.ListFormat(tag, { type }));
  // The joining word may depend on the next letter, which is not recognized with its accent on.
  return format.format(items.map((item) => item.normalize("NFD"))).normalize();
}

/**
 * Words that end in "and" or "or", with that as the browser would have it before a name: the
 * Spanish "Ana y " becomes "Ana e " before Inés.
 * @param {string} words
 * @param {string} name
 */
export function leadingTo(words, name) {
  for (const type of /** @type {const} */ (["conjunction", "disjunction"])) {
    const joiner = (/** @type {string} */ next) => listed(["A", next], type).slice(1, -next.normalize().length);
    const usual = joiner("B");
    if (words.endsWith(usual)) return words.slice(0, -usual.length) + joiner(name);
  }
  return words;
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
