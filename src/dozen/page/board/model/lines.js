/** Which entries of a log are worth a line. */

/** @import { Entry } from "../../lib/types.js" */

/** @param {Entry[]} entries */
export function worthALine(entries) {
  return entries.filter((entry, at) => entry.text && !repeats(entry, entries[at - 1]));
}

/** "Bo drew 2 cards" adds nothing to "Bo had to pick up 2 cards". @param {Entry} entry @param {Entry} [before] */
function repeats(entry, before) {
  const followsPenalty = before?.kind === "note" && before.name === "penalty" && entry.n === before.n + 1;
  return followsPenalty && entry.kind === "cards" && !entry.cards.length && entry.count === before.count;
}
