/** The strokes that the decks share. */

import { art } from "../../lib/art.js";
import { svg } from "../../lib/dom.js";

/**
 * A picture from `art/standard.svg`. A negative scale turns it upside down.
 * @param {string} id
 */
export function picture(id, x = 0, y = 0, scale = 1) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return svg("use", { href: art("standard", id), transform });
}

/**
 * @param {string} words
 * @param {number} x the middle
 * @param {number} y the baseline
 * @param {number} size
 * @param {import("../../lib/dom.js").Props} [props]
 */
export function text(words, x, y, size, props) {
  return svg("text", { x, y, "font-size": size, "text-anchor": "middle", ...props }, words);
}

/** A drawing, and the same again for a card held upside down. @param {() => Node[]} draw */
export function bothWays(draw) {
  return [svg("g", null, draw()), svg("g", { transform: "rotate(180 50 70)" }, draw())];
}

/**
 * A number in a corner, squeezed if it has two digits.
 * @param {string} number
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function corner(number, x, y, size) {
  const squeezed = { textLength: size * 0.88, lengthAdjust: "spacingAndGlyphs" };
  return text(number, x, y, size, number.length > 1 ? squeezed : {});
}
