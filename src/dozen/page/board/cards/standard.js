/** The standard deck's faces. Every face is drawn on 100 by 140 units. */

import { svg } from "../../lib/dom.js";
import { cardInWords, cornerOf, SUITS } from "../../lib/language/cards.js";
import { bothWays, corner, picture, text } from "./drawing.js";
import { tc } from "../../lib/language/translate.js";

/**
 * For each rank, the heights of the pips in the two side columns and in the middle one.
 * @type {Record<string, [number[], number[]]>}
 */
const PIPS = {
  2: [[], [30, 110]],
  3: [[], [30, 70, 110]],
  4: [[30, 110], []],
  5: [[30, 110], [70]],
  6: [[30, 70, 110], []],
  7: [[30, 70, 110], [50]],
  8: [
    [30, 70, 110],
    [50, 90],
  ],
  9: [[28, 56, 84, 112], [70]],
  10: [
    [28, 56, 84, 112],
    [42, 98],
  ],
};

/** @type {import("./card.js").Deck} */
export const standard = {
  spoken: (name) => (name === "JOKER" ? tc("card", "joker") : cardInWords(name.slice(0, -1), name.slice(-1))),
  tone: (name) => (name === "JOKER" ? "joker" : SUITS[name.slice(-1)]),
  full(name) {
    if (name === "JOKER") return joker();
    const [rank, suit] = [name.slice(0, -1), name.slice(-1)];
    const index = () => [corner(cornerOf(rank), 14.5, 26, 26), picture(suit, 14.5, 40, 0.18)];
    return [...middle(rank, suit), ...bothWays(index)];
  },
  brief(name) {
    if (name === "JOKER") return briefJoker();
    const [rank, suit] = [name.slice(0, -1), name.slice(-1)];
    return [corner(cornerOf(rank), 26, 46, 50), picture(suit, 26, 73, 0.36), picture(suit, 70, 108, 0.44)];
  },
};

export function joker() {
  const letters = [...tc("down the side of a joker: 7 letters at most", "JOKER")].map((letter, row) => text(letter, 12, 19 + row * 15, 16));
  return [picture("JOKER"), ...letters];
}

export function briefJoker() {
  return [picture("JOKER", 44, 60, 0.56), corner(tc("two letters at most, in a joker's corner", "Jk"), 28, 46, 50), text("★", 28, 90, 46)];
}

/** @param {string} rank @param {string} suit */
function middle(rank, suit) {
  if (rank === "A") {
    const halo = { cx: 50, cy: 70, r: 29, class: "halo" };
    return [svg("circle", halo), picture(suit, 50, 70, 0.42)];
  }
  if (!(rank in PIPS)) {
    const sash = svg("rect", { x: 14.5, y: 68.5, width: 71, height: 3, rx: 1, class: "sash" });
    return [...bothWays(() => [picture(rank)]), sash];
  }
  const [sides, centre] = PIPS[rank];
  const size = sides.length > 3 ? 0.18 : 0.2;
  /** @param {number} x @param {number} y */
  const pip = (x, y) => picture(suit, x, y, y > 70 ? -size : size);
  return [...sides.flatMap((y) => [pip(36, y), pip(64, y)]), ...centre.map((y) => pip(50, y))];
}
