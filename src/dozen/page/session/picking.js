/** What taps on cards and zones mean. They narrow the view's choices until one is left. */

/** @import { Choice, View, Zone } from "../lib/types.js" */

import { handsOf, keyed } from "../lib/view.js";

/** A card in the viewer's hands, or else in the zone that is its `source`. @typedef {{name: string, source?: string | null}} Lying */
/** @typedef {Lying & {key: string}} Card */
/** @typedef {{cards: Card[], zone: string | null}} Picked */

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

/** Whether a zone is drawn on the felt, where it and its cards can be tapped. @param {Zone} zone */
export function isOnFelt({ layout, owner }) {
  return layout !== "fan" || owner === null;
}

/** Every card that could be tapped. @param {View} view @returns {Card[]} */
export function cardsInReach(view) {
  return [...handsOf(view).flatMap((hand) => keyed(hand.cards)), ...view.zones.filter(isOnFelt).flatMap(cardsOn)];
}

/** Of a stack, only the top card. @param {Zone} zone @returns {Card[]} */
export function cardsOn({ id, layout, cards }) {
  return keyed(layout === "stack" ? cards.slice(-1) : cards).map(({ name, key }) => ({ name, key: `${id} ${key}`, source: id }));
}

/** A choice's cards, each with where it lies. @param {View} view @param {Choice} choice @returns {Lying[]} */
export function cardsOf(view, { cards, sources }) {
  const isHeld = (/** @type {string | null} */ source) => handsOf(view).some(({ id }) => id === source);
  return cards.map((name, at) => (!sources || isHeld(sources[at]) ? { name } : { name, source: sources[at] }));
}

/** @param {Lying} one @param {Lying} other */
export function isLike(one, other) {
  return one.name === other.name && one.source === other.source;
}

/** The choices that are left open, the smallest first. @param {View} view @param {Picked} picked */
export function candidates(view, picked) {
  if (isEmpty(picked)) return [];
  const bare = picked.cards.length ? [] : bareChoices(view, picked.zone);
  return (bare.length > 1 ? bare : matching(view, picked.cards, picked.zone)).sort((a, b) => a.cards.length - b.cards.length);
}

/** Whether a card can be played. @param {View} view @param {Picked} picked @param {Lying} card */
export function offers(view, picked, card) {
  return matching(view, [card], picked.zone).length > 0;
}

/** The choices that a tap on a zone would make, or lead to. @param {View} view @param {Picked} picked @param {Zone} zone */
export function aimedAt(view, picked, zone) {
  const aimed = matching(view, picked.cards, zone.id);
  if (picked.cards.length) return aimed;
  const bare = bareChoices(view, zone.id);
  return bare.length ? bare : zone.layout === "meld" ? aimed : [];
}

/**
 * @param {View} view
 * @param {Picked} picked
 * @param {Card} card
 * @param {boolean} confirm whether the player wants a first tap only to lift a card
 * @returns {Meaning}
 */
export function tapCard(view, picked, card, confirm) {
  const { zone } = picked;
  const [only, other] = matching(view, [card], zone);
  if (!offers(view, NOTHING, card)) return { miss: { code: "unplayable", card: card.name } };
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
  const cards = picked.cards.map(({ name }) => name);
  const aimed = cards.length ? matching(view, picked.cards, zone.id) : [];
  const exact = aimed.filter((choice) => choice.cards.length === cards.length);
  const [only, other] = exact.length ? exact : aimed;
  const bare = bareChoices(view, zone.id);
  const choice = only ? !other && only : bare.length === 1 && bare[0];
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

/** The choices made by touching a zone with no card. @param {View} view @param {string | null} id */
export function bareChoices({ choices }, id) {
  return choices.filter((choice) => choice.zone === id && !choice.cards.length);
}

/** @param {View} view @param {Lying[]} wanted @param {string | null} zone */
function matching(view, wanted, zone) {
  const count = (/** @type {Lying[]} */ cards, /** @type {Lying} */ card) => cards.filter((each) => isLike(each, card)).length;
  return view.choices.filter((choice) => {
    if (!choice.cards.length || (zone && choice.zone !== zone)) return false;
    const cards = cardsOf(view, choice);
    return wanted.every((card) => count(cards, card) >= count(wanted, card));
  });
}
