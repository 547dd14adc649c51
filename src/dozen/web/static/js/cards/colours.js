/** Numbered cards in four colours, each with a shape of its own. */

import { svg } from "../dom.js";
import { bothWays, corner, picture, text } from "./drawing.js";
import { joker } from "./standard.js";

/** @type {Record<string, string>} */
const COLOURS = { R: "red", B: "blue", G: "green", Y: "yellow" };
/** @type {Record<string, string>} */
const SPECIALS = { WILD: "wild", DRAW2: "draw 2", JOKER: "joker" };

/** @type {import("./card.js").Deck} */
export const colours = {
  spoken: (name) => SPECIALS[name] ?? `${COLOURS[name[0]]} ${name.slice(1)}`,
  tone: (name) => (name === "JOKER" ? "joker" : name in SPECIALS ? "night" : COLOURS[name[0]]),
  draw(name) {
    if (name === "JOKER") return joker();
    const ground = svg("rect", { x: 3, y: 3, width: 94, height: 134, rx: 6, class: "ground" });
    if (name === "WILD") return [ground, ...lettered("W", "WILD", wheel())];
    if (name === "DRAW2") return [ground, ...lettered("+2", "DRAW 2", twoCards())];
    const [shape, number] = [COLOURS[name[0]], name.slice(1)];
    const index = () => [corner(number, 16, 27, 25), picture(shape, 16, 40, 0.15)];
    const medal = [
      svg("circle", { cx: 50, cy: 70, r: 31, class: "rim" }),
      svg("circle", { cx: 50, cy: 70, r: 26, class: "medal" }),
      text(number, 50, 82, 34, { class: "on-medal" }),
    ];
    return [
      ground,
      svg("g", { class: "full" }, medal, bothWays(index)),
      svg("g", { class: "brief" }, corner(number, 28, 50, 50), picture(shape, 28, 80, 0.32)),
    ];
  },
};

/** @param {string} index @param {string} word @param {Node[]} art */
function lettered(index, word, art) {
  return [
    svg("g", { class: "full" }, art, corner(index, 17, 27, 23), text(word, 50, 122, 15)),
    svg("g", { class: "brief" }, corner(index, 29, 48, 46)),
  ];
}

function wheel() {
  return Object.values(COLOURS).map((colour, quarter) => {
    const [x, y] = [[50, 50], [70, 70], [50, 90], [30, 70]][quarter];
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
