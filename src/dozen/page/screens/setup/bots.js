/** Which bots can sit where: Dozen's three anywhere, and the host's own at the games they play. */

/** @import { Catalogue, Game } from "../../lib/types.js" */
import { settings } from "../../lib/settings.js";

const DOZENS = /^(random|smart|search)(:|$)/;

/** @param {Game} game @param {number} players */
const ownFor = (game, players) =>
  (game.own_bots ?? []).filter((bot) => bot.players.includes(players));

/** @param {Catalogue} catalogue @param {Game} game @param {number} players */
export function botsFor(catalogue, game, players) {
  return [...catalogue.bots, ...ownFor(game, players)];
}

/** Those that can play any game in the lobby at once. @param {Catalogue} catalogue */
export function botsForAll({ bots, games }) {
  const [first = [], ...rest] = games.map((game) => ownFor(game, game.default_players));
  const shared = first.filter(({ name }) => rest.every((own) => own.some((it) => it.name === name)));
  return [...bots, ...shared];
}

/** The bot named if it is Dozen's or among `bots`, and else Medium. @param {{name: string}[]} bots */
export function usualAmong(bots, name = settings.level) {
  name = { "level:1": "random", "level:5": "search" }[name] ?? name;
  return DOZENS.test(name) || bots.some((bot) => bot.name === name) ? name : "smart";
}

/** @param {Game | undefined} game @param {number} players */
export function usualFor(game, players, name = settings.level) {
  return usualAmong(game ? ownFor(game, players) : [], name);
}

/** What the page calls a seat's bot. @param {Catalogue} catalogue @param {string | null} name */
export function levelOf({ bots, games }, name) {
  const all = [...bots, ...games.flatMap((game) => game.own_bots ?? [])];
  return all.find((bot) => bot.name === name)?.level ?? "";
}
