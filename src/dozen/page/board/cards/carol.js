/** The twelve gifts of the carol. */

import { art } from "../../lib/art.js";
import { svg } from "../../lib/dom.js";
import { corner, text } from "./drawing.js";

const GIFTS = [
  "partridge",
  "turtle doves",
  "French hens",
  "calling birds",
  "gold rings",
  "geese a-laying",
  "swans",
  "maids a-milking",
  "ladies dancing",
  "lords a-leaping",
  "pipers piping",
  "drummers",
];

/** @type {import("./card.js").Deck} */
export const carol = {
  spoken: (name) => `${name} ${GIFTS[Number(name) - 1]}`,
  tone: (name) => ["holly", "berry", "frost"][Number(name) % 3],
  full: (name) => [
    svg("circle", { cx: 53, cy: 72, r: 40, class: "glow" }),
    gift(name, 33),
    corner(name, 16, 28, 28),
    svg("path", { d: "M0 119h100v21H0z" }),
    text(GIFTS[Number(name) - 1], 50, 133, 11.5, { class: "caption" }),
  ],
  brief: (name) => [corner(name, 28, 48, 52), gift(name, 56)],
};

/** @param {string} day @param {number} top */
function gift(day, top) {
  const transform = `translate(14 ${top}) scale(.78)`;
  return svg("use", { href: art("gifts", `gift${day}`), class: "gift", transform });
}
