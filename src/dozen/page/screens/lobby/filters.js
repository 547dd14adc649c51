/** Narrowing the games to those that suit who is here and how long they have. */

/** @import { Pair } from "../../lib/forms.js" */
/** @import { Catalogue, Game } from "../../lib/types.js" */
import { h, icon } from "../../lib/dom.js";
import { dropdown, segments } from "../../lib/forms.js";
import { t, tc, tn } from "../../lib/language/translate.js";
import { changeSettings, settings } from "../../lib/settings.js";
import * as stored from "../../lib/storage/stored.js";
import { botChoice, botsForAll, usualAmong, usualFor } from "../setup/bots.js";
import { lengths } from "../setup/setup.js";

const MINUTES = [5, 10, 20, 30];
const wasFiltered = Object.values(stored.filters.get()).some(Boolean);

/** How long the game that "Play now" deals takes, if that is known. @param {Game} game */
export function minutesOf(game, length = settings.length) {
  const players = game.default_players;
  const known = game.minutes.by_players?.[length]?.[players];
  return known?.[usualFor(game, players)] ?? known?.people ?? game.minutes[length];
}

/** Every game, with a table of the chosen size as its usual one wherever that is allowed. @param {Game[]} games */
export function sized(games) {
  const { players } = stored.filters.get();
  return games.map((game) => (game.players.includes(players) ? { ...game, default_players: players } : game));
}

/** The games that suit, with the one to start on first. A game of unknown length always fits. @param {Game[]} all */
export function suited(all) {
  const { players, minutes } = stored.filters.get();
  const isInTime = (/** @type {number | null} */ taken) => !minutes || (taken ?? 0) <= minutes;
  const seating = sized(all).filter((game) => !players || game.players.includes(players));
  const games = seating.filter((game) => isInTime(minutesOf(game)));
  // A game for beginners, and if possible one that its inventor likes at this size.
  const easy = games.filter((game) => game.start_here);
  const first =
    easy.find(({ best_with }) => best_with && (!players || (best_with[0] <= players && players <= best_with[1]))) ??
    easy.find((game) => !game.best_with) ??
    easy.at(0);
  return {
    first,
    games: first ? [first, ...games.filter((game) => game !== first)] : games,
    moreIfQuick: seating.filter((game) => !games.includes(game) && isInTime(minutesOf(game, "quick"))).length,
  };
}

/** They start folded away, unless one of them is in use. @param {Catalogue} catalogue */
export function filters(catalogue) {
  const counts = [...new Set(catalogue.games.flatMap((game) => game.players))].sort((a, b) => a - b);
  return h(
    "details.filters",
    { open: wasFiltered },
    h("summary", null, icon("settings"), t("Players, time, level")),
    h(
      "div.defaults",
      null,
      filter("players", t("How many?"), counts.map((count) => [`${count}`, tn("{n} player", "{n} players", count)])),
      filter("minutes", t("How long?"), MINUTES.map((most) => [`${most}`, t("Up to {n} min", { n: most })])),
      usualLevelChoice(botsForAll(catalogue)),
      usualLengthChoice(),
    ),
  );
}

/** The bots that "Play now" seats. @param {Parameters<typeof botChoice>[0]} bots */
export function usualLevelChoice(bots) {
  return botChoice(bots, usualAmong(bots), (level) => changeSettings({ level }));
}

/** The length that "Play now" deals. @param {() => void} [changed] */
export function usualLengthChoice(changed) {
  return segments(tc("of a game", "Length"), lengths(), settings.length, (length) => {
    changeSettings({ length });
    changed?.();
  });
}

/** @param {"players" | "minutes"} name @param {string} label @param {Pair[]} pairs */
function filter(name, label, pairs) {
  const choose = (/** @type {string} */ value) => stored.filters.update((all) => ({ ...all, [name]: Number(value) }));
  const select = dropdown([["0", tc("no filter: any number or length", "Any")], ...pairs], `${stored.filters.get()[name]}`, choose);
  return h("label.field", null, h("span", null, label), select);
}
