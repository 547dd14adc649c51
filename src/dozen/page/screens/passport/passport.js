/** The passport: what this browser has learned and beaten, game by game. */

/** @import { Catalogue, Game } from "../../lib/types.js" */
import { h, icon, mount } from "../../lib/dom.js";
import * as stored from "../../lib/storage/stored.js";
import { plural } from "../../lib/words.js";
import { asking } from "../../net/api.js";
import { masthead } from "../common/masthead.js";
import { lessonLink } from "../lesson/offers.js";
import { playNow } from "../setup/setup.js";

/** A game that is known is played up to this level before a new one is learned. */
const LEVEL_BEFORE_A_LESSON = 3;

/** @param {HTMLElement} app @param {Catalogue} catalogue */
export function showPassport(app, catalogue) {
  document.title = "Your passport · Dozen";
  mount(app, () => {
    const pages = catalogue.games.map((game) => pageOf(game, catalogue));
    const stamps = pages.flatMap((page) => page.stamps);
    const earned = stamps.filter(([, has]) => has).length;
    const { next } = pages.toSorted((a, b) => a.turn - b.turn)[0];
    const main = h(
      "main.page.solo",
      null,
      h("h1", null, "Your passport"),
      h("p.muted", null, `${earned} of ${stamps.length} stamps. Take a game's lesson, and beat each level of bot.`),
      next ? h("div.row", null, h("b", null, "Try next:"), next) : h("p", null, "You have beaten them all."),
      h("ul.plain.passport", null, pages.map(drawPage)),
    );
    return [masthead(), main];
  });
}

/** A game's page of the passport. Beating a level counts for those below it. @param {Game} game @param {Catalogue} catalogue */
function pageOf(game, { bots }) {
  const played = Object.values(stored.passport.get()).filter((each) => each.game === game.id);
  const beaten = 1 + bots.findLastIndex(({ name }) => played.some(({ beat }) => beat === name));
  const learned = Boolean(stored.taught.get()[game.id]?.learned);
  /** @type {[string, boolean][]} */
  const stamps = bots.map(({ level }, at) => [level, at < beaten]);
  if (game.lesson) stamps.unshift(["Learned", learned]);
  const page = { game, stamps, games: played.length, wins: played.filter(({ won }) => won).length };
  if (game.lesson && !learned && !played.length) {
    const next = h("a.button.primary", { href: lessonLink(game.id) }, `Learn ${game.title}`);
    return { ...page, turn: LEVEL_BEFORE_A_LESSON + 0.5, next };
  }
  const bot = bots.at(beaten);
  const next = bot && h("button.primary", { onclick: asking(() => playNow(game, bot.name)) }, `Beat level ${beaten + 1} at ${game.title}`);
  return { ...page, turn: bot ? beaten + 1 : Infinity, next };
}

/** @param {ReturnType<typeof pageOf>} page */
function drawPage({ game, stamps, games, wins }) {
  return h(
    "li.box",
    null,
    h("h2", null, game.title),
    h("p.small.muted", null, games ? `${plural(wins, "win")} in ${plural(games, "game")}` : "Not played yet"),
    h("ul.plain.stamps", null, stamps.map(stamp)),
  );
}

/** @param {[string, boolean]} stamp */
function stamp([name, isEarned]) {
  const state = h("span.unseen", null, isEarned ? ": stamped" : ": not yet");
  return h("li", { class: isEarned && "earned" }, isEarned && icon("check"), name, state);
}
