/** A player's place at the table. */

/** @import { Value, Zone } from "../../lib/types.js" */
/** @import { Scene } from "../model/scene.js" */
import { card, spoken } from "../cards/card.js";
import { art } from "../../lib/art.js";
import { classes, h, icon, svg } from "../../lib/dom.js";
import { initial } from "../../lib/words.js";
import { keyed } from "../../lib/view.js";
import { dressed, isOnShow, lookOf } from "../../lib/look.js";
import { drawZone } from "./zones.js";
import { commas, labelled } from "../../lib/language/formats.js";
import { t, tc, tn } from "../../lib/language/translate.js";

const MOST_BACKS = 7;

/** @param {Scene} scene @param {number} seat */
export function drawSeat(scene, seat) {
  const { view, names } = scene;
  const sitter = scene.sitters.at(seat);
  const owned = view.zones.filter((zone) => zone.owner === seat && !["meld", "trick"].includes(zone.layout) && isOnShow(view, zone));
  const hands = owned.filter((zone) => zone.layout === "fan" && (seat !== view.seat || !zone.face_up));
  const closed = hands.filter((zone) => !zone.cards.length).map((zone) => backs(scene, zone));
  const known = hands.filter((zone) => !zone.cards.length && zone.known).map((zone) => shownOf(scene, zone));
  const open = hands.filter((zone) => zone.cards.length).map((zone) => openHand(scene, zone));
  const laid = owned.filter((zone) => zone.layout !== "fan").map((zone) => dressed(view, zone, drawZone(scene, zone)));
  const chips = view.values.filter((each) => each.owner === seat).map((each) => chip(scene, each));
  const onTurn = (view.waiting_for?.includes(seat) ?? view.to_move === seat) && !view.race;
  const side = view.sides?.findIndex((each) => each.includes(seat));
  const away = sitter && !sitter.bot && !sitter.online;
  const absence = sitter?.stand_in ? t("Bot playing") : away ? tc("a player who is not connected", "Away") : "";
  const level = sitter?.level && h("i", null, ` ${sitter.level}`);
  const standing = view.standings.at(seat);
  const bubble = scene.bubbles.get(seat);
  const plate = h(
    "div.plate",
    null,
    onTurn && scene.clock
      ? clock(scene.clock)
      : avatar(names.names[seat], seat, Boolean(sitter?.bot || sitter?.stand_in), sitter?.character),
    h(
      "div.who",
      null,
      h("b", { title: names.names[seat] }, names.of(seat), level),
      h("small", null, [partnership(scene, seat), standing?.this_round ?? standing?.progress, absence].filter(Boolean).join(" · ")),
    ),
    closed.length > 0 && h("div.holding", { "data-key": "holding" }, closed),
    view.dealer === seat &&
      h(
        "span.dealer",
        { "data-key": "D", role: "img", "aria-label": t("Dealer"), title: t("Dealer") },
        tc("one letter, on the dealer's button", "D"),
      ),
    bubble && h("span.bubble", { "aria-hidden": "true", "data-key": bubble }, bubble),
  );
  const props = {
    class: classes({ "on-turn": onTurn, away, winner: view.winners.includes(seat) }),
    role: "group",
    "aria-label": !onTurn ? names.of(seat) : seat === names.reader ? t("You, to move") : t("{name}, to move", { name: names.of(seat) }),
    "data-key": seat,
    "data-side": side,
    vars: side === undefined ? null : { side: hueOf(side) },
  };
  return h(
    "div.seat",
    props,
    plate,
    open,
    known,
    chips.length > 0 && h("div.chips", { "data-key": "values" }, chips),
    laid.length > 0 && h("div.laid", { "data-key": "laid" }, laid),
  );
}

/** A player knows their own partners, and so their rivals'. @param {Scene} scene @param {number} seat */
function partnership({ view }, seat) {
  const side = view.sides?.findIndex((each) => each.includes(seat)) ?? -1;
  if (side < 0 || seat === view.seat) return "";
  if (view.seat !== null && view.sides?.[side].includes(view.seat)) return t("Partner");
  return view.seat === null || view.sides?.length !== 2 ? tc("a team", "Side {n}", { n: side + 1 }) : "";
}

/** The cards of a closed hand that the viewer has been shown. @param {Scene} scene @param {Zone} zone */
function shownOf({ view }, { id, known = [] }) {
  const said = commas(known.map((name) => spoken(view.deck, name)));
  const props = { role: "img", "aria-label": labelled(t("Known to hold"), said), title: t("Known to hold"), "data-key": `${id} known` };
  return h("div.open-hand", props, known.map((name) => h("span.slot", null, card(view.deck, name, "brief"))));
}

/** A seat's own colour. @param {number} seat */
export function hueOf(seat) {
  return (seat * 137 + 205) % 360;
}

/** @param {string} name @param {number} seat @param {boolean} isBot @param {string | null} [character] */
export function avatar(name, seat, isBot, character) {
  if (character) {
    const face = svg("svg", { viewBox: "0 0 100 100" }, svg("use", { href: art("cast", `cast-${character}`) }));
    return h("span.avatar.portrait", { "aria-hidden": "true", "data-key": character }, face);
  }
  const props = { "aria-hidden": "true", "data-key": "avatar", vars: { hue: hueOf(seat) } };
  return h("span.avatar", props, isBot ? icon("bot") : initial(name));
}

/** @param {Scene} scene @param {Value} value */
export function chip({ view, names }, value) {
  const props = { "data-key": value.name, "data-value": value.name, class: value.name === lookOf(view).threat && "threat" };
  return h("span.chip", props, `${value.label} `, h("b", null, names.rich(value.text)));
}

/** @param {{ends: number, seconds: number}} timer */
function clock({ ends, seconds }) {
  const left = Math.max(0, Math.ceil((ends - performance.now()) / 1000));
  return h(
    "span.clock",
    { "data-key": "clock", role: "timer", vars: { left: left / seconds } },
    tc("seconds left, in a small circle", "{n}s", { n: left }),
  );
}

/** @param {Scene} scene @param {Zone} zone */
function openHand({ view }, zone) {
  const faces = keyed(zone.cards).map(({ name, key }) =>
    h("span.slot", { "data-key": key }, card(view.deck, name, "brief")),
  );
  const said = commas(zone.cards.map((name) => spoken(view.deck, name)));
  return h("div.open-hand", handProps(zone, said), faces);
}

/** @param {Scene} scene @param {Zone} zone */
function backs({ view }, zone) {
  const shown = Math.min(zone.size, MOST_BACKS);
  const fan = Array.from({ length: shown }, (_, index) =>
    h("span.slot", { vars: { lean: index - (shown - 1) / 2 } }, card(view.deck, null)),
  );
  const count = h(
    "span.count",
    { class: zone.size === 1 && "last", "data-key": "count" },
    zone.size,
  );
  return h("div.backs", handProps(zone, tn("{n} card", "{n} cards", zone.size)), fan, count);
}

/** @param {Zone} zone @param {string} said */
function handProps({ id, label }, said) {
  return { role: "img", "aria-label": labelled(label, said), "data-key": id, "data-zone": id };
}
