/** One face for any inventor's card: a name, a number, a suit, a colour, a symbol and a line of text. */

/** @import { Face } from "../../lib/types.js" */
import { svg } from "../../lib/dom.js";
import { text } from "./drawing.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box by its middle */

const NO_SUIT = "#3a3560";
const DARK = "#2a2416";
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** @param {Face} face @param {"full" | "brief"} size */
export function ownFace(face, size) {
  const card = face.paint ? face : asKeptBefore(face);
  const onPaint = card.paint === card.ink ? "#fff" : DARK;
  return [svg("g", { color: card.ink }, (size === "full" ? full : brief)(card, onPaint))];
}

/** The cover of a game that an earlier release kept has only what its inventor typed. @param {Face} face */
function asKeptBefore(face) {
  const ink = CSS.supports("color", face.suit) ? `color-mix(in srgb, ${face.suit} 70%, black)` : NO_SUIT;
  return { ...face, title: face.name, index: `${face.number ?? face.symbol}`, mark: "", paint: ink, ink };
}

/** In a hand only a strip at its left shows, so the index and the suit's mark stand there. @param {Face} card @param {string} onPaint */
function full(card, onPaint) {
  const { title, number, suit, symbol, index, mark, paint } = card;
  const heading = title === index ? suit : title;
  const footing = heading.toLowerCase().includes(suit.toLowerCase()) ? "" : suit;
  const [y, r] = card.text ? [58, 21] : [81, 29];
  const picture = symbol || (/\p{L}/u.test(mark) ? "" : mark) || `${number ?? index}`;
  const words = { fill: DARK, class: "wording" };
  return [
    svg("rect", { x: 3, y: 3, width: 94, height: 134, rx: 6, fill: paint }),
    svg("rect", { x: 5, y: 31, width: 90, height: 104, rx: 4.5, fill: "#fffdf7" }),
    svg("circle", { cx: 50, cy: y, r, fill: paint, opacity: 0.17 }),
    svg("circle", { cx: 50, cy: y, r: r + 2.5, class: "halo" }),
    ...fitted(picture, { x: 50, y, width: r * 1.9, height: r * 1.7 }, r * 1.35),
    ...fitted(index, { x: 16, y: 17, width: 24, height: 26 }, 23, { fill: onPaint }, 1),
    ...fitted(mark, { x: 16, y: 43, width: 20, height: 22 }, 18, {}, 1),
    ...fitted(heading, { x: 63, y: 17, width: 62, height: 26 }, 16, { fill: onPaint }),
    ...fitted(card.text, { x: 50, y: footing ? 104 : 109, width: 86, height: footing ? 40 : 48 }, 13, words),
    ...fitted(footing, { x: 50, y: 129, width: 84, height: 11 }, 9),
  ];
}

/** In a row, only its top left corner shows. @param {Face} card @param {string} onPaint */
function brief({ symbol, index, mark, paint }, onPaint) {
  const picture = symbol === index || symbol === mark ? "" : symbol;
  return [
    svg("rect", { width: 100, height: 140, fill: paint, opacity: 0.15 }),
    svg("rect", { width: 100, height: 48, fill: paint }),
    ...fitted(index, { x: 29, y: 24, width: 54, height: 54 }, 46, { fill: onPaint }, 1),
    ...fitted(mark, { x: 29, y: 71, width: 50, height: 44 }, 38, {}, 1),
    ...fitted(picture, { x: 68, y: 112, width: 52, height: 50 }, 40, {}, 1),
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
  const direction = RIGHT_TO_LEFT.test(words) ? "rtl" : "ltr";
  const widestWord = Math.max(...words.split(" ").map(emsOf));
  for (let size = Math.min(largest, Math.max(8, width / widestWord - 0.01)); ; size *= 0.95) {
    const lines = wrapped(words, width / size);
    const lead = size * 1.12;
    if (lines.length > mostLines || lines.length * lead > height) continue;
    const top = y - ((lines.length - 1) * lead) / 2 + size * 0.35;
    return lines.map((line, row) => text(line, x, top + row * lead, size, { direction, ...props }));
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
