/** The games that this browser's owner has invented, and keeps in their lobby. */

/** @import { Catalogue, Game } from "../../lib/types.js" */
import { card } from "../../board/cards/card.js";
import { h } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { pages } from "../../net/transport.js";
import { waysToPlay } from "./ways.js";

/** The latest first. @returns {Game[]} */
export function ownGames() {
  return recall("own games", []);
}

/** It takes the place of one with the same title. @param {Game} game */
export function keepGame(game) {
  remember("own games", [game, ...without(game)]);
}

/** @param {Game} game */
function without({ title }) {
  return ownGames().filter((each) => each.title !== title);
}

/** @param {Catalogue} catalogue */
export function ownShelf(catalogue) {
  const tiles = h("ul.plain.tiles", null, ownGames().map((game) => ownTile(game, catalogue)));
  return tiles.children.length > 0 && h("section.own-games", null, h("h2", null, "Invented here"), tiles);
}

/** @param {Game} game @param {Catalogue} catalogue */
function ownTile(game, catalogue) {
  const forget = () => {
    remember("own games", without(game));
    (tile.parentElement?.children.length === 1 ? tile.closest("section") : tile)?.remove();
  };
  const ask = () => {
    const sure = h("button.quiet.error", { onclick: forget }, "Remove for good");
    remove.replaceWith(sure);
    sure.focus();
  };
  const remove = h("button.quiet", { "aria-label": `Remove ${game.title}`, onclick: ask }, "Remove");
  const href = `${pages.invent}#${new URLSearchParams({ own: game.title })}`;
  const tile = h(
    "li.tile",
    { vars: { cloth: "#584380" } },
    h("div.cover", null, game.cover.map((name) => card(game.deck, name, "full", game.faces))),
    h("div.about", null, h("h3", null, game.title), h("p.pitch", null, game.pitch)),
    waysToPlay(game, catalogue),
    h("div.reading", null, h("a.button.quiet", { href }, "Edit"), remove),
  );
  return tile;
}
