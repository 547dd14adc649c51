/** Starting a score pad: the game, the players and the house rules. */

/** @import { Game } from "../../lib/types.js" */
/** @import { Pad } from "./rounds.js" */
import { h } from "../../lib/dom.js";
import { control, dropdown } from "../../lib/forms.js";
import { t } from "../../lib/language/translate.js";
import { settings } from "../../lib/settings.js";
import { asking } from "../../net/api.js";
import { HouseRules } from "../setup/options.js";
import { lengthChoice, playersChoice } from "../setup/setup.js";
import { namesOn } from "./rounds.js";

/**
 * The form's view.
 * @param {Game[]} games
 * @param {number} longest of a name
 * @param {Pad | null} last whose game, players and rules are offered again
 * @param {(pad: Pad) => Promise<void>} start
 */
export function padSetup(games, longest, last, start) {
  const names = [...(last?.names ?? [])];
  const labels = (/** @type {number} */ length) => namesOn({ names: Array(length).fill("") });

  /** At first it has the length of the lobby's rules and printed aid. @param {string | undefined} id @param {number} players */
  function rulesOf(id, players) {
    const game = games.find((each) => each.id === id) ?? games[0];
    const seats = labels(game.players.includes(players) ? players : game.default_players);
    if (game.id !== last?.game) return new HouseRules(game, seats, settings.length === "quick");
    const isQuick = Object.keys(game.quick).every((name) => name in last.options);
    const set = Object.entries(last.options).filter(
      ([name, value]) => game.options.some((option) => option.name === name) && !(isQuick && game.quick[name] === value),
    );
    return new HouseRules(game, seats, isQuick, Object.fromEntries(set));
  }
  let rules = rulesOf(last?.game, names.length);

  /** @param {string} label @param {number} seat */
  function nameInput(label, seat) {
    const oninput = (/** @type {Event} */ event) => (names[seat] = control(event).value.trim());
    return field(label, h("input", { value: names[seat], maxlength: longest, oninput }));
  }
  const onsubmit = asking(() =>
    start({ game: rules.game.id, names: rules.seats.map((_, at) => names[at] ?? ""), options: rules.chosen(), rounds: [] }),
  );

  /** @param {boolean} replaces whether the pad that is kept has rounds @param {(() => unknown) | null} back to it */
  return (replaces, back) => {
    const { game, seats } = rules;
    const titles = dropdown(games.map(({ id, title }) => [id, title]), game.id, (id) => (rules = rulesOf(id, seats.length)));
    return [
      h("p.muted", null, t("Playing with real cards? Enter how each round ended, and it does the sums.")),
      h(
        "form.column",
        { onsubmit },
        field(t("Game"), titles),
        field(t("Players"), playersChoice(game, seats.length, (count) => rules.change({ seats: labels(count) }))),
        h("div.pad-fields", null, labels(seats.length).map(nameInput)),
        lengthChoice(rules),
        h("details", null, h("summary", null, t("House rules")), rules.view()),
        h(
          "div.row",
          null,
          h("button.primary", null, replaces ? t("Replace the old pad") : t("Start the pad")),
          replaces && back && h("button", { type: "button", onclick: back }, t("Keep the old pad")),
        ),
      ),
    ];
  };
}

/** @param {string} label @param {HTMLElement} input */
export function field(label, input) {
  return h("label.field", null, h("span", null, label), input);
}
