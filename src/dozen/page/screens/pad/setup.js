/** Starting a score pad: the game, the players and the house rules. */

/** @import { Game } from "../../lib/types.js" */
/** @import { Pad } from "./pad.js" */
import { asking } from "../../net/api.js";
import { h } from "../../lib/dom.js";
import { control, dropdown } from "../../lib/forms.js";
import { HouseRules } from "../setup/options.js";

/**
 * @param {Game[]} games
 * @param {number} longest of a name
 * @param {Pad | null} last whose game and players are offered again
 * @param {(pad: Pad) => Promise<void>} start
 * @param {(() => Promise<void>) | null} back to a pad that this one would replace
 */
export function padSetup(games, longest, last, start, back) {
  const heading = h("h1", null, "Score pad");
  if (!games.length) return [heading, h("p", null, "No game here scores over rounds.")];
  const names = [...(last?.names ?? [])];
  const [players, house] = [h("div.column"), h("details")];
  let game = games.find(({ id }) => id === last?.game) ?? games[0];
  let count = names.length || game.default_players;
  /** @type {HouseRules} */
  let rules;

  const seats = () => Array.from({ length: count }, (_, seat) => `Player ${seat + 1}`);
  /** @param {string} label @param {number} seat */
  const nameInput = (label, seat) => {
    const oninput = (/** @type {Event} */ event) => (names[seat] = control(event).value.trim());
    return field(label, h("input", { value: names[seat], maxlength: longest, oninput }));
  };
  const nameInputs = h("div.pad-fields");
  /** @param {number} chosen */
  function seat(chosen) {
    count = chosen;
    nameInputs.replaceChildren(...seats().map(nameInput));
    rules.change({ seats: seats() });
  }
  /** @param {string} id */
  function choose(id) {
    game = games.find((each) => each.id === id) ?? game;
    rules = new HouseRules(game, [], false);
    seat(game.players.includes(count) ? count : game.default_players);
    const counts = dropdown(
      game.players.map((each) => [`${each}`, `${each}`]),
      `${count}`,
      (chosen) => seat(Number(chosen)),
    );
    players.replaceChildren(field("Players", counts), nameInputs);
    house.replaceChildren(h("summary", null, "House rules"), rules.element);
  }
  choose(game.id);

  const onsubmit = asking(() => {
    const named = seats().map((label, at) => names[at] || label);
    return start({ game: game.id, names: named, options: rules.chosen(), rounds: [] });
  });
  const titles = dropdown(
    games.map(({ id, title }) => [id, title]),
    game.id,
    choose,
  );
  const buttons = h(
    "div.row",
    null,
    h("button.primary", null, back ? "Replace the old pad" : "Start the pad"),
    back && h("button", { type: "button", onclick: asking(back) }, "Keep the old pad"),
  );
  return [
    heading,
    h("p.muted", null, "Playing with real cards? Enter how each round ended, and it does the sums."),
    h("form.column", { onsubmit }, field("Game", titles), players, house, buttons),
  ];
}

/** @param {string} label @param {HTMLElement} input */
export function field(label, input) {
  return h("label.field", null, h("span", null, label), input);
}
