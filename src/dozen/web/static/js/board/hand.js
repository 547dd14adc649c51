/** The viewer's own cards, fanned out to fit the screen. */

/** @import { Zone } from "../types.js" */
/** @import { Scene } from "./scene.js" */
import { card, spoken } from "../cards/card.js";
import { classes, h } from "../dom.js";
import { keyed, ribbon } from "./zones.js";

const NARROWEST_STRIP = 24; // pixels of a card that a finger can hit
const WIDE_ENOUGH_TO_READ = 42;
const MARGIN = 0.035; // of the room, on each side

/** @param {Scene} scene @param {number} room the width to fill, in pixels */
export function drawHands(scene, room) {
  const { view } = scene;
  const hands = view.zones.filter((zone) => zone.layout === "fan" && zone.owner === view.seat);
  return hands.map((zone) => drawHand(scene, zone, room * (1 - 2 * MARGIN), hands.length > 1));
}

/** @param {number} count @param {number} room */
function measure(count, room) {
  const largest = Math.min(116, room / 4.4, Math.max(68, innerHeight / 8));
  const strip = Math.max(NARROWEST_STRIP, largest * 0.29);
  const rows = Math.max(1, Math.ceil(count / Math.floor((room - largest * 0.8) / strip + 1)));
  const across = Math.ceil(count / rows);
  const width = Math.min(rows > 1 ? largest * 0.8 : largest, room - strip * (across - 1));
  const step = Math.min(width * 0.86, (room - width) / Math.max(1, across - 1));
  return { width, rows, across, step };
}

/** @param {Scene} scene @param {Zone} zone @param {number} room @param {boolean} labelled */
function drawHand({ view, picking }, zone, room, labelled) {
  const { width, rows, across, step } = measure(zone.cards.length, room);
  const cards = keyed(zone.cards);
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
        dim: choosing && !playable[index],
        hinted: isHinted,
        end: column === inRow - 1,
      }),
      "data-key": key,
      "aria-pressed": picked || null,
      tabindex: key === stop.key ? 0 : -1,
      vars: { x: `${fromMiddle * step}px`, row, bend },
      onclick: () => picking?.tapCard(key, name),
    };
    const said = [
      spoken(view.deck, name),
      view.notes[name],
      choosing && !playable[index] && "not playable",
    ];
    const face = h("span.slot", null, card(view.deck, name), ribbon(view.notes[name]));
    return h("button.held", props, face, h("span.unseen", null, said.filter(Boolean).join(", ")));
  });
  const props = {
    class: classes({
      cramped: step < WIDE_ENOUGH_TO_READ || rows > 1,
      bare: labelled && !cards.length,
    }),
    role: "toolbar",
    "aria-label": zone.label,
    "data-key": zone.id,
    "data-zone": zone.id,
    vars: { card: `${width}px`, step: `${step}px`, rows },
    onkeydown: moveFocus,
  };
  return h("div.hand", props, buttons);
}

/** The arrow keys, Home and End walk along a hand. @param {KeyboardEvent} event */
function moveFocus(event) {
  const cards = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
  const at = cards.findIndex((each) => each === event.target);
  /** @type {Record<string, number>} */
  const places = { ArrowLeft: at - 1, ArrowRight: (at + 1) % cards.length, Home: 0, End: -1 };
  const next = event.key in places && cards.at(places[event.key]);
  if (!next) return;
  event.preventDefault();
  for (const each of cards) each.tabIndex = each === next ? 0 : -1;
  next.focus();
}
