/**
 * The page's sentences in its reader's language. The English stays in the source, as a literal in
 * each call, where `make words` finds it. Call these when the words are shown, and never at import.
 */

/**
 * One language's words, as `words/CODE.json` has them.
 * @typedef {object} Words
 * @property {string} code
 * @property {Record<string, string>} corners the letters on an ace, a jack, a queen and a king
 * @property {number[]} plurals which form goes with each number below 200
 * @property {Record<string, string | string[]>} messages by their English
 */

/** @typedef {Record<string, string | number>} Values */

/** @type {Words} */
export const ENGLISH = { code: "en", corners: { A: "A", J: "J", Q: "Q", K: "K" }, plurals: [], messages: {} };

/** The language in use. */
export let language = ENGLISH;

/** As gettext joins a context to its message. */
const CONTEXT_END = "\u0004";

const changes = new EventTarget();
let numbers = numbersIn("en");

/** @param {Words} words */
export function useLanguage(words) {
  language = words;
  numbers = numbersIn(locale());
  changes.dispatchEvent(new Event("change"));
}

/** For whatever holds words that a redraw does not make again. @param {() => unknown} changed @param {AbortSignal} [signal] */
export function watchLanguage(changed, signal) {
  changes.addEventListener("change", () => changed(), { signal });
}

/** For `Intl` and for voices: the language as the browser's owner has it, such as es-MX for es. */
export function locale() {
  return globalThis.navigator?.languages?.find((tag) => tag.startsWith(`${language.code}-`)) ?? language.code;
}

/** `t("{name} left.", { name })` @param {string} english @param {Values} [values] */
export function t(english, values) {
  return filled(textOf(english) ?? english, values).join("");
}

/** For a short text whose meaning a translator can't tell. @param {string} context @param {string} english @param {Values} [values] */
export function tc(context, english, values) {
  return filled(textOf(context + CONTEXT_END + english) ?? english, values).join("");
}

/** `tn("{n} card", "{n} cards", 3)` @param {string} one @param {string} many @param {number} n @param {Values} [values] */
export function tn(one, many, n, values) {
  const { messages, plurals } = language;
  const count = Math.ceil(Math.abs(n));
  const forms = messages[one];
  const form = Array.isArray(forms) && forms[plurals[count < 200 ? count : 100 + (count % 100)]];
  return filled(form || (n === 1 ? one : many), { n, ...values }).join("");
}

/** A sentence in pieces, for values that are elements. @template T @param {string} english @param {Record<string, T>} values */
export function tp(english, values) {
  return filled(textOf(english) ?? english, values);
}

/** @param {string} key */
function textOf(key) {
  const text = language.messages[key];
  return typeof text === "string" && text ? text : undefined;
}

/** In one pass, so that braces in somebody's name stay as they are. @template T @param {string} pattern @param {Record<string, T>} [values] */
function filled(pattern, values) {
  if (!values) return [pattern];
  return pattern.split(/\{([a-z_]+)\}/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const value = Object.hasOwn(values, piece) ? values[piece] : `{${piece}}`;
    return typeof value === "number" ? numbers.format(value) : value;
  });
}

/** @param {string} tag */
function numbersIn(tag) {
  return new Intl.NumberFormat(tag, { useGrouping: "min2" });
}
