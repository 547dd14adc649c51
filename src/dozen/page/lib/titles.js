/** The family setting: a game with a rude title goes by its mild one. No id or record changes. */

/** @import { Catalogue, Game } from "./types.js" */
import { settings } from "./settings.js";
import * as stored from "./storage/stored.js";

/** The games that have two titles, by id. @type {Map<string, {title: string, mild: string}>} */
const twoTitles = new Map();

/** Whether the server has chosen the setting for everyone. */
export let isFamilyServer = false;

/** From now on, the catalogue's games have the titles that are in force. @param {Catalogue} catalogue */
export function useMildNames({ games, family }) {
  isFamilyServer = Boolean(family);
  for (const { id, title, mild_title } of games) if (mild_title) twoTitles.set(id, { title, mild: mild_title });
  const rename = () => {
    for (const game of games) game.title = mildTitle(game.id) ?? twoTitles.get(game.id)?.title ?? game.title;
  };
  rename();
  stored.settings.watch(rename);
}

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
      text = text.replace(new RegExp(`\\b${title.replace(/\W/g, "\\$&")}\\b`, "g"), mild);
  }
  return text;
}

/** What stands for a game in the address bar. @param {string} id */
export function slugOf(id) {
  return mildTitle(id)?.toLowerCase() ?? id;
}

/** Such an address works in any browser. @param {Game[]} games @param {string | null} slug */
export function gameAt(games, slug) {
  return (
    games.find((game) => game.id === slug) ??
    games.find((game) => game.mild_title?.toLowerCase() === slug)
  );
}
