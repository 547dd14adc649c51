/** The cast at a table: a remark now and then, a last word, and the player's record against them. */

/** @import { Now, Part } from "./part.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language/translate.js";
import { lookOf } from "../../lib/look.js";
import * as stored from "../../lib/storage/stored.js";
import { faceAt, openCast } from "../cast/gallery.js";
import { characterAt, finishAt, recordAgainst } from "../cast/record.js";

const QUIET_MS = 45_000;
/** So that a remark follows the bubble of the move that it is about. */
const REMARK_AFTER_MS = 700;
const MOODS = /** @type {const} */ ({ sweep: "glad", sparkle: "glad", slam: "sore", burst: "sore", swirl: null });

/** @returns {Part} */
export function rivalry() {
  let quietUntil = 0;
  return {
    moment(now, { seat, effect }) {
      const [character, mood] = [castAt(now, seat), MOODS[effect]];
      if (!character || !mood || lookOf(now.view).quiet || performance.now() < quietUntil) return;
      quietUntil = performance.now() + QUIET_MS;
      setTimeout(() => now.screen.say(seat, character[mood]), REMARK_AFTER_MS);
    },
    shown({ table }) {
      const finish = finishAt(table);
      if (finish && !stored.rivals.get()[table.id]) stored.rivals.update((all) => ({ [table.id]: finish, ...all }));
    },
    resultBody: lastWord,
  };
}

/** @param {Now} now @param {number} seat */
function castAt({ table, catalogue }, seat) {
  const character = characterAt(table, seat);
  return character ? catalogue.cast.find(({ id }) => id === character) : undefined;
}

/** From whoever of the cast did best. @param {Now} now */
function lastWord(now) {
  const { table, view, catalogue } = now;
  const finish = finishAt(table) ?? {};
  const ranked = [...view.standings.keys()].sort((a, b) => view.standings[a].place - view.standings[b].place);
  const seat = ranked.find((each) => finish[characterAt(table, each) ?? ""]);
  const character = seat !== undefined && castAt(now, seat);
  if (!character) return null;
  const remark = h("q", null, finish[character.id] === "ahead" ? character.sore : character.glad);
  const record = h("span.small", null, recordAgainst(stored.rivals.get(), character));
  // Translators: "the cast" are the named bots that a player meets again and again.
  return h("button.rivalry", { title: t("Meet the cast"), onclick: () => openCast(catalogue) }, faceAt(table, seat), h("span", null, remark, record));
}
