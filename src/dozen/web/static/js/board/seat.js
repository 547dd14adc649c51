/** A player's place at the table. */

/** @import { Value, Zone } from "../types.js" */
/** @import { Scene } from "./scene.js" */
import { card, spoken } from "../cards/card.js";
import { classes, h, icon } from "../dom.js";
import { plural } from "../words.js";
import { drawZone, keyed } from "./zones.js";

const MOST_BACKS = 7;

/** @param {Scene} scene @param {number} seat */
export function drawSeat(scene, seat) {
  const { view, names } = scene;
  const sitter = scene.sitters.at(seat);
  const owned = view.zones.filter((zone) => zone.owner === seat && zone.layout !== "meld");
  const hands = seat === view.seat ? [] : owned.filter((zone) => zone.layout === "fan");
  const laid = owned.filter((zone) => zone.layout !== "fan");
  const onTurn = view.to_move === seat && !view.race;
  const away = sitter && !sitter.bot && !sitter.online;
  const standing = sitter?.stand_in ? "Bot playing" : away ? "Away" : sitter?.level;
  const keepsScore = view.scores.some(Boolean) || view.round > 1 || (view.rounds ?? 1) > 1;
  const bubble = scene.bubbles.get(seat);
  const plate = h(
    "div.plate",
    null,
    h(
      "div.portrait",
      null,
      avatar(names.names[seat], seat, Boolean(sitter?.bot || sitter?.stand_in)),
      view.dealer === seat &&
        h("span.dealer", { role: "img", "aria-label": "Dealer", title: "Dealer" }, "D"),
    ),
    h("div.who", null, h("b", null, names.of(seat)), standing && h("small", null, standing)),
    keepsScore && score(view.score_label, view.scores[seat]),
    onTurn && scene.clock && clock(scene.clock),
    bubble && h("span.bubble", { "aria-hidden": "true", "data-key": bubble }, bubble),
  );
  const props = {
    class: classes({ "on-turn": onTurn, away, winner: view.winners.includes(seat) }),
    role: "group",
    "aria-label": onTurn ? `${names.of(seat)}, to move` : names.of(seat),
    "data-key": seat,
  };
  const values = view.values.filter((value) => value.owner === seat);
  return h(
    "div.seat",
    props,
    h(
      "div.person",
      null,
      hands.map((zone) => rivalHand(scene, zone)),
      plate,
    ),
    values.length > 0 &&
      h(
        "div.chips",
        { "data-key": "values" },
        values.map((value) => chip(scene, value)),
      ),
    laid.length > 0 &&
      h(
        "div.laid",
        { "data-key": "laid" },
        laid.map((zone) => drawZone(scene, zone)),
      ),
  );
}

/** @param {string} name @param {number} seat @param {boolean} isBot */
export function avatar(name, seat, isBot) {
  const props = { "aria-hidden": "true", vars: { hue: (seat * 137 + 205) % 360 } };
  return h("span.avatar", props, isBot ? icon("bot") : [...name][0]?.toUpperCase());
}

/** @param {Scene} scene @param {Value} value */
export function chip({ names }, value) {
  const props = { "data-key": value.name, "data-value": value.name };
  return h("span.chip", props, `${value.label} `, h("b", null, names.rich(value.text)));
}

/** @param {string} label @param {number} points */
function score(label, points) {
  return h("span.score", { title: label }, h("span.unseen", null, `${label} `), points);
}

/** @param {{ends: number, seconds: number}} timer */
function clock({ ends, seconds }) {
  const left = Math.max(0, Math.ceil((ends - performance.now()) / 1000));
  return h(
    "span.clock",
    { "data-key": "clock", role: "timer", vars: { left: left / seconds } },
    `${left}s`,
  );
}

/** @param {Scene} scene @param {Zone} zone */
function rivalHand({ view }, zone) {
  const faces = keyed(zone.cards).map(({ name, key }) =>
    h("span.slot", { "data-key": key }, card(view.deck, name, "brief")),
  );
  const shown = Math.min(zone.size, MOST_BACKS);
  const backs = Array.from({ length: faces.length ? 0 : shown }, (_, index) =>
    h("span.slot", { vars: { lean: index - (shown - 1) / 2 } }, card(view.deck, null)),
  );
  const said = zone.cards.map((name) => spoken(view.deck, name)).join(", ") || plural(zone.size);
  const props = {
    role: "img",
    "aria-label": `${zone.label}: ${said}`,
    "data-key": zone.id,
    "data-zone": zone.id,
  };
  if (faces.length) return h("div.open-hand", props, faces);
  return h(
    "div.backs",
    props,
    backs,
    h("span.count", { class: zone.size === 1 && "last", "data-key": "count" }, zone.size),
  );
}
