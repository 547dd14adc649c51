/** A line chart of the chance of winning. */

import { svg } from "../../lib/dom.js";
import { percent } from "../../lib/language/formats.js";
import { t, tc } from "../../lib/language/translate.js";

const [WIDTH, HEIGHT] = [320, 176];
const [LEFT, RIGHT, TOP, BOTTOM] = [46, 310, 12, 152];

/**
 * @param {{chances: {move: number, chance: number}[], flagged: number[], last: number, at:
 * number}} data
 * @param {(move: number) => void} jump
 */
export function chart({ chances, flagged, last, at }, jump) {
  if (!chances.length) return null;
  const x = (/** @type {number} */ move) => LEFT + ((RIGHT - LEFT) * move) / Math.max(1, last);
  const y = (/** @type {number} */ chance) => BOTTOM - (BOTTOM - TOP) * chance;
  const line = chances.map(({ move, chance }) => `${x(move)},${y(chance)}`).join(" ");
  const [first, final] = [chances[0], chances[chances.length - 1]];
  const grid = [0, 0.5, 1].map((chance) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(chance)}H${RIGHT}` }),
    svg("text", { x: LEFT - 6, y: y(chance) + 4, "text-anchor": "end" }, percent(chance)),
  ]);
  const flags = flagged.map((move, index) => {
    const chance = chanceAt(chances, move);
    const number = svg("text", { y: 4, "text-anchor": "middle" }, index + 1);
    return svg(
      "g",
      { class: "flag", transform: `translate(${x(move)} ${y(chance)})` },
      svg("circle", { r: 8 }),
      number,
    );
  });
  const onclick = (/** @type {MouseEvent} */ event) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    jump(
      Math.round(((((event.clientX - box.x) / box.width) * WIDTH - LEFT) / (RIGHT - LEFT)) * last),
    );
  };
  const peak = Math.max(...chances.map((point) => point.chance));
  const [start, best, end] = [first.chance, peak, final.chance].map(percent);
  const label = t("Chance of winning: {start} at first, {best} at best, {end} at the end.", { start, best, end });
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": label,
      onclick,
    },
    grid,
    svg("polygon", {
      class: "area",
      points: `${x(first.move)},${BOTTOM} ${line} ${x(final.move)},${BOTTOM}`,
    }),
    svg("polyline", { class: "line", points: line }),
    svg("path", { class: "cursor", d: `M${x(at)} ${TOP}V${BOTTOM}` }),
    flags,
    svg("text", { x: LEFT, y: HEIGHT - 5 }, tc("on a chart: the start of the game", "Deal")),
    svg("text", { x: RIGHT, y: HEIGHT - 5, "text-anchor": "end" }, tc("noun", "Move {n}", { n: last })),
  );
}

/** The line's height at a move. @param {{move: number, chance: number}[]} chances @param {number} move */
function chanceAt(chances, move) {
  const before = chances.findLast((point) => point.move <= move) ?? chances[0];
  const after = chances.find((point) => point.move > move) ?? before;
  const share = after === before ? 0 : (move - before.move) / (after.move - before.move);
  return before.chance + (after.chance - before.chance) * share;
}
