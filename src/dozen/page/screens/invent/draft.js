/** A game as the form holds it, which may be half typed, and its way to and from a definition. */

/** @import { Option } from "../../lib/types.js" */

/** @typedef {Omit<Option, "kind"> & {kind: Option["kind"] | "text", label: string, longest?: number,
 * names_cards?: boolean, only_if?: {place: string[], values: unknown[]}}} Field */
/** @typedef {{name: string, label: string, settings: Field[]}} Section */
/** @typedef {{name: string, label: string, most: number, takes_cards: boolean, if_none: string}} Effect */
/** @typedef {Record<string, any>} Definition */

/**
 * @typedef {object} Family
 * @property {Section[]} sections
 * @property {Effect[]} effects
 * @property {Option} value
 * @property {Definition[]} examples
 */

/**
 * @typedef {object} Vocabulary all that a game file can say
 * @property {Record<string, Family>} families
 * @property {string[]} classes
 * @property {{largest_sheet: number}} deck
 * @property {number} version of the format, whose meanings the form has
 * @property {number} most_lines
 * @property {number} largest_file
 */

/** @typedef {{cards: string, effect: string, argument: string}} Line a value has no effect */
/** @typedef {Record<string, string | number | null>} CardRow */
/** @typedef {{settings: Definition, cards: Line[], values: Line[], deck?: CardRow[]}} Draft */
/** @typedef {{place: string[], value: unknown, dropped: string, label: string}} Cure */
/** @typedef {{place: string[], said: string, cures?: Cure[]}} Mistake */

const OF_STANDARD_CARDS = ["decks", "jokers", "without"];

/** @param {Definition} settings @param {Vocabulary} vocabulary */
export function familyOf(settings, { families }) {
  return families[settings.family] ?? families.eights;
}

/**
 * Whether a setting means anything, given the others.
 * @param {Draft} draft
 * @param {Family} family
 * @param {string[]} place
 * @returns {boolean}
 */
export function applies(draft, family, [name, key]) {
  if (draft.deck?.length && name === "deal" && OF_STANDARD_CARDS.includes(key)) return false;
  const needs = fieldAt(family, [name, key])?.only_if;
  if (!needs) return true;
  const [section, other] = needs.place;
  const value = draft.settings[section]?.[other] ?? fieldAt(family, needs.place)?.default;
  const isMet = needs.values.length ? needs.values.includes(value) : Number(value) !== 0;
  return isMet && applies(draft, family, needs.place);
}

/** @param {Family} family @param {string[]} place */
export function fieldAt({ sections }, [name, key]) {
  return sections.find((each) => each.name === name)?.settings.find((each) => each.name === key);
}

/** The draft with a cure applied, or null if it can't be placed. @param {Draft} draft @param {Cure} cure */
export function cured(draft, { place: [name, key], value, dropped }) {
  const copy = structuredClone(draft);
  if (name === "deck") return null;
  if (name !== "cards" && name !== "values") {
    const values = key ? (copy.settings[name] ??= {}) : copy.settings;
    values[key ?? name] = value ?? undefined;
    return copy;
  }
  const meant = copy[name].filter(
    (line, index) =>
      keyOf(line, index) === key ||
      (line.cards.trim() === key?.trim() && dropped && dropped.startsWith(line.effect)),
  );
  if (value === null || dropped) copy[name] = copy[name].filter((line) => !meant.includes(line));
  else if (name === "values") for (const line of meant) line.argument = `${value}`;
  else return null;
  return meant.length ? copy : null;
}

/** The draft without the lines and settings at these places. @param {Draft} draft @param {string[][]} places */
export function without(draft, places) {
  const copy = structuredClone(draft);
  for (const name of /** @type {const} */ (["cards", "values"]))
    copy[name] = copy[name].filter((line, index) => !places.some(([table, key]) => table === name && key === keyOf(line, index)));
  for (const [name, key] of places) delete copy.settings[name]?.[key];
  return copy;
}

/** @param {Definition} definition @param {Vocabulary} vocabulary @returns {Draft} */
export function draftOf(definition, vocabulary) {
  const { cards = {}, values = {}, deck = [], ...settings } = structuredClone(definition);
  const { effects } = familyOf(settings, vocabulary);
  /** @param {string} named @param {string} text */
  const line = (named, text) => {
    const effect = effects.find(({ name }) => text.startsWith(name))?.name ?? text;
    return { cards: named, effect, argument: text.slice(effect.length).trim() };
  };
  return {
    settings,
    deck,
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

/** @param {Draft} draft @param {Vocabulary} vocabulary @returns {Definition} */
export function definitionOf(draft, vocabulary) {
  const { cards, values, deck = [] } = draft;
  // The server answers with the earliest version that can say it all.
  /** @type {Definition} */
  const settings = { ...structuredClone(draft.settings), version: vocabulary.version };
  const family = familyOf(settings, vocabulary);
  for (const { name, settings: fields } of family.sections) {
    for (const field of fields)
      if (!applies(draft, family, [name, field.name])) delete settings[name]?.[field.name];
  }
  /** An empty suit is sent, or a colour would be taken for one. @param {CardRow} row */
  const filled = (row) => ({ suit: "", ...Object.fromEntries(Object.entries(row).filter(([, cell]) => cell !== "")) });
  if (deck.length) settings.deck = deck.map(filled);
  /** @param {Line[]} lines */
  const table = (lines) =>
    Object.fromEntries(
      lines.map((line, index) => [keyOf(line, index), `${line.effect} ${line.argument}`.trim()]),
    );
  return { ...settings, ...(cards.length && { cards: table(cards) }), values: table(values) };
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
