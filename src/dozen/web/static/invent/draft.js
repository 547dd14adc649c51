/** A game as the form holds it, which may be half typed, and its way to and from a definition. */

/** @import { Option } from "../js/types.js" */

/** @typedef {Omit<Option, "kind"> & {kind: Option["kind"] | "text", label: string, longest?: number}} Field */
/** @typedef {{name: string, label: string, settings: Field[]}} Section */
/** @typedef {{name: string, label: string, most: number, takes_cards: boolean}} Effect */
/** @typedef {Record<string, any>} Definition */

/**
 * @typedef {object} Vocabulary all that a game file can say
 * @property {Section[]} sections
 * @property {Effect[]} effects
 * @property {string[]} classes
 * @property {Option} value
 * @property {number} most_lines
 * @property {number} largest_file
 * @property {Definition[]} examples
 */

/** @typedef {{cards: string, effect: string, argument: string}} Line a value has no effect */
/** @typedef {{settings: Definition, cards: Line[], values: Line[]}} Draft */
/** @typedef {{place: string[], problem: string}} Mistake */

/** @param {Definition} definition @param {Vocabulary} vocabulary @returns {Draft} */
export function draftOf(definition, { effects }) {
  const { cards, values, ...settings } = structuredClone(definition);
  /** @param {string} named @param {string} text */
  const line = (named, text) => {
    const effect = effects.find(({ name }) => text.startsWith(name))?.name ?? text;
    return { cards: named, effect, argument: text.slice(effect.length).trim() };
  };
  return {
    settings,
    cards: Object.entries(cards).flatMap(([named, texts]) =>
      texts.map((/** @type {string} */ text) => line(named, text)),
    ),
    values: Object.entries(values).map(([named, value]) => ({
      cards: named,
      effect: "",
      argument: `${value}`,
    })),
  };
}

/** @param {Draft} draft @returns {Definition} */
export function definitionOf({ settings, cards, values }) {
  /** @param {Line[]} lines */
  const table = (lines) =>
    Object.fromEntries(
      lines.map((line, index) => [keyOf(line, index), `${line.effect} ${line.argument}`.trim()]),
    );
  return { ...settings, cards: table(cards), values: table(values) };
}

/**
 * Spaces mean nothing to the server. They let two lines name the same cards, and tell which of
 * them a mistake is about.
 * @param {Line} line
 * @param {number} index
 */
export function keyOf(line, index) {
  return line.cards.trim() + " ".repeat(index);
}
