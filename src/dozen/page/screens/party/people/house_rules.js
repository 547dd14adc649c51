/** A table's house rules: those in force, and changing them before a night's deal. */

/** @import { Pair } from "../../../lib/forms.js" */
/** @import { Game } from "../../../lib/types.js" */
/** @import { Visit } from "../state/types.js" */
import { openDialog, toast } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";
import { dropdown, setting } from "../../../lib/forms.js";
import { t, tc } from "../../../lib/language/translate.js";
import { asking, reasonOf } from "../../../net/api.js";
import { botChoice, botsFor, usualAmong } from "../../setup/bots.js";
import { optionLabel, valueLabel } from "../../setup/labels.js";
import { HouseRules } from "../../setup/options.js";
import { lengths } from "../../setup/setup.js";
import { having } from "../state/people.js";

/** The table's game, unless it is an invented one. @param {Visit} visit */
export function gameOf({ table, catalogue }) {
  return catalogue.games.find(({ id }) => id === table.game);
}

/** @param {Visit} visit */
export function rulesInForce(visit) {
  const { options, seats } = visit.table;
  const rows = Object.entries(options).map(([name, value]) => {
    const option = gameOf(visit)?.options.find((each) => each.name === name);
    const isSeat = option?.kind === "seat" && typeof value === "number";
    const shown = isSeat ? (seats[value].name ?? t("Seat {n}", { n: value + 1 })) : valueLabel(value, option);
    const help = option && h("p.muted.small", null, option.help);
    // An invented game is not in the catalogue, but has the options that others have.
    const alike = option ?? visit.catalogue.games.flatMap((game) => game.options).find((each) => each.name === name);
    return h("tr", null, h("th", { scope: "row" }, optionLabel(alike ?? { name }), help), h("td", null, shown));
  });
  const summary = h("summary", null, t("House rules"));
  return h("details", { "data-key": "house rules" }, summary, h("table", null, h("tbody", null, rows)));
}

/** @param {Visit} visit @param {Game} game */
export function openHouseRules(visit, game) {
  const { table, catalogue } = visit;
  const pick = (/** @type {object} */ changes) => visit.api.post("night/pick", changes);
  const change = (/** @type {object} */ changes) => pick(changes).catch((error) => toast(reasonOf(error)));
  // People may still come and go, so an option that names a seat is left to its namesake.
  const options = game.options.filter(({ kind }) => kind !== "seat");
  const quick = Object.fromEntries(options.map(({ name }) => [name, table.options[name]]));
  const sitters = table.seats.map(({ bot }) => bot ?? "human");
  const rules = new HouseRules({ ...game, options, quick }, sitters, true);
  const onsubmit = asking(() => pick({ options: rules.chosen() }).then(() => dialog.close()));
  const setLength = (/** @type {string} */ to) => change({ quick: to === "quick" }).then(() => dialog.close());
  const dialog = openDialog(game.title, () => {
    const { seats, night } = visit.table;
    /** @type {Pair[]} */
    const counts = game.players
      .filter((count) => count >= having(visit.table, "in").length)
      .map((count) => [`${count}`, `${count}`]);
    const bots = botsFor(catalogue, game, seats.length);
    return [
      setting(
        t("Players"),
        t("Bots make up the number."),
        dropdown(counts, `${seats.length}`, (to) => change({ players: Number(to) })),
      ),
      botChoice(bots, usualAmong(bots, night?.bot), (bot) => change({ bot })),
      setting(
        tc("of a game", "Length"),
        t("For the rest of the night. It resets the house rules."),
        dropdown(lengths(), night?.quick ? "quick" : "full", setLength),
      ),
      h("form.column", { onsubmit }, rules.view(), h("button.primary", null, t("Save"))),
    ];
  });
}
