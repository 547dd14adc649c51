/** Shows a big moment over the felt. Nothing here takes a tap, and play never waits for it. */

/** @import { Transfer, View } from "../lib/types.js" */
/** @import { Finder } from "./flight.js" */
/** @import { Happening } from "./model/moments.js" */
import { sound } from "../lib/device/sounds.js";
import { h } from "../lib/dom.js";
import { isStill } from "../lib/settings.js";

const BANNER_MS = 1400;
const TALLY_MS = 1300;
const SMALLEST_HAUL = 3;
/** At this many cards, a moment is as big as it gets. */
const BIGGEST = 12;

/** @param {HTMLElement} air @param {HTMLElement} root @param {Happening} moment */
export function celebrate(air, root, { effect, words, size }) {
  const felt = root.querySelector(".rim")?.getBoundingClientRect();
  if (!felt) return;
  const might = Math.min(size, BIGGEST) / BIGGEST;
  const count = isStill() ? 0 : 8 + Math.round(might * 8);
  const sparks = Array.from({ length: count }, (_, index) => h("i", { vars: { angle: index / count, luck: Math.random() } }));
  const vars = { x: `${felt.x + felt.width / 2}px`, y: `${felt.y + felt.height * 0.27}px`, might };
  const banner = h("div.moment", { "aria-hidden": true, "data-effect": effect, vars }, sparks, h("b", null, words));
  air.querySelector(".moment")?.remove();
  air.append(banner);
  setTimeout(() => banner.remove(), BANNER_MS);
  sound(effect, Math.round(might * 5));
}

/**
 * Count up the cards that sweep in to a seat.
 * @param {HTMLElement} air
 * @param {Finder} finder
 * @param {Transfer[]} transfers
 * @param {View} view
 * @param {number} delay until the first lands
 */
export function tally(air, finder, transfers, { zones }, delay) {
  const { to } = transfers[0];
  const total = transfers.reduce((sum, each) => sum + (each.kind === "cards" && each.to === to ? each.count : 0), 0);
  const zone = zones.find(({ id }) => id === to);
  if (total < SMALLEST_HAUL || !zone || zone.owner === null || !["stack", "fan"].includes(zone.layout)) return;
  const { x, y } = finder.find(to, null);
  const vars = { x: `${x}px`, y: `${y}px`, total, delay: `${delay}ms` };
  const number = air.appendChild(h("div.haul", { "aria-hidden": true, vars }));
  setTimeout(() => number.remove(), delay + TALLY_MS);
}
