/** The table between two views: log entries, applied to the zones one step at a time. */

/** @import { Entry, Transfer, View, Zone } from "../../lib/types.js" */

/** How many of a face-up stack's cards stay in sight under new ones. */
const MOST_PEEKING = 4;

/** @param {Entry} entry @returns {entry is Transfer} */
export function isTransfer(entry) {
  return entry.kind === "cards" || entry.kind === "deal";
}

/**
 * The entries in groups that are shown at once, such as a deal or the sweep of a trick.
 * @param {Entry[]} entries
 * @returns {Entry[][]}
 */
export function stepsOf(entries) {
  /** @type {Entry[][]} */
  const steps = [];
  for (const entry of entries) {
    if (entry.kind === "move" && !entry.text) continue;
    const step = steps.at(-1) ?? [];
    const last = step.at(-1);
    const joins =
      last &&
      isTransfer(entry) &&
      (isTransfer(last) ? entry.from === last.from || entry.to === last.to : last.kind === "move");
    if (joins) step.push(entry);
    else steps.push([entry]);
  }
  return steps;
}

/**
 * Move a transfer's cards. Returns their names, with null for each that goes unseen.
 * @param {Zone[]} zones changed in place
 * @param {Transfer} transfer
 * @param {View} next the view that the entries lead to
 */
export function transfer(zones, { from, to, count, cards }, next) {
  const source = zones.find((zone) => zone.id === from);
  const emptied = source && source.size <= count;
  const moved = cards.length || !emptied ? cards : source.cards;
  if (source) take(source, count, moved);
  const target = zones.find((zone) => zone.id === to) ?? appear(zones, to, source, cards, next);
  if (target)
    put(
      target,
      count,
      moved,
      next.zones.find((zone) => zone.id === to),
    );
  return [...Array(Math.max(0, count - moved.length)).fill(null), ...moved];
}

/**
 * The table with every card back in its first zone, the stock.
 * @param {View} view
 * @returns {View}
 */
export function beforeTheDeal(view) {
  const total = view.zones.reduce((sum, zone) => sum + zone.size, 0);
  const zones = view.zones
    .filter((zone) => zone.layout !== "meld")
    .map((zone, index) => ({ ...zone, cards: [], size: index === 0 && zone.owner === null ? total : 0 }));
  return { ...view, zones, values: [], choices: [], prompt: "", to_move: null, waiting_for: [] };
}

/**
 * `next`, with the cards that were seen going onto its stacks still peeking out.
 * @param {View} next
 * @param {Zone[]} zones
 */
export function settled(next, zones) {
  const remembered = (/** @type {Zone} */ zone) => {
    const seen = zones.find((each) => each.id === zone.id);
    if (zone.layout !== "stack" || !zone.cards.length || seen?.size !== zone.size) return zone;
    const agrees = `${seen.cards.slice(-zone.cards.length)}` === `${zone.cards}`;
    return agrees ? { ...zone, cards: seen.cards } : zone;
  };
  return { ...next, zones: next.zones.map(remembered) };
}

/** @param {Zone} zone @param {number} count @param {string[]} cards */
function take(zone, count, cards) {
  zone.size = Math.max(0, zone.size - count);
  for (const name of cards) {
    const index = zone.cards.lastIndexOf(name);
    if (index < 0) continue;
    zone.cards = zone.cards.toSpliced(index, 1);
    zone.numbers = zone.numbers?.toSpliced(index, 1);
  }
  // Cards that leave a stack unnamed come from under its top.
  const staying = count > cards.length && zone.layout === "stack" ? zone.depth : zone.size;
  zone.cards = zone.size ? zone.cards.slice(-Math.min(staying, zone.size)) : [];
}

/**
 * @param {Zone} zone
 * @param {number} count
 * @param {string[]} cards
 * @param {Zone | undefined} final
 */
function put(zone, count, cards, final) {
  zone.size += count;
  if (!zone.face_up && !final?.cards.length) return;
  const all = [...zone.cards, ...cards];
  const isFinal = final?.size === zone.size && cards.every((name) => final.cards.includes(name));
  if (zone.layout === "stack") {
    zone.cards = isFinal && cards.length < count ? final.cards : all.slice(-MOST_PEEKING);
  } else if (isFinal) {
    zone.cards = final.cards;
    zone.numbers = final.numbers;
  } else {
    const place = (/** @type {string} */ name) => final?.cards.indexOf(name) ?? 0;
    zone.cards = zone.layout === "fan" ? all.sort((a, b) => place(a) - place(b)) : all;
  }
}

/**
 * Add a zone that was not on the table. One that is gone again by `next` shows only if its cards
 * do.
 * @param {Zone[]} zones
 * @param {string} id
 * @param {Zone | undefined} source
 * @param {string[]} cards
 * @param {View} next
 */
function appear(zones, id, source, cards, next) {
  /** @type {Zone} */
  const passing = {
    id,
    label: "",
    layout: "meld",
    owner: source?.owner ?? null,
    size: 0,
    cards,
    face_up: true,
    depth: 1,
  };
  const known = next.zones.find((zone) => zone.id === id);
  if (!known && (!cards.length || passing.owner === null)) return undefined;
  zones.push({ ...(known ?? passing), size: 0, cards: [], numbers: undefined });
  return zones.at(-1);
}
