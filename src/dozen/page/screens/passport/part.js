/** At a table: stamping the passport, and suggesting a stronger or a gentler level. */

/** @import { Catalogue, Table } from "../../lib/types.js" */
/** @import { Part } from "../table/part.js" */
import { h } from "../../lib/dom.js";
import { changeSettings } from "../../lib/settings.js";
import * as stored from "../../lib/storage/stored.js";
import { asking } from "../../net/api.js";
import { makeTable } from "../setup/setup.js";
import { nextLevel, outcomeAt } from "./outcome.js";

/** @returns {Part} */
export function passportPart() {
  return {
    shown({ table, catalogue }) {
      const outcome = outcomeAt(table, catalogue.bots);
      if (outcome) stored.passport.update((all) => ({ [table.id]: outcome, ...all }));
    },
    resultBody: ({ table, catalogue }) => suggestion(table, catalogue),
  };
}

/** @param {Table} table @param {Catalogue} catalogue */
function suggestion(table, { bots, games }) {
  const step = nextLevel(table, bots);
  const game = games.find(({ id }) => id === table.game);
  const isDaily = Object.values(stored.daily.get()).some(({ ticket }) => ticket?.id === table.id);
  if (!step || !game || isDaily || table.party.is_night) return null;
  const { name, number } = step.bot;
  const onclick = asking(() => {
    changeSettings({ level: name });
    return makeTable(game, table.seats.map(({ bot }) => (bot ? name : "human")), table.options);
  });
  const words = step.isUp ? "Ready for stronger bots?" : "Would you like gentler bots?";
  return h("p.level-step", null, words, h("button", { onclick }, `Try level ${number}`));
}
