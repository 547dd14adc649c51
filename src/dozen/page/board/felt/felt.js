/** The table top: the seats, the shared cards and the melds. `fit.js` arranges them. */

/** @import { Fitter } from "./fit.js" */
/** @import { Scene } from "../model/scene.js" */
import { classes, h, icon } from "../../lib/dom.js";
import { dressed, emblem, isOnShow, lookOf } from "../../lib/look.js";
import { threatIn } from "../model/moments.js";
import { chip, drawSeat } from "./seat.js";
import { sheetList } from "./sheet.js";
import { drawZone } from "./zones.js";
import { isUndealt } from "./fit.js";
import { drawMelds } from "./melds.js";
import { drawTrick } from "./trick.js";
import { t } from "../../lib/language/translate.js";

/** By the number of rivals: how many sit on each side of a ring. The rest sit across. */
const ON_EACH_SIDE = { tall: [0, 0, 0, 1, 1, 1, 2, 2, 3, 3], wide: [0, 0, 0, 1, 1, 1, 2, 2, 2, 3] };

/**
 * @param {Scene} scene
 * @param {Fitter} fitter
 * @param {boolean} isWide
 * @param {HTMLElement} news the strip of latest events
 */
export function drawFelt(scene, fitter, isWide, news) {
  const { view } = scene;
  const near = view.seat ?? 0;
  const clockwise = view.scores.map((_, steps) => (near + steps) % view.players);
  const rivals = clockwise.slice(1).map((seat) => drawSeat(scene, seat));
  const side = ON_EACH_SIDE[isWide ? "wide" : "tall"][rivals.length] ?? 3;
  const spreads = view.zones.filter((zone) => zone.layout === "spread" && zone.owner !== null);
  const felt = h(
    "div.felt",
    { ...fitter.props, class: classes({ wide: isWide, tricks: spreads.length >= view.players }) },
    h(
      "div.rivals",
      null,
      h("div.side.left", null, rivals.slice(0, side)),
      h("div.across", null, rivals.slice(side, rivals.length - side)),
      h("div.side.right", null, rivals.slice(rivals.length - side)),
    ),
    middle(scene),
    drawMelds(scene, clockwise),
    h("div.near", null, drawSeat(scene, near)),
    news,
  );
  const threat = threatIn(view);
  return h("div.rim", { class: classes({ scrolls: fitter.scrolls, looms: threat }), vars: { threat } }, felt);
}

/** @param {Scene} scene */
function middle(scene) {
  const { view } = scene;
  const piles = view.zones.filter((zone) => zone.owner === null && zone.layout !== "trick" && isOnShow(view, zone));
  const trick = drawTrick(scene);
  // A stock that was dealt out, and that nobody will play to, gives up the middle.
  const isSpent = piles.every(({ id, size }) => !size && !view.choices.some(({ zone }) => zone === id));
  const shared = isSpent && (trick || view.faces) ? [] : piles;
  const chips = view.values
    .filter((value) => value.owner === null)
    .map((value) => chip(scene, value));
  return h(
    "div.middle",
    { "data-key": "middle", role: "group", "aria-label": t("The middle of the table") },
    isUndealt(view) &&
      view.prompt &&
      view.sheet &&
      h("div.paper", { "data-key": "paper" }, h("b", null, view.sheet.title), sheetList(scene)),
    trick || (!piles.length && emblem(lookOf(view))),
    h(
      "div.piles",
      null,
      shared.map((zone) => dressed(view, zone, drawZone(scene, zone))),
    ),
    h("div.chips", null, chips, direction(scene)),
  );
}

/** Seats in rows have no clockwise, so there it names who follows the viewer. @param {Scene} scene */
function direction({ view, names }) {
  if (!view.direction || view.players < 3 || view.waiting_for) return null;
  const way = view.direction === 1 ? "clockwise" : "anticlockwise";
  const near = view.seat ?? 0;
  const next = (near + view.direction + view.players) % view.players;
  // Translators: who plays after whom. The first may be "You".
  const order = t("{first}, then {second}", { first: names.of(near), second: names.of(next) });
  const [word, said] =
    view.direction === 1
      ? [t("clockwise"), t("Play goes clockwise: {order}", { order })]
      : [t("anticlockwise"), t("Play goes anticlockwise: {order}", { order })];
  return h(
    "span.chip.direction",
    { "data-key": way, role: "img", "aria-label": said },
    icon(way),
    h("span.way", null, word),
    h("span.order", null, order),
  );
}
