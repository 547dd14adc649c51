/** Which of the cast sit at a table, and how the player has done against each. */

/** @import { Table } from "../../lib/types.js" */
import { t } from "../../lib/language/translate.js";

/** @typedef {"ahead" | "level" | "behind"} Versus */

/** @param {Table} table @param {number} seat */
export function characterAt({ seats, party }, seat) {
  const { member } = seats[seat];
  return member === null ? null : (party.members[member]?.character ?? null);
}

/** How the player finished beside each of the cast but partners, or null if the game doesn't count. @param {Table} table */
export function finishAt(table) {
  const { view, seat, device, bot_moved } = table;
  if (!view?.is_over || view.cut_off || seat === null || device.length > 1 || bot_moved) return null;
  const own = view.standings[seat].place;
  /** @type {Record<string, Versus>} */
  const found = {};
  for (const [other, { place }] of view.standings.entries()) {
    const character = characterAt(table, other);
    const isPartner = view.sides?.some((side) => side.includes(seat) && side.includes(other));
    if (character && !isPartner) found[character] = own < place ? "ahead" : own > place ? "behind" : "level";
  }
  return Object.keys(found).length ? found : null;
}

/** @param {Record<string, Record<string, Versus>>} games @param {{id: string, name: string}} character */
export function recordAgainst(games, { id, name }) {
  const finishes = Object.values(games).map((game) => game[id]);
  const [ahead, behind, level] = ["ahead", "behind", "level"].map((way) => finishes.filter((each) => each === way).length);
  if (!ahead && !behind && !level) return t("You have not met yet.");
  const values = { name, yours: ahead, theirs: behind, drawn: level };
  // Translators: a tally of games against one bot: "You 3, Hen 2, drawn 1".
  return level ? t("You {yours}, {name} {theirs}, drawn {drawn}", values) : t("You {yours}, {name} {theirs}", values);
}
