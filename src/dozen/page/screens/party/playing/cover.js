/** What stands in for the hand on a shared device, between turns. Anyone may see all of it. */

/** @import { Now } from "../../table/part.js" */
/** @import { Visit } from "../state/types.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language/translate.js";
import * as stored from "../../../lib/storage/stored.js";
import { takeBackQuestion } from "../../table/take_back.js";
import { moverHere, sharers } from "../state/sight.js";
import { standInButton } from "./seat_actions.js";

/** By seat: the log's length when they last saw their cards. @param {string} id the table's */
export function lastLooks(id) {
  const { table, at } = stored.looks.get();
  return table === id ? at : {};
}

/** @param {Visit} visit @param {Now} now */
export function cover(visit, now) {
  const { table, view, names, log, api } = now;
  const next = moverHere({ ...table, view });
  // Translators: "it" is the device.
  const waiting = view.to_move === null ? t("Take it when it is your turn") : t("{name} is to play", { name: names.of(view.to_move) });
  // Translators: hand the device to that person.
  const heading = api.isDown ? t("Connection lost. Trying again…") : next ? t("Pass to {name}", { name: names.of(next.seat) }) : waiting;
  const since = next ? (lastLooks(table.id)[next.seat] ?? 0) : Infinity;
  const missed = log.filter(({ n }) => n >= since).map(({ n, text }) => h("li", { "data-key": n }, names.rich(text)));
  const buttons = sharers(table)
    .sort((a, b) => Number(b === next) - Number(a === next))
    .map((sharer) => {
      const { seat, guest } = sharer;
      const props = { "data-key": seat, "data-seat": seat, onclick: () => visit.look(guest) };
      if (sharer === next) return h("button.gold", props, t("I am {name}: show my cards", { name: names.of(seat) }));
      // Translators: a button by which that person looks at their own cards.
      return h("button", props, t("{name}: look", { name: names.of(seat) }));
    });
  const region = { tabindex: 0, role: "group", "aria-label": t("Since you last looked") };
  return [
    h("h2", { "aria-live": "polite" }, heading),
    takeBackQuestion(now) || h("div.missed", region, h("ol.plain", null, missed)),
    h("div.row", { "data-key": "who" }, buttons, standInButton(now)),
  ];
}
