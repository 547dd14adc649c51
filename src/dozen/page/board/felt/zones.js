/** A zone on the felt: a stack, a spread or a meld. */

/** @import { Zone } from "../../lib/types.js" */
/** @import { Scene } from "../model/scene.js" */
import { card, spoken } from "../cards/card.js";
import { classes, h } from "../../lib/dom.js";
import { keyed } from "../../lib/view.js";
import { plural } from "../../lib/words.js";

/** A spread longer than this is shown as a strip of corners. */
const ROOMY_SPREAD = 3;

/** @param {Scene} scene @param {Zone} zone */
export function drawZone(scene, zone) {
  const { picking } = scene;
  const inviting = picking?.invites(zone);
  const description = describe(scene.view, zone, (seat) => scene.names.of(seat));
  const isStack = zone.layout === "stack";
  const props = {
    class: classes({
      [zone.layout]: true,
      empty: !zone.size,
      long: zone.layout === "spread" && zone.size > ROOMY_SPREAD,
      thick: isStack && zone.size > Math.max(3, zone.cards.length),
      inviting,
      hinted: picking?.hinted?.zone === zone.id,
      picked: picking?.zone === zone.id,
    }),
    "data-key": zone.id,
    "data-zone": zone.id,
    "data-once": true,
    tabindex: inviting ? 0 : -1,
    vars: { depth: zone.depth },
    onclick: () => picking?.tapZone(zone),
  };
  const count = isStack && zone.size > 0 && h("span.count", { "data-key": "count" }, zone.size);
  const unspoken = { "aria-hidden": true };
  const cards = h(
    "span.cards",
    unspoken,
    isStack ? stacked(scene, zone) : spread(scene, zone),
    count,
  );
  return h(
    "button.zone",
    props,
    cards,
    h("span.label", unspoken, zone.label),
    h("span.unseen", null, inviting && `${inviting}. `, description),
  );
}

/**
 * What a special card would do, written on it. A card on a pile has none, since it has done it.
 * @param {string | undefined} note
 */
export function ribbon(note) {
  return note && h("span.note", { "aria-hidden": "true" }, h("span", null, note));
}

/** @param {Scene} scene @param {Zone} zone */
function stacked({ view }, zone) {
  if (!zone.cards.length)
    return zone.size ? [h("span.slot", { "data-key": "back" }, card(view.deck, null))] : [];
  return zone.cards.map((name, index) => {
    const under = zone.cards.length - 1 - index;
    const height = zone.size - under;
    const vars = {
      shift: Math.max(0, zone.depth - 1 - under),
      tilt: under < zone.depth ? 0 : ((height * 7) % 5) * 4 - 9,
    };
    const props = { "data-key": `${height} ${name}`, vars };
    return h("span.slot", props, card(view.deck, name, "either"));
  });
}

/** @param {Scene} scene @param {Zone} zone */
function spread({ view }, zone) {
  return keyed(zone.cards).map(({ name, key }, index) => {
    const number = standsFor(zone, index);
    const note = zone.layout === "spread" && index === zone.size - 1 && ribbon(view.notes[name]);
    return h(
      "span.slot",
      { "data-key": key },
      card(view.deck, name, zone.layout === "meld" ? "brief" : "either"),
      number && h("span.stands-for", null, number),
      note,
    );
  });
}

/**
 * The number that a meld's card stands for, unless that is the number printed on it.
 * @param {Zone} zone
 * @param {number} index
 */
function standsFor(zone, index) {
  const number = `${zone.numbers?.[index] ?? ""}`;
  return zone.cards[index].endsWith(number) ? "" : number;
}

/** @param {Scene["view"]} view @param {Zone} zone @param {(seat: number) => string} nameOf */
export function describe(view, zone, nameOf) {
  const whose = zone.owner === null ? "" : ` (${nameOf(zone.owner)})`;
  const isStack = zone.layout === "stack";
  const showing = isStack ? zone.cards.slice(-zone.depth).reverse() : zone.cards;
  const cards = showing.map((name, index) => {
    const [number, note] = [standsFor(zone, index), !isStack && view.notes[name]];
    return spoken(view.deck, name) + (number ? ` as ${number}` : note ? ` (${note})` : "");
  });
  const faces = cards.length
    ? `${isStack ? "; on top" : ":"} ${cards.join(isStack ? ", then " : ", ")}`
    : "";
  return `${zone.label}${whose}, ${plural(zone.size)}${faces}.`;
}
