/** Which bots can sit where: Dozen's five levels anywhere, and the host's own at the games they play. */

/** @import { Catalogue, Game } from "../../lib/types.js" */
import { h } from "../../lib/dom.js";
import { dropdown, segments } from "../../lib/forms.js";
import { t } from "../../lib/language/translate.js";
import { settings } from "../../lib/settings.js";
import * as stored from "../../lib/storage/stored.js";

/** @typedef {{name: string, level: string, number?: number, also?: string[]}} Bot */

const DOZENS = /^(level:[1-5]|random|smart|search(:.*)?)$/;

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

/** The bot named if it is Dozen's or among `bots`, and else a newcomer's. @param {{name: string}[]} bots */
export function usualAmong(bots, name = settings.level) {
  const isKnown = DOZENS.test(name) || bots.some((bot) => bot.name === name);
  return isKnown ? name : stored.settings.declaration.fallback.level;
}

/** @param {Game | undefined} game @param {number} players */
export function usualFor(game, players, name = settings.level) {
  return usualAmong(game ? ownFor(game, players) : [], name);
}

/** The bot that goes by this name, or by it too. @param {Bot[]} bots @param {string | null} name */
export function botNamed(bots, name) {
  return bots.find((bot) => bot.name === name || bot.also?.includes(name ?? ""));
}

/** What the page calls a seat's bot. @param {Catalogue} catalogue @param {string | null} name */
export function levelOf({ bots, games }, name) {
  return botNamed([...bots, ...games.flatMap((game) => game.own_bots ?? [])], name)?.level ?? "";
}

/** @param {Bot[]} bots @param {string} name the one chosen @param {(name: string) => void} choose */
export function botChoice(bots, name, choose) {
  const chosen = botNamed(bots, name)?.name ?? name;
  // A phone has room for the levels' numbers side by side, but not for names.
  if (bots.every((bot) => bot.number))
    return segments(t("Bot level"), bots.map((bot) => [bot.name, `${bot.number}`]), chosen, choose);
  const select = dropdown(bots.map((bot) => [bot.name, bot.level]), chosen, choose);
  return h("label.field", null, h("span", null, t("Bots")), select);
}
