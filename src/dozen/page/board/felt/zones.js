/** A zone on the felt: a stack, a spread or a meld. */

/** @import { Child, Props } from "../../lib/dom.js" */
/** @import { Zone } from "../../lib/types.js" */
/** @import { Scene } from "../model/scene.js" */
import { card, spoken } from "../cards/card.js";
import { classes, h } from "../../lib/dom.js";
import { commas, sentences, withFullStop } from "../../lib/language/formats.js";
import { t, tn } from "../../lib/language/translate.js";
import { keyed } from "../../lib/view.js";

/** A spread longer than this is shown as a strip of corners. */
const ROOMY_SPREAD = 3;

/** @param {Scene} scene @param {Zone} zone */
export function drawZone(scene, zone) {
  const { picking } = scene;
  const inviting = picking?.invites(zone);
  const description = describe(scene.view, zone, (seat) => scene.names.of(seat));
  const isStack = zone.layout === "stack";
  const picks = picking?.picks(zone) ?? [];
  const hasPicks = picks.some(Boolean);
  const props = {
    class: classes({
      [zone.layout === "fan" ? "spread" : zone.layout]: true,
      cell: zone.cell,
      empty: !zone.size,
      long: zone.layout === "spread" && zone.owner !== null && zone.size > ROOMY_SPREAD,
      thick: isStack && zone.size > Math.max(3, zone.cards.length),
      inviting,
      hinted: picking?.hinted?.zone === zone.id,
      picked: picking?.zone === zone.id,
    }),
    "data-key": zone.id,
    "data-zone": zone.id,
    vars: { depth: zone.depth, row: (zone.cell?.[0] ?? 0) + 1, column: (zone.cell?.[1] ?? 0) + 1 },
  };
  const touch = { "data-once": true, tabindex: inviting ? 0 : -1, onclick: () => picking?.tapZone(zone) };
  const isCounted = isStack ? zone.size > (zone.cell ? 1 : 0) : zone.size > zone.cards.length;
  const count = isCounted && h("span.count", { "data-key": "count" }, zone.size);
  const unspoken = { "aria-hidden": true };
  const slots = isStack || !zone.cards.length ? stacked(scene, zone, picks) : spread(scene, zone, picks);
  const cards = h("span.cards", hasPicks ? null : unspoken, slots, count);
  const words = [h("span.label", unspoken, zone.label), h("span.unseen", null, sentences(inviting && withFullStop(inviting), description))];
  // One button can't hold others, so while its cards can be picked the zone itself is tapped by its label.
  if (hasPicks) return h("div.zone.picking", props, cards, h("button.zone-name", touch, words));
  return h("button.zone", { ...props, ...touch }, cards, words);
}

/** @typedef {ReturnType<NonNullable<Scene["picking"]>["picks"]>} Picks */

/**
 * A card's place in a zone, which is a button if the card can be picked.
 * @param {Scene} scene
 * @param {string} name
 * @param {Picks[number] | undefined} pick
 * @param {Props} props
 * @param {Child[]} content
 */
function slot({ view, picking }, name, pick, props, ...content) {
  if (!pick) return h("span.slot", props, content);
  const button = {
    class: pick.isHinted && "hinted",
    "aria-label": spoken(view.deck, name),
    "aria-pressed": picking?.holds(pick.key) || null,
    onclick: pick.tap,
  };
  return h("button.slot.pickable", { ...props, ...button }, content);
}

/**
 * What a special card would do, written on it. A card on a pile has none, since it has done it.
 * @param {string | undefined} note
 */
export function ribbon(note) {
  return note && h("span.note", { "aria-hidden": "true" }, h("span", null, note));
}

/** @param {Scene} scene @param {Zone} zone @param {Picks} picks */
function stacked(scene, zone, picks) {
  const { view } = scene;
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
    return slot(scene, name, picks[index], props, card(view.deck, name, "either"));
  });
}

/** @param {Scene} scene @param {Zone} zone @param {Picks} picks */
function spread(scene, zone, picks) {
  const { view } = scene;
  return keyed(zone.cards).map(({ name, key }, index) => {
    const number = standsFor(zone, index);
    const note = zone.layout === "spread" && index === zone.size - 1 && ribbon(view.notes[name]);
    return slot(
      scene,
      name,
      picks[index],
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
  const place = zone.owner === null ? zone.label : `${zone.label} (${nameOf(zone.owner)})`;
  const isStack = zone.layout === "stack";
  const showing = isStack ? zone.cards.slice(-zone.depth).reverse() : zone.cards;
  const cards = showing.map((name, index) => {
    const [number, note] = [standsFor(zone, index), !isStack && view.notes[name]];
    const card = spoken(view.deck, name);
    // Translators: a wild card in a meld, and the number that it stands for.
    return number ? t("{card} as {number}", { card, number }) : note ? `${card} (${note})` : card;
  });
  // Translators: these describe a pile or a meld. {place} is its label.
  if (!cards.length) return tn("{place}, {n} card.", "{place}, {n} cards.", zone.size, { place });
  if (!isStack) return tn("{place}, {n} card: {cards}.", "{place}, {n} cards: {cards}.", zone.size, { place, cards: commas(cards) });
  const downwards = cards.reduce((first, second) => t("{first}, then {second}", { first, second }));
  return tn("{place}, {n} card; on top {cards}.", "{place}, {n} cards; on top {cards}.", zone.size, { place, cards: downwards });
}
