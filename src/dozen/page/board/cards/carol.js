/** The twelve gifts of the carol. */

import { art } from "../../lib/art.js";
import { svg } from "../../lib/dom.js";
import { corner, text } from "./drawing.js";
import { tc } from "../../lib/language/translate.js";

/** About as many Latin letters as fit across a card. */
const LONGEST_CAPTION = 16;

/** @param {string} day */
function giftOf(day) {
  // Translators: the gifts of "The Twelve Days of Christmas", from 1 partridge to 12 drummers. Each is a card's caption.
  const gifts = [
    tc("gift", "partridge"),
    tc("gift", "turtle doves"),
    tc("gift", "French hens"),
    tc("gift", "calling birds"),
    tc("gift", "gold rings"),
    tc("gift", "geese a-laying"),
    tc("gift", "swans"),
    tc("gift", "maids a-milking"),
    tc("gift", "ladies dancing"),
    tc("gift", "lords a-leaping"),
    tc("gift", "pipers piping"),
    tc("gift", "drummers"),
  ];
  return gifts[Number(day) - 1];
}

/** @param {string} words */
function caption(words) {
  const squeezed = words.length > LONGEST_CAPTION && { textLength: 94, lengthAdjust: "spacingAndGlyphs" };
  return text(words, 50, 133, 11.5, { class: "caption", ...squeezed });
}

/** @type {import("./card.js").Deck} */
export const carol = {
  spoken: (name) => tc("a card of the carol: 7 swans", "{n} {gift}", { n: name, gift: giftOf(name) }),
  tone: (name) => ["holly", "berry", "frost"][Number(name) % 3],
  full: (name) => [
    svg("circle", { cx: 53, cy: 72, r: 40, class: "glow" }),
    gift(name, 33),
    corner(name, 16, 28, 28),
    svg("path", { d: "M0 119h100v21H0z" }),
    caption(giftOf(name)),
  ],
  brief: (name) => [corner(name, 28, 48, 52), gift(name, 56)],
};

/** @param {string} day @param {number} top */
function gift(day, top) {
  const transform = `translate(14 ${top}) scale(.78)`;
  return svg("use", { href: art("gifts", `gift${day}`), class: "gift", transform });
}
