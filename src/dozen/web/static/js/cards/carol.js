/** The twelve gifts of the carol. */

import { svg } from "../dom.js";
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
  draw(name) {
    /** @param {string} transform */
    const gift = (transform) =>
      svg("use", { href: `/static/art/gifts.svg#gift${name}`, class: "gift", transform });
    const full = [
      svg("circle", { cx: 53, cy: 72, r: 40, class: "glow" }),
      gift("translate(14 33) scale(.78)"),
      corner(name, 16, 28, 28),
      svg("path", { d: "M0 119h100v21H0z" }),
      text(GIFTS[Number(name) - 1], 50, 133, 11.5, { class: "caption" }),
    ];
    const brief = [corner(name, 27, 48, 52), gift("translate(14 56) scale(.78)")];
    return [svg("g", { class: "full" }, full), svg("g", { class: "brief" }, brief)];
  },
};
