/** What taps on cards and zones mean. They narrow the view's choices until one is left. */

/** @import { Choice, View, Zone } from "../lib/types.js" */

/** @typedef {{cards: {key: string, name: string}[], zone: string | null}} Picked */

/**
 * Why a tap did nothing. A misfit is `aimed` if its zone was picked first.
 * @typedef {{code: "unplayable", card: string} | {code: "no_use", zone: Zone} |
 * {code: "misfit", cards: string[], zone: string | null, aimed: boolean}} Miss
 */

/** @typedef {{picked: Picked} | {choice: Choice} | {miss: Miss}} Meaning */

/** @type {Picked} */
export const NOTHING = { cards: [], zone: null };

/** @param {Picked} picked */
export function isEmpty({ cards, zone }) {
  return !cards.length && !zone;
}

/** The choices that are left open, the smallest first. @param {View} view @param {Picked} picked */
export function candidates(view, picked) {
  if (isEmpty(picked)) return [];
  return matching(view, namesIn(picked), picked.zone).sort((a, b) => a.cards.length - b.cards.length);
}

/** Whether a card can be played. @param {View} view @param {Picked} picked @param {string} name */
export function offers(view, picked, name) {
  return matching(view, [name], picked.zone).length > 0;
}

/** The choices that a tap on a zone would make, or lead to. @param {View} view @param {Picked} picked @param {Zone} zone */
export function aimedAt(view, picked, zone) {
  const aimed = matching(view, namesIn(picked), zone.id);
  if (picked.cards.length) return aimed;
  const bare = bareChoice(view, zone);
  return bare ? [bare] : zone.layout === "meld" ? aimed : [];
}

/**
 * @param {View} view
 * @param {Picked} picked
 * @param {{key: string, name: string}} card
 * @param {boolean} confirm whether the player wants a first tap only to lift a card
 * @returns {Meaning}
 */
export function tapCard(view, picked, card, confirm) {
  const { zone } = picked;
  const [only, other] = matching(view, [card.name], zone);
  if (!offers(view, NOTHING, card.name)) return { miss: { code: "unplayable", card: card.name } };
  if (!only) return { miss: { code: "misfit", cards: [card.name], zone, aimed: true } };
  const others = picked.cards.filter(({ key }) => key !== card.key);
  const isAgain = others.length < picked.cards.length;
  const settles = isAgain ? confirm : zone || (!confirm && isPlain(view, only));
  const combines = view.choices.some((choice) => choice.cards.length > 1);
  if (settles && !other && !combines) return { choice: only };
  if (isAgain) return { picked: { cards: others, zone } };
  const joined = { cards: [...others, card], zone };
  return { picked: candidates(view, joined).length ? joined : { cards: [card], zone } };
}

/** @param {View} view @param {Picked} picked @param {Zone} zone @returns {Meaning} */
export function tapZone(view, picked, zone) {
  const cards = namesIn(picked);
  const aimed = cards.length ? matching(view, cards, zone.id) : [];
  const exact = aimed.filter((choice) => choice.cards.length === cards.length);
  const [only, other] = exact.length ? exact : aimed;
  const choice = only ? !other && only : bareChoice(view, zone);
  if (choice) return { choice };
  if (cards.length && !only) return { miss: { code: "misfit", cards, zone: zone.id, aimed: Boolean(picked.zone) } };
  if (!aimedAt(view, picked, zone).length) return { miss: { code: "no_use", zone } };
  return { picked: { ...picked, zone: picked.zone === zone.id ? null : zone.id } };
}

/**
 * Whether a tap on a card can only have meant this. While there are melds to play on, or things
 * on the sheet to lay down, a card waits to be given its place.
 * @param {View} view
 * @param {Choice} choice
 */
function isPlain({ zones, sheet, choices }, choice) {
  const melds = zones.filter((zone) => zone.layout === "meld").map((zone) => zone.id);
  const lays = (/** @type {Choice} */ { zone, move }) =>
    melds.includes(zone ?? "") || sheet?.rows.some((row) => row.move === move);
  return !choice.zone || !choices.some(lays);
}

/** The choice made by touching a zone with no card. @param {View} view @param {Zone} zone */
function bareChoice({ choices }, zone) {
  return choices.find((choice) => choice.zone === zone.id && !choice.cards.length);
}

/** @param {Picked} picked */
function namesIn({ cards }) {
  return cards.map(({ name }) => name);
}

/** @param {View} view @param {string[]} names @param {string | null} zone */
function matching({ choices }, names, zone) {
  const count = (/** @type {string[]} */ cards, /** @type {string} */ name) =>
    cards.filter((each) => each === name).length;
  return choices.filter(
    ({ cards, zone: target }) =>
      cards.length &&
      (!zone || target === zone) &&
      names.every((name) => count(cards, name) >= count(names, name)),
  );
}
