/** One game in the lobby. */

/** @import { Catalogue, Game } from "../../lib/types.js" */
import { card } from "../../board/cards/card.js";
import { h, icon, iconButton } from "../../lib/dom.js";
import { learnButton } from "../lesson/offers.js";
import { minutesOf } from "./filters.js";
import { visitRules } from "./rules.js";
import { openSetup } from "../setup/setup.js";
import { waysToPlay } from "./ways.js";

const WEIGHTS = { light: "Simple", medium: "A few twists", heavy: "More to learn" };

/** @param {Game} game @param {Catalogue} catalogue @param {boolean} isFirstChoice */
export function tile(game, catalogue, isFirstChoice) {
  const cover = game.cover?.length ? game.cover : [null, null, null];
  const names = game.also_called?.filter((name) => name !== game.title).join(" or ");
  const rules = { "aria-label": `Rules: ${game.title}`, onclick: () => visitRules(game) };
  return h(
    "li.tile",
    { "data-key": game.id, vars: { cloth: game.look.felt } },
    h(
      "div.cover",
      null,
      cover.map((name) => card(game.deck, name, "full", game.faces)),
    ),
    h(
      "div.about",
      null,
      h("h3", null, game.title),
      h("p.facts.small.muted", null, facts(game)),
      h("p.pitch", null, game.pitch),
      h("p.credit.muted", null, names && `Also called ${names}. `, game.inventor && `Invented by ${game.inventor}`),
    ),
    waysToPlay(game, catalogue),
    h(
      "div.reading",
      null,
      learnButton(game, "Learn", "quiet"),
      h("button.quiet", rules, icon("rules"), "Rules"),
    ),
    isFirstChoice && h("p.start-here", null, "Start here"),
    h(
      "div.extras",
      null,
      iconButton("settings", `House rules and seats: ${game.title}`, {
        onclick: () => openSetup(game, catalogue, false),
      }),
    ),
  );
}

/** @param {Game} game */
function facts(game) {
  const [players, best] = [span(game.players), game.best_with && span(game.best_with)];
  const minutes = minutesOf(game);
  return [
    h("span", null, `${players} players`, best && best !== players && ` (best ${best})`),
    minutes && h("span", null, `about ${minutes} min`),
    game.weight && h("span.weight", { "data-weight": game.weight }, WEIGHTS[game.weight]),
  ];
}

/** @param {number[]} counts in rising order */
function span(counts) {
  return [...new Set([counts[0], counts.at(-1)])].join("–");
}
