/** The family setting: a game with a rude title goes by its mild one. No id or record changes. */

/** @import { Catalogue, Game } from "./types.js" */
import { settings } from "./settings.js";
import * as stored from "./storage/stored.js";

/** The games that have two titles, by id. @type {Map<string, {game: Game, title: string, mild: string}>} */
const twoTitles = new Map();

/** Whether the server has chosen the setting for everyone. */
export let isFamilyServer = false;

/** From now on, the catalogue's games have the titles that are in force. @param {Catalogue} catalogue */
export function useMildNames({ games, family }) {
  isFamilyServer = Boolean(family);
  for (const game of games) if (game.mild_title) twoTitles.set(game.id, { game, title: game.title, mild: game.mild_title });
  rename();
}

function rename() {
  for (const [id, { game, title }] of twoTitles) game.title = mildTitle(id) ?? title;
}
stored.settings.watch(rename);

/** @param {string} id */
function mildTitle(id) {
  return isFamilyServer || settings.family ? twoTitles.get(id)?.mild : undefined;
}

/** What to call the game of a table, a view or a result. @param {{game: string, title: string}} played */
export function titleOf({ game, title }) {
  return mildTitle(game) ?? title;
}

/** A text that a game wrote, such as its rules, with the title in force. Never a person's. @param {string} text */
export function mild(text) {
  for (const [id, { title, mild }] of twoTitles) {
    if (mildTitle(id) && text.includes(title))
      text = text.replace(wholeWord(title), mild);
  }
  return text;
}

/** `\b` knows only ASCII. A script with no capitals may have no spaces either. @param {string} word */
function wholeWord(word) {
  return new RegExp(`(?<!\\p{Cased})${word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?!\\p{Cased})`, "gu");
}

/** What stands for a game in the address bar, in any language. @param {string} id */
export function slugOf(id) {
  return (mildTitle(id) && twoTitles.get(id)?.game.mild_id) || id;
}

/** Such an address works in any browser. @param {Game[]} games @param {string | null} slug */
export function gameAt(games, slug) {
  return (
    games.find((game) => game.id === slug) ??
    games.find((game) => game.mild_id && game.mild_id === slug)
  );
}
