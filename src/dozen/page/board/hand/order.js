/** The order of the viewer's hand: the game's own, by suit or rank, or as they arranged it. */

/** @import { View } from "../../lib/types.js" */
import { settings } from "../../lib/settings.js";
import * as stored from "../../lib/storage/stored.js";

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
/** Black and red in turn, and then Rummy's colours. */
const SUITS = "CDSHRBGY";
const LAST = 1000;

/** A card's suit and rank, as numbers. One that has neither goes last. @param {View} view @param {string} name */
function placeOf({ faces }, name) {
  const face = faces?.find((each) => each.name === name);
  if (faces && face) {
    const suit = face.suit ? faces.findIndex((each) => each.suit === face.suit) : LAST;
    return { suit, rank: face.number ?? LAST };
  }
  const [, colour, rank, suit] = /^([RBGY]?)(\d+|[AJQK])([CDHS]?)$/.exec(name) ?? [];
  if (!rank) return { suit: LAST, rank: LAST };
  return { suit: SUITS.indexOf(colour || suit), rank: RANKS.indexOf(rank) };
}

/** An arrangement lasts for a round, or until another way of sorting is chosen. @param {View} view */
function occasion(view) {
  return `${location.pathname}${location.search} ${view.game} ${view.round} ${settings.sort}`;
}

/** The keys of each arranged hand, by zone. @param {View} view @returns {Record<string, string[]>} */
function arrangements(view) {
  const kept = stored.hands.get();
  return kept.occasion === occasion(view) ? kept.hands : {};
}

/**
 * Cards that came after the hand was arranged go at its end.
 * @template {{name: string, key: string}} Held
 * @param {View} view
 * @param {string} zone
 * @param {Held[]} cards
 */
export function inOrder(view, zone, cards) {
  const arranged = arrangements(view)[zone] ?? [];
  const weigh = (/** @type {Held} */ { name, key }) => {
    if (arranged.includes(key)) return arranged.indexOf(key) - arranged.length;
    if (settings.sort === "game") return 0;
    const { suit, rank } = placeOf(view, name);
    return settings.sort === "suit" ? (suit + 1) * LAST * 2 + rank : rank * LAST * 2 + suit;
  };
  return cards.toSorted((a, b) => weigh(a) - weigh(b));
}

/** @param {View} view @param {string} zone @param {string[]} keys */
export function arrange(view, zone, keys) {
  const hands = { ...arrangements(view), [zone]: keys };
  stored.hands.set({ occasion: occasion(view), hands });
}
