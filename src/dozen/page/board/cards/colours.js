/** Numbered cards in four colours, each with a shape of its own. */

import { svg } from "../../lib/dom.js";
import { bothWays, corner, picture, text } from "./drawing.js";
import { briefJoker, joker } from "./standard.js";
import { tc } from "../../lib/language/translate.js";

/** @type {Record<string, string>} */
const COLOURS = { R: "red", B: "blue", G: "green", Y: "yellow" };
const SPECIALS = ["WILD", "DRAW2"];
/** About as many capitals as fit across a card. */
const LONGEST_WORD = 8;

/** @param {string} name */
function spoken(name) {
  if (name === "JOKER") return tc("card", "joker");
  if (SPECIALS.includes(name)) return name === "WILD" ? tc("card", "wild") : tc("card", "draw 2");
  const n = name.slice(1);
  const cards = { R: tc("card", "red {n}", { n }), B: tc("card", "blue {n}", { n }), G: tc("card", "green {n}", { n }), Y: tc("card", "yellow {n}", { n }) };
  return Reflect.get(cards, name[0]);
}

/** @param {string} special */
function indexOf(special) {
  return special === "WILD" ? tc("one letter, in a wild card's corner", "W") : "+2";
}

/** @type {import("./card.js").Deck} */
export const colours = {
  spoken,
  tone: (name) => (name === "JOKER" ? "joker" : SPECIALS.includes(name) ? "night" : COLOURS[name[0]]),
  full(name) {
    if (name === "JOKER") return joker();
    if (SPECIALS.includes(name)) {
      const capitals = spoken(name).toUpperCase();
      const word = text(capitals, 50, 122, 15, capitals.length > LONGEST_WORD ? { textLength: 86, lengthAdjust: "spacingAndGlyphs" } : {});
      return [ground(), ...emblemOf(name), corner(indexOf(name), 17, 27, 23), word];
    }
    const [shape, number] = [COLOURS[name[0]], name.slice(1)];
    return [
      ground(),
      svg("circle", { cx: 50, cy: 70, r: 31, class: "halo-ring" }),
      svg("circle", { cx: 50, cy: 70, r: 26, class: "medal" }),
      text(number, 50, 82, 34, { class: "on-medal" }),
      ...bothWays(() => [corner(number, 16, 27, 25), picture(shape, 16, 40, 0.15)]),
    ];
  },
  brief(name) {
    if (name === "JOKER") return briefJoker();
    if (SPECIALS.includes(name)) {
      const emblem = svg("g", { transform: "translate(44 68) scale(.55)" }, emblemOf(name));
      return [ground(), emblem, corner(indexOf(name), 29, 48, 50)];
    }
    return [ground(), corner(name.slice(1), 28, 50, 50), picture(COLOURS[name[0]], 28, 80, 0.32)];
  },
};

function ground() {
  return svg("rect", { x: 3, y: 3, width: 94, height: 134, rx: 6, class: "ground" });
}

/** @param {string} name */
function emblemOf(name) {
  return name === "WILD" ? wheel() : twoCards();
}

function wheel() {
  return Object.values(COLOURS).map((colour, quarter) => {
    const [x, y] = [
      [50, 50],
      [70, 70],
      [50, 90],
      [30, 70],
    ][quarter];
    return svg("g", { class: `swatch ${colour}` }, picture(colour, x, y, 0.25));
  });
}

function twoCards() {
  return ["blue", "yellow"].map((colour, index) => {
    const transform = `rotate(${index * 26 - 13} 52 100)`;
    const shape = { x: 37, y: 48, width: 30, height: 44, rx: 4, transform };
    return svg("rect", { ...shape, class: `swatch outlined ${colour}` });
  });
}
