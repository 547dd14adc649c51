/** One face for any inventor's card: a name, a number, a suit or colour, a symbol and a line of text. */

/** @import { Face } from "../../lib/types.js" */
import { svg } from "../../lib/dom.js";
import { text } from "./drawing.js";

/** @typedef {Face & {suit_index: number}} Printed a face, and its suit's place among the deck's */
/** @typedef {{x: number, y: number, width: number, height: number}} Box by its middle */

/** Each is dark enough to carry white. Suits that name no colour take them in this order. */
const INKS = new Map([
  ["blue", "#2363c6"],
  ["red", "#c22733"],
  ["green", "#1c7a46"],
  ["purple", "#6b3fa8"],
  ["orange", "#c4520c"],
  ["teal", "#12737b"],
  ["pink", "#c2357c"],
  ["brown", "#7a4a26"],
  ["yellow", "#8f6a00"],
  ["black", "#23262d"],
  ["grey", "#5d6570"],
  ["gray", "#5d6570"],
  ["white", "#5d6570"],
  ["gold", "#8f6a00"],
  ["silver", "#5d6570"],
  ["violet", "#6b3fa8"],
]);
const DISTINCT_INKS = 11;
/** Colours too pale for that, which carry their ink instead. */
const PALE = new Map([
  ["yellow", "#f7c62f"],
  ["gold", "#e8b93c"],
  ["white", "#eceae2"],
  ["silver", "#cfd4da"],
]);
const SUITS = new Map([
  ["hearts", ["♥\uFE0E", "red"]],
  ["diamonds", ["♦\uFE0E", "orange"]],
  ["clubs", ["♣\uFE0E", "green"]],
  ["spades", ["♠\uFE0E", "black"]],
]);
const NO_SUIT = "#3a3560";
const DARK = "#2a2416";

/** @param {Printed} card @param {"full" | "brief"} size */
export function ownFace(card, size) {
  const suit = card.suit.toLowerCase();
  const [sign, colour] = SUITS.get(suit) ?? ["", suit];
  const ink = INKS.get(colour) ?? [...INKS.values()][card.suit_index % DISTINCT_INKS] ?? NO_SUIT;
  const paint = { band: PALE.get(colour) ?? ink, onBand: PALE.has(colour) ? DARK : "#fff" };
  const shown = { ...card, symbol: card.symbol || sign };
  return [svg("g", { color: ink }, (size === "full" ? full : brief)(shown, paint))];
}

/** @param {Printed} card @param {{band: string, onBand: string}} paint */
function full(card, { band, onBand }) {
  const { name, number, suit, symbol } = card;
  const isUnnamed = name === `${suit} ${number}`;
  const index = `${number ?? symbol}`;
  const heading = isUnnamed ? suit : name === index ? "" : name;
  // A suit is also said in words, unless its colour or the heading says it.
  const footing = !isUnnamed && suit !== name && !INKS.has(suit.toLowerCase()) ? suit : "";
  const [y, r] = card.text ? [58, 23] : [footing ? 78 : 83, 33];
  const picture = symbol || `${number ?? letters(name)[0]}`;
  const words = { fill: DARK, class: "wording" };
  return [
    svg("rect", { x: 3, y: 3, width: 94, height: 134, rx: 6, fill: band }),
    svg("rect", { x: 5, y: 31, width: 90, height: 104, rx: 4.5, fill: "#fffdf7" }),
    svg("circle", { cx: 50, cy: y, r, fill: band, opacity: 0.17 }),
    svg("circle", { cx: 50, cy: y, r: r + 2.5, class: "halo" }),
    ...fitted(picture, { x: 50, y, width: r * 1.9, height: r * 1.7 }, r * 1.35),
    ...fitted(index, { x: 17, y: 17, width: 23, height: 26 }, number === null ? 16 : 23, { fill: onBand }),
    ...fitted(heading, index ? { x: 62, y: 17, width: 64, height: 26 } : { x: 50, y: 17, width: 88, height: 26 }, 16, { fill: onBand }),
    ...fitted(card.text, { x: 50, y: footing ? 105 : 109, width: 86, height: footing ? 40 : 48 }, 13, words),
    ...fitted(footing, { x: 50, y: 129, width: 84, height: 11 }, 9),
  ];
}

/** In a row, only its top left corner shows. @param {Printed} card @param {{band: string, onBand: string}} paint */
function brief({ name, number, suit, symbol }, { band, onBand }) {
  const short = letters(number === null ? name : suit || name).slice(0, number === null ? 3 : 1).join("");
  const [above, below] = number === null ? [short, symbol] : [`${number}`, symbol || (name === `${number}` ? "" : short)];
  return [
    svg("rect", { width: 100, height: 140, fill: band, opacity: 0.15 }),
    svg("rect", { width: 100, height: 48, fill: band }),
    ...fitted(above, { x: 29, y: 24, width: 54, height: 54 }, 46, { fill: onBand }, 1),
    ...fitted(below, { x: 29, y: 75, width: 54, height: 52 }, 42, {}, 1),
  ];
}

/**
 * Words at the largest size at which they fit a box. A word is broken only as a last resort.
 * @param {string} words
 * @param {Box} box
 * @param {number} largest
 * @param {import("../../lib/dom.js").Props} [props]
 */
function fitted(words, { x, y, width, height }, largest, props, mostLines = Infinity) {
  if (!words) return [];
  const widestWord = Math.max(...words.split(" ").map(emsOf));
  for (let size = Math.min(largest, Math.max(8, width / widestWord - 0.01)); ; size *= 0.95) {
    const lines = wrapped(words, width / size);
    const lead = size * 1.12;
    if (lines.length > mostLines || lines.length * lead > height) continue;
    const top = y - ((lines.length - 1) * lead) / 2 + size * 0.35;
    return lines.map((line, row) => text(line, x, top + row * lead, size, props));
  }
}

/** @param {string} words @param {number} ems */
function wrapped(words, ems) {
  const pieces = words.split(/(?<= )/).flatMap((word) => (emsOf(word.trim()) > ems ? letters(word) : word));
  const lines = [""];
  for (const piece of pieces) {
    const line = lines[lines.length - 1];
    if (line && emsOf((line + piece).trim()) > ems) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim());
}

/** About how wide some text is. Fonts differ, and a card may be drawn while hidden. @param {string} words */
function emsOf(words) {
  /** @param {string} letter */
  const width = (letter) =>
    letter >= "\u2190" ? 1.15 : /[MWmw]/.test(letter) ? 0.92 : /\p{Lu}/u.test(letter) ? 0.72 : /[ .,;:'!fijlrt]/.test(letter) ? 0.34 : 0.57;
  return letters(words).reduce((sum, letter) => sum + width(letter), 0);
}

const SEGMENTER = new Intl.Segmenter();

/** @param {string} words */
function letters(words) {
  return /^[ -~]*$/.test(words) ? [...words] : Array.from(SEGMENTER.segment(words), ({ segment }) => segment);
}
