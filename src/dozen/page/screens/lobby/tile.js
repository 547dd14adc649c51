/** One game in the lobby: its cover, which opens its rules, and the ways to play it. */

/** @import { Catalogue, Game } from "../../lib/types.js" */
import { card } from "../../board/cards/card.js";
import { emblem, lookProps } from "../../lib/look.js";
import { h } from "../../lib/dom.js";
import { labelled } from "../../lib/language/formats.js";
import { t } from "../../lib/language/translate.js";
import { minutesOf } from "./filters.js";
import { visitRules } from "./rules.js";
import { playerRange, waysToPlay } from "./ways.js";

/** @param {Game} game @param {Catalogue} catalogue */
export function tile(game, catalogue) {
  const minutes = minutesOf(game);
  // Translators: {range} is such as "2–6".
  const players = t("{range} players", { range: playerRange(game.players) });
  const rules = { "aria-label": labelled(t("Rules"), game.title), onclick: () => visitRules(game) };
  return h(
    "li.tile.cloth",
    { ...lookProps(game.look), "data-key": game.id },
    h(
      "div.poster",
      null,
      emblem(game.look),
      h("h3", null, game.title),
      h("p.facts", null, h("span", null, players), minutes && [" · ", h("span", null, t("{n} min", { n: minutes }))]),
      h("p.pitch", null, game.pitch),
      h("button.opens", rules),
    ),
    waysToPlay(game, catalogue),
  );
}

/** A few of a game's cards. @param {Game} game */
export function fan({ cover, deck, faces }) {
  const names = cover?.length ? cover : [null, null, null];
  return h("div.cover", { "aria-hidden": true }, names.map((name) => card(deck, name, "full", faces)));
}
