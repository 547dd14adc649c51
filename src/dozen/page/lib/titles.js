/** The family setting: mild names for games. Only what is shown changes, never an id or a record. */

/** @import { Catalogue, Game } from "./types.js" */
import { settings } from "./settings.js";

/** The games that have a mild name in force. @type {Game[]} */
let renamed = [];

/** Whether the server has chosen the setting for everyone. */
export let isFamilyServer = false;

/** @param {Catalogue} catalogue */
export function useMildNames({ games, family }) {
  isFamilyServer = Boolean(family);
  renamed = family || settings.family ? games.filter((game) => game.mild_title) : [];
}

/** @param {string} text */
export function mild(text) {
  for (const { title, mild_title } of renamed) {
    if (!text.includes(title)) continue;
    text = text.replace(new RegExp(`\\b${title.replace(/\W/g, "\\$&")}\\b`, "g"), `${mild_title}`);
  }
  return text;
}

/** What stands for a game in the address bar. @param {string} id */
export function slugOf(id) {
  return renamed.find((game) => game.id === id)?.mild_title?.toLowerCase() ?? id;
}

/** Such an address works in any browser. @param {Game[]} games @param {string | null} slug */
export function gameAt(games, slug) {
  return (
    games.find((game) => game.id === slug) ??
    games.find((game) => game.mild_title?.toLowerCase() === slug)
  );
}
