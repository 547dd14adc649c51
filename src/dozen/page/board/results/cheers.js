/** What goes with a game's result: the leaders' faces, confetti for a win, and the tally of a run of rematches. */

/** @import { Table, View } from "../../lib/types.js" */
/** @import { Names } from "../../lib/words.js" */
import { h, icon } from "../../lib/dom.js";
import { ordinal } from "../../lib/language/formats.js";
import { tn } from "../../lib/language/translate.js";

const PIECES = 48;
const ON_SHOW = 4;

/**
 * The first few, and the viewer wherever they came.
 * @param {View} view
 * @param {Names} names
 * @param {(seat: number) => HTMLElement} face
 */
export function finishers({ standings, winners, seat: own }, names, face) {
  const ranked = [...standings.keys()].sort((a, b) => standings[a].place - standings[b].place);
  const shown = ranked.slice(0, ON_SHOW);
  if (own !== null && !shown.includes(own)) shown[ON_SHOW - 1] = own;
  const places = shown.map((seat, turn) => {
    const { place, progress } = standings[seat];
    const isWinner = winners.includes(seat);
    return h(
      "li",
      { class: isWinner && "first", vars: { turn } },
      isWinner ? icon("crown") : h("small", null, ordinal(place)),
      face(seat),
      h("b", null, names.of(seat)),
      h("small", null, progress),
    );
  });
  return h("ol.plain.finishers", null, places);
}

export function confetti() {
  const pieces = Array.from({ length: PIECES }, (_, index) => {
    const vars = { across: index / PIECES, hue: index * 47, luck: (index * 0.618) % 1 };
    return h("i", { vars }, `${"♣♦♥♠"[index % 4]}\uFE0E`);
  });
  return h("div.confetti", { "aria-hidden": true }, pieces);
}

/** @param {Table["night"]} night @param {Names} names */
export function tally(night, names) {
  if (!night || night.games < 2) return null;
  const { games, members } = night;
  const wins = names.names.map((_, seat) => members.find((each) => each.seat === seat)?.wins ?? 0);
  const most = Math.max(...wins);
  const seats = [...wins.keys()]
    .sort((a, b) => wins[b] - wins[a])
    .map((seat) => {
      const props = { class: most > 0 && wins[seat] === most && "gold" };
      return h("li", props, names.of(seat), " ", h("b", null, wins[seat]));
    });
  const title = tn("Wins after {n} game", "Wins after {n} games", games);
  return h("section.tally", null, h("h3", null, title), h("ul.plain.row", null, seats));
}
