/** Finds, in what has just happened, a special card or a rule that this browser has not met. */

/** @import { Entry, View } from "../../lib/types.js" */

/**
 * @typedef {object} Sight
 * @property {string} id
 * @property {string} title
 * @property {string} say
 * @property {string[]} notes the names of the notes that set it off
 * @property {string[]} moves the first words of the moves that do
 * @property {string[]} show the cards that it may picture
 */

/** @typedef {{sight: Sight, at: number, card: string | undefined, happened: Entry | string}} Sighting */

/**
 * @param {Entry[]} entries
 * @param {Sight[]} sights
 * @param {View} view
 * @returns {Sighting[]} in the order of `sights`
 */
export function sightingsIn(entries, sights, view) {
  return sights.flatMap((sight) => {
    const at = entries.findIndex((entry) => setsOff(sight, entry));
    if (at < 0) return [];
    // A move's entries run up to the next move that has something to say.
    const isNext = (/** @type {Entry} */ entry) =>
      entries[at].kind !== "move" || (entry.kind === "move" && entry.text);
    const next = entries.findIndex((entry, index) => index > at && isNext(entry));
    const own = entries.slice(at, next < 0 ? undefined : next);
    /** @param {Entry[]} some */
    const cardsIn = (some) =>
      some.flatMap((entry) => shownBy(entry, view)).filter((name) => sight.show.includes(name));
    const only = sight.show.length === 1 ? sight.show[0] : undefined;
    const card = cardsIn(own)[0] ?? cardsIn(entries.slice(0, at)).at(-1) ?? only;
    return [{ sight, at, card, happened: own.find((entry) => entry.text) ?? "" }];
  });
}

/** @param {Sight} sight @param {Entry} entry */
function setsOff({ notes, moves }, entry) {
  if (entry.kind === "note") return notes.includes(entry.name);
  return entry.kind === "move" && moves.includes(entry.move.split(" ")[0]);
}

/** The cards that an entry lays on the table, or tries to. @param {Entry} entry @param {View} view */
function shownBy(entry, { zones }) {
  if (entry.kind === "move") return entry.move.split(" ").slice(0, 1);
  if (entry.kind !== "cards") return [];
  return zones.some((zone) => zone.id === entry.to && zone.layout === "fan") ? [] : entry.cards;
}
