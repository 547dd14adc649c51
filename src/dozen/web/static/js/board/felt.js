/** The table top: seats around the edge, and the shared cards in the middle. */

/** @import { Zone } from "../types.js" */
/** @import { Scene } from "./scene.js" */
import { h, icon, patch } from "../dom.js";
import { chip, drawSeat } from "./seat.js";
import { sheetList } from "./sheet.js";
import { drawZone } from "./zones.js";

/** By the number of rivals: how many sit on each side. The rest sit across. */
const ON_EACH_SIDE = [0, 0, 0, 1, 1, 1, 2, 2, 3, 3];
/** Ways to fit the table on the screen, the best first. A tight one drops what can be spared. */
const FITS = [
  ...[1, 0.9].map((scale) => ({ scale, tight: false })),
  ...[1, 0.9, 0.8, 0.7, 0.6].map((scale) => ({ scale, tight: true })),
];

export class Felt {
  element = h("div.felt");
  #fitted = "";

  /** @param {Scene} scene */
  draw(scene) {
    const { view } = scene;
    const near = view.seat ?? 0;
    const clockwise = Array.from(
      { length: view.players },
      (_, steps) => (near + steps) % view.players,
    );
    const rivals = clockwise.slice(1).map((seat) => drawSeat(scene, seat));
    const side = ON_EACH_SIDE[rivals.length] ?? 3;
    const spreads = view.zones.filter((zone) => zone.layout === "spread" && zone.owner !== null);
    this.element.classList.toggle("tricks", spreads.length >= view.players);
    patch(
      this.element,
      h("div.side.left", null, rivals.slice(0, side)),
      h("div.across", null, rivals.slice(side, rivals.length - side)),
      h("div.side.right", null, rivals.slice(rivals.length - side)),
      middle(scene),
      h(
        "div.melds",
        null,
        clockwise.map((seat) => melds(scene, seat)),
      ),
      h("div.near", null, drawSeat(scene, near)),
    );
    const takesRoom = (/** @type {Zone} */ zone) =>
      zone.layout !== "stack" && (zone.layout !== "fan" || zone.owner !== view.seat);
    this.#fit(view.zones.map((zone) => (takesRoom(zone) ? zone.cards.length : "")).join());
  }

  /**
   * Shrink the cards until all of them show.
   * @param {string} contents changes when the room needed may have
   */
  #fit(contents) {
    const felt = this.element;
    const state = `${contents} ${felt.clientWidth} ${felt.clientHeight}`;
    const overflows = () =>
      felt.scrollHeight > felt.clientHeight + 1 || felt.scrollWidth > felt.clientWidth;
    if (state === this.#fitted && (!overflows() || felt.matches(".scrolls"))) return;
    this.#fitted = state;
    felt.classList.remove("scrolls");
    for (const { scale, tight } of FITS) {
      felt.classList.toggle("tight", tight);
      felt.style.setProperty("--scale", `${scale}`);
      felt.dataset.scale = `${scale}`;
      if (!overflows()) break;
    }
    felt.classList.toggle("scrolls", overflows());
  }
}

/** @param {Scene} scene */
function middle(scene) {
  const { view } = scene;
  const shared = view.zones.filter((zone) => zone.owner === null);
  const undealt = view.zones.every((zone) => zone.owner === null || !zone.size);
  const chips = view.values
    .filter((value) => value.owner === null)
    .map((value) => chip(scene, value));
  const way = view.direction === 1 ? "clockwise" : "anticlockwise";
  const direction =
    view.direction &&
    view.players > 2 &&
    h(
      "span.chip.direction",
      { "data-key": way, role: "img", "aria-label": `Play goes ${way}` },
      icon(way),
      h("span", null, way),
    );
  return h(
    "div.middle",
    { role: "group", "aria-label": "The middle of the table" },
    undealt &&
      view.sheet &&
      h("div.paper", { "data-key": "paper" }, h("b", null, view.sheet.title), sheetList(scene)),
    h(
      "div.piles",
      { vars: { piles: shared.length } },
      shared.map((zone) => drawZone(scene, zone)),
    ),
    h("div.chips", null, chips, direction),
  );
}

/** @param {Scene} scene @param {number} seat */
function melds(scene, seat) {
  const owned = scene.view.zones.filter((zone) => zone.layout === "meld" && zone.owner === seat);
  if (!owned.length) return null;
  const zones = owned.map((zone) => drawZone(scene, zone));
  return h("div.melds-of", { "data-key": seat }, h("b", null, scene.names.of(seat)), zones);
}
