/** Keeping an invented game in the lobby. */

/** @import { Game } from "../../lib/types.js" */
/** @import { Definition } from "./draft.js" */
import { closeDialog, openDialog, toast } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { same } from "../../lib/storage/merges.js";
import * as stored from "../../lib/storage/stored.js";

/** The definitions of the lobby's games that have this title, the latest first. @param {string | null} title */
export function namesakes(title) {
  return stored.inventedGames.get().flatMap((game) => (game.title === title ? [game.definition] : []));
}

/** @param {Game} game @param {Definition} [edited] the kept game that the form began from */
export function keep(game, edited) {
  const { title, definition = {} } = game;
  /** @param {Definition} replaced */
  const put = (replaced) => {
    const stays = (/** @type {{definition: Definition}} */ it) => ![replaced, definition].some((gone) => same(it.definition, gone));
    if (stored.inventedGames.update((all) => [{ ...game, definition }, ...all.filter(stays)]))
      toast(`${title} is in your lobby, in this browser.`);
  };
  const others = namesakes(title);
  if (!others.length || others.some((other) => same(other, definition))) return put(definition);
  const answer = (/** @type {Definition} */ replaced) => (/** @type {Event} */ event) => (closeDialog(event), put(replaced));
  openDialog(
    `Replace ${title}?`,
    h("p", null, "Your lobby has a game with this title and other rules."),
    h(
      "div.row.end",
      null,
      h("button", { onclick: answer(definition) }, "Keep both"),
      h("button.primary", { onclick: answer(others.find((other) => same(other, edited)) ?? others[0]) }, "Replace it"),
    ),
  );
}
