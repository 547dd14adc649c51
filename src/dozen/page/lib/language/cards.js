/** The standard deck in the reader's language: its corner letters, and its cards in words. */

import { language, t, tc } from "./translate.js";

/** By a card's id, and by the sign that stands for it in a text. @type {Record<string, string>} */
export const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades", "♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades" };

/** What a card's corner shows: "Q" is "D" in German. @param {string} rank */
export function cornerOf(rank) {
  return language.corners[rank] ?? rank;
}

/** Finds "Q♥" or "♥" in a text. */
export function pips() {
  return new RegExp(`((?:10|[2-9]|${Object.values(language.corners).join("|")})?[♣♦♥♠])`, "gu");
}

/** "queen of hearts". @param {string} rank @param {string} suit as `SUITS` knows it */
export function cardInWords(rank, suit) {
  const courts = { A: tc("card", "ace"), J: tc("card", "jack"), Q: tc("card", "queen"), K: tc("card", "king") };
  // Translators: a card's name, as it is said aloud. The rank is a number, or ace, jack, queen or king.
  return t("{rank} of {suit}", { rank: Reflect.get(courts, rank) ?? rank, suit: suitInWords(suit) });
}

/** @param {string} suit @returns {string} */
function suitInWords(suit) {
  const suits = { clubs: tc("suit", "clubs"), diamonds: tc("suit", "diamonds"), hearts: tc("suit", "hearts"), spades: tc("suit", "spades") };
  return Reflect.get(suits, SUITS[suit]);
}

/** A text with "Q♥" as "queen of hearts", for a voice. @param {string} text */
export function spelledOut(text) {
  return text.replace(pips(), (sign) => {
    const [corner, suit] = [sign.slice(0, -1), sign.slice(-1)];
    const rank = Object.keys(language.corners).find((each) => cornerOf(each) === corner) ?? corner;
    return rank ? cardInWords(rank, suit) : suitInWords(suit);
  });
}
