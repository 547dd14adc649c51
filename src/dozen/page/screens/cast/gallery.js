/** The cast's faces: at a table, and all together with their habits and the player's record. */

/** @import { Catalogue, Table } from "../../lib/types.js" */
import { avatar } from "../../board/felt/seat.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language/translate.js";
import * as stored from "../../lib/storage/stored.js";
import { characterAt, recordAgainst } from "./record.js";

/** @param {Table} table @param {number} seat */
export function faceAt(table, seat) {
  const { name, bot } = table.seats[seat];
  return avatar(name ?? "", seat, Boolean(bot), characterAt(table, seat));
}

/** @param {Catalogue} catalogue */
export function openCast({ cast }) {
  const games = stored.rivals.get();
  const members = cast.map((character) => {
    const { id, name, level, habit } = character;
    const heading = h("p", null, h("b", null, name), " ", h("span.muted", null, t("Level {n}", { n: level })));
    return h("li", null, avatar(name, 0, true, id), h("div", null, heading, h("p", null, habit), h("p.muted", null, recordAgainst(games, character))));
  });
  // Translators: the named bots that a player meets again and again.
  openDialog(t("The cast"), h("ul.plain.gallery.wide", { tabindex: 0 }, members));
}
