/** The passport: what this browser has learned and beaten, game by game. */

/** @import { LiveGame } from "../table/game.js" */
/** @import { Catalogue, Game } from "../../lib/types.js" */
import { asking } from "../../net/api.js";
import { h, icon } from "../../lib/dom.js";
import { lessonLink } from "../lesson/offers.js";
import { progressIn } from "../lesson/progress.js";
import { playNow } from "../setup/setup.js";
import { masthead } from "../common/masthead.js";
import { recall, remember } from "../../lib/storage.js";
import { plural } from "../../lib/words.js";

/**
 * By table, so that a game counts once. `beat` is the weakest rival of a win against bots alone.
 * @returns {Record<string, {game: string, won: boolean, beat?: string}>}
 */
function results() {
  return recall("passport", {});
}

/** Count a game when its end is seen. @param {LiveGame} game */
export function stampPassport(game) {
  game.watchers.push(() => {
    const { id, seat, seats, view, device } = game.table;
    const isOwn = seat !== null && (device?.length ?? 0) <= 1;
    if (!view.is_over || view.cut_off || !isOwn || id in results()) return;
    const won = view.winners.includes(seat);
    const levels = game.catalogue.bots.map(({ name }) => name);
    const rivals = seats.filter((_, other) => other !== seat);
    const weakest = Math.min(...rivals.map(({ bot }) => levels.indexOf(bot ?? "")));
    const beat = won ? levels[weakest] : undefined;
    remember("passport", { ...results(), [id]: { game: view.game, won, beat } });
  });
}

/** A game's page of the passport. Beating a level counts for those below it. @param {Game} game @param {Catalogue} catalogue */
function pageOf(game, { bots }) {
  const played = Object.values(results()).filter((each) => each.game === game.id);
  const best = bots.findLastIndex(({ name }) => played.some(({ beat }) => beat === name));
  const { learned } = progressIn(game.id);
  /** @type {[string, boolean][]} */
  const stamps = bots.map(({ level }, at) => [level, at <= best]);
  if (game.lesson) stamps.unshift(["Learned", learned]);
  const needsLesson = Boolean(game.lesson) && !learned && !played.length;
  const bot = bots.at(best + 1);
  return {
    game,
    stamps,
    games: played.length,
    wins: played.filter(({ won }) => won).length,
    // What has been learned is played before anything new is, and Hard comes last.
    turn: needsLesson ? 1.5 : bot ? best + 1 : Infinity,
    next: needsLesson
      ? () => h("a.button.primary", { href: lessonLink(game.id) }, `Learn ${game.title}`)
      : bot &&
        (() => {
          const onclick = asking(() => playNow(game, bot.name));
          return h("button.primary", { onclick }, `Beat ${bot.level} at ${game.title}`);
        }),
  };
}

/** @param {HTMLElement} app @param {Catalogue} catalogue */
export function showPassport(app, catalogue) {
  const all = catalogue.games.map((game) => pageOf(game, catalogue));
  const stamps = all.flatMap((page) => page.stamps);
  const earned = stamps.filter(([, has]) => has).length;
  const next = all.toSorted((a, b) => a.turn - b.turn)[0].next?.();
  const pages = all.map(({ game, stamps, games, wins }) =>
    h(
      "li.box",
      null,
      h("h2", null, game.title),
      h("p.small.muted", null, games ? `${plural(wins, "win")} in ${plural(games, "game")}` : "Not played yet"),
      h("ul.plain.stamps", null, stamps.map(stamp)),
    ),
  );
  const main = h(
    "main.page.solo",
    null,
    h("h1", null, "Your passport"),
    h("p.muted", null, `${earned} of ${stamps.length} stamps. Take a game's lesson, and beat each level of bot.`),
    next ? h("div.row", null, h("b", null, "Try next:"), next) : h("p", null, "You have beaten them all."),
    h("ul.plain.passport", null, pages),
  );
  document.title = "Your passport · Dozen";
  app.replaceChildren(masthead(), main);
}

/** @param {[string, boolean]} stamp */
function stamp([name, isEarned]) {
  const state = h("span.unseen", null, isEarned ? ": stamped" : ": not yet");
  return h("li", { class: isEarned && "earned" }, isEarned && icon("check"), name, state);
}
