/** The sums behind a seat's score, with the cards that counted turned face up. */

/** @import { Count, RoundEnd, View } from "../../lib/types.js" */
/** @import { Names } from "../../lib/words.js" */
import { card, spoken } from "../cards/card.js";
import { h } from "../../lib/dom.js";
import { labelled, listed, signed } from "../../lib/language/formats.js";

/**
 * @param {View} view
 * @param {Names} names
 * @param {RoundEnd} round
 * @param {number[]} seats in the order shown
 */
export function sums(view, names, round, seats) {
  const sideOf = (/** @type {number} */ seat) => view.sides?.find((side) => side.includes(seat)) ?? [seat];
  // Partners share one sum, so the first of them stands for the side.
  const firsts = seats.filter((seat) => seats.find((other) => sideOf(seat).includes(other)) === seat);
  const bySeat = firsts.map((seat) => round.counts.filter((count) => count.seat === seat));
  // One plain count a seat, such as "Won the round", says no more than the table does.
  if (bySeat.every((counts) => counts.length < 2 && !counts[0]?.cards.length)) return null;
  const sections = bySeat
    .filter((counts) => counts.length)
    .map((counts) => {
      const [{ seat }] = counts;
      const gain = counts.length > 1 && h("b", null, signed(round.gains[seat]));
      return h(
        "section",
        { "data-key": seat },
        h("h3", null, h("span", null, listed(sideOf(seat).map((each) => names.of(each)))), gain),
        h(
          "ul.plain",
          null,
          counts.map((count) => line(view.deck, names, count, sideOf(seat).length > 1)),
        ),
      );
    });
  return h("div.sums", null, sections);
}

/** @param {string} deck @param {Names} names @param {Count} count @param {boolean} isShared with partners */
function line(deck, names, { seat, holder, text, points, cards, worths }, isShared) {
  const whose = holder !== null && (holder !== seat || isShared) && ` (${names.of(holder)})`;
  const faces = cards.map((name, index) => {
    const props = {
      class: !worths[index] && "worthless",
      role: "img",
      "aria-label": labelled(spoken(deck, name), worths[index]),
      vars: { turn: index / Math.max(6, cards.length) },
    };
    return h("span.counted", props, card(deck, name, "brief"), h("span", null, worths[index]));
  });
  return h(
    "li",
    null,
    h("span", null, names.rich(text), whose),
    h("b", null, signed(points)),
    faces.length > 0 && h("div", null, faces),
  );
}
