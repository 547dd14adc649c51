/** The viewer's own cards, fanned out or in rows to fit the room that they have. */

/** @import { View, Zone } from "../../lib/types.js" */
/** @import { Scene } from "../model/scene.js" */
import { card, spoken, wordingOf } from "../cards/card.js";
import { inOrder } from "./order.js";
import { classes, h } from "../../lib/dom.js";
import { settings } from "../../lib/settings.js";
import { handsOf, keyed } from "../../lib/view.js";
import { ribbon } from "../felt/zones.js";
import { commas } from "../../lib/language/formats.js";
import { t } from "../../lib/language/translate.js";

/** Sizes are in rems, so that they grow with the print. */
const WIDEST_CARD = 7.25;
const NARROWEST_CARD = 2.625;
const NARROWEST_FULL_FACE = 3.375;
const NARROWEST_STRIP = 1.5; // of a card, that a finger can hit
const WIDE_ENOUGH_TO_READ = 3.6;
const HEADROOM = 1.15; // for lifted cards
const DROOP = 0.45; // of the ends of a fan, which also lean out by as much
const TALL_SHELF = 14; // as beside a big screen
const MOST_TO_READ = 10; // cards with words on them, laid side by side
const READING_SHARE = 0.34; // of the window's height

/** @typedef {{width: number, height: number}} Room */

/** @typedef {import("./gestures.js").Gestures["dragged"]} Dragged */

/** @param {HTMLElement} shelf whose least height is what a hand may fill @param {View} view @returns {Room} */
export function roomOn(shelf, view) {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const toRead = view.faces?.some(({ text }) => text) ? innerHeight * READING_SHARE : 0;
  const height = Math.max(toRead, parseFloat(getComputedStyle(shelf).minHeight) || 0) / rem;
  return { width: (shelf.clientWidth * 0.96) / rem, height };
}

/** @param {Scene} scene @param {Room} room @param {Dragged} dragged */
export function drawHands(scene, { width, height }, dragged) {
  const hands = width ? handsOf(scene.view) : [];
  // With two hands, the shorter takes the least that it can, and the longer has the rest.
  const [longest, ...others] = hands.toSorted((a, b) => b.size - a.size);
  const least = { width, height: 0 };
  const taken = others.reduce((sum, { size }) => sum + (size && measure(size, least).height), 0);
  return hands.map((zone) =>
    drawHand(scene, zone, zone === longest ? { width, height: height - taken } : least, dragged),
  );
}

/** The largest cards that fit, or else the smallest that can be read. @param {number} count @param {Room} room */
function measure(count, room) {
  const abreast = room.height > TALL_SHELF ? 3 : 4.2;
  for (let width = Math.min(WIDEST_CARD, room.width / abreast); ; width -= 0.125) {
    const isBrief = width < NARROWEST_FULL_FACE;
    const strip = Math.max(NARROWEST_STRIP, width * (isBrief ? 0.56 : 0.29));
    const rise = width * (isBrief ? 0.9 : 0.62);
    const rows = Math.ceil(count / Math.floor((room.width - width) / strip + 1)) || 1;
    const height = HEADROOM + width * 1.4 + (rows > 1 ? (rows - 1) * rise : DROOP);
    if (height > room.height && width - 0.125 >= NARROWEST_CARD) continue;
    const across = Math.ceil(count / rows);
    const spread = (room.width - width - (rows > 1 ? 0 : 2 * DROOP)) / Math.max(1, across - 1);
    const step = Math.min(width * 0.88, Math.max(strip, spread));
    return { width, height, rows, across, step, rise, isBrief };
  }
}

/** Cards that have to be read cover nothing of each other. @param {number} count @param {Room} room */
function sideBySide(count, room) {
  const [best] = [1, 2]
    .map((rows) => {
      const across = Math.ceil(count / rows);
      const tallest = (room.height - HEADROOM - DROOP) / rows / 1.45;
      const width = Math.min(WIDEST_CARD, (room.width - (rows > 1 ? 0 : 2 * DROOP)) / across / 1.04, tallest);
      const [step, rise] = [width * 1.04, width * 1.45];
      return { width, height: HEADROOM + DROOP + rows * rise, rows, across, step, rise, isBrief: false };
    })
    .sort((a, b) => b.width - a.width);
  return best.width >= NARROWEST_FULL_FACE ? best : null;
}

/** @param {Scene} scene @param {Zone} zone @param {Room} room @param {Dragged} dragged */
function drawHand({ view, picking }, zone, room, dragged) {
  const count = zone.cards.length;
  const isRead = count <= MOST_TO_READ && zone.cards.some(wordingOf);
  const { width, height, rows, across, step, rise, isBrief } =
    (isRead && sideBySide(count, room)) || measure(count, room);
  const cards = inOrder(view, zone.id, keyed(zone.cards));
  const playable = cards.map(({ name }) => picking?.offers(name) ?? false);
  // Where any card may be tried at any time, none stands out until it is the viewer's turn.
  const choosing = picking && (view.to_move === view.seat || new Set(playable).size > 1);
  const focused = document.activeElement
    ?.closest(`[data-zone="${zone.id}"] > *`)
    ?.getAttribute("data-key");
  const stop =
    cards.find(({ key }) => key === focused) ?? cards[playable.indexOf(true)] ?? cards[0];
  const hinted = picking?.hinted?.cards.slice() ?? [];
  const buttons = cards.map(({ name, key }, index) => {
    const [row, column] = [Math.floor(index / across), index % across];
    const inRow = Math.min(across, cards.length - row * across);
    const fromMiddle = column - (inRow - 1) / 2;
    const bend = rows > 1 ? 0 : fromMiddle / Math.max(3, inRow / 2);
    const picked = picking?.holds(key) ?? false;
    const isHinted = hinted.includes(name) && hinted.splice(hinted.indexOf(name), 1);
    const props = {
      class: classes({
        playable: playable[index],
        lifted: choosing && playable[index],
        dim: choosing && !playable[index] && !isHinted,
        hinted: isHinted,
        end: column === inRow - 1,
        behind: row < rows - 1,
        dragged: dragged?.key === key,
      }),
      "data-key": key,
      title: view.notes[name],
      "aria-pressed": picked || null,
      tabindex: key === stop.key ? 0 : -1,
      vars: { x: `${fromMiddle * step}rem`, row, bend, dragged: dragged?.key === key ? dragged.shift : "" },
      "data-once": picked || !settings.confirm,
      onclick: () => picking?.tapCard(key, name),
    };
    const said = [
      spoken(view.deck, name),
      view.notes[name] ?? wordingOf(name),
      choosing && !playable[index] ? t("not playable") : "",
    ];
    const face = card(view.deck, name, isBrief ? "brief" : "full");
    return h(
      "button.held",
      props,
      h("span.slot", null, face, view.notes[name] !== wordingOf(name) && ribbon(view.notes[name])),
      h("span.unseen", null, commas(said.filter(Boolean))),
    );
  });
  const sizes = Object.entries({ card: width, height: cards.length && height, step, rise });
  const props = {
    class: classes({ cramped: step < WIDE_ENOUGH_TO_READ || rows > 1, tiered: rows > 1 }),
    role: "toolbar",
    "aria-label": zone.label,
    "aria-description": t("Shift and an arrow key moves a card."),
    "data-key": zone.id,
    "data-zone": zone.id,
    vars: Object.fromEntries(sizes.map(([name, rems]) => [name, `${rems}rem`])),
  };
  return h("div.hand", props, buttons);
}
