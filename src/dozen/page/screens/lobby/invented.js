/** The games that this browser's owner has invented, and keeps in their lobby. */

/** @import { Catalogue, Game } from "../../lib/types.js" */
import { h, redraw } from "../../lib/dom.js";
import { language, t, tc } from "../../lib/language/translate.js";
import { same } from "../../lib/storage/merges.js";
import * as stored from "../../lib/storage/stored.js";
import { reasonOf, request } from "../../net/api.js";
import { pages } from "../../net/transport.js";
import { fan } from "./tile.js";
import { waysToPlay } from "./ways.js";

/** The definition of the game whose Remove has been pressed once. @type {object | undefined} */
let doomed;

/** Games are kept as the English form described them. These are Dozen's own words for them in other languages. @type {Map<string, Partial<Game>>} */
const reworded = new Map();

/** @param {{definition?: object}} game */
const keyOf = ({ definition }) => `${language.code} ${JSON.stringify(definition)}`;

export async function rewordInventedGames() {
  for (const { definition } of language.code === "en" ? [] : stored.inventedGames.get()) {
    const key = keyOf({ definition });
    if (reworded.has(key)) continue;
    const { game } = await request("POST", "/api/invent/check", { body: { definition }, repeatable: true }).catch(reasonOf);
    if (game && key === keyOf({ definition })) reworded.set(key, { pitch: game.pitch, options: game.options });
    redraw();
  }
}

/** @param {Catalogue} catalogue */
export function inventedGames(catalogue) {
  const games = /** @type {Game[]} */ (stored.inventedGames.get()).map((game) => ({ ...game, ...reworded.get(keyOf(game)) }));
  const tiles = games.map((game) => {
    const copy = games.filter(({ title }) => title === game.title).indexOf(game);
    return tile(game, `${new URLSearchParams({ own: game.title, ...(copy && { copy: `${copy}` }) })}`, catalogue);
  });
  return tiles.length > 0 && h("section.own-games", null, h("h2", null, t("Invented here")), h("ul.plain.tiles", null, tiles));
}

/** @param {Game} game @param {string} fragment by which the form finds it @param {Catalogue} catalogue */
function tile(game, fragment, catalogue) {
  const forget = () => stored.inventedGames.update((all) => all.filter((it) => !same(it.definition, game.definition)));
  const remove = same(doomed, game.definition)
    ? h("button.quiet", { onclick: forget }, t("Remove for good"))
    : h("button.quiet", { "aria-label": t("Remove {game}", { game: game.title }), onclick: () => (doomed = game.definition) }, tc("button: delete an invented game", "Remove"));
  return h(
    "li.tile.cloth",
    { "data-key": fragment, vars: { cloth: "#584380" } },
    h("div.poster", null, fan(game), h("h3", null, game.title), h("p.pitch", null, game.pitch)),
    waysToPlay(game, catalogue),
    h("div.reading", null, h("a.button.quiet", { href: `${pages.invent}#${fragment}` }, t("Edit")), remove),
  );
}
