/** The passport: what this browser has learned and beaten, game by game. */

/** @import { Catalogue } from "../../lib/types.js" */
import { emblem, lookProps } from "../../lib/look.js";
import { nameTab } from "../../lib/device/alerts.js";
import { h, icon, mount } from "../../lib/dom.js";
import { sentences } from "../../lib/language/formats.js";
import { t, tc, tn } from "../../lib/language/translate.js";
import * as stored from "../../lib/storage/stored.js";
import { asking } from "../../net/api.js";
import { masthead } from "../common/masthead.js";
import { lessonLink } from "../lesson/offers.js";
import { playNow } from "../setup/setup.js";
import { nextStamp, pageOf, stampsEarned } from "./stamps.js";

/** @param {HTMLElement} app @param {Catalogue} catalogue */
export function showPassport(app, catalogue) {
  const { games } = catalogue;
  const all = games.length * catalogue.bots.length + games.filter(({ lesson }) => lesson).length;
  nameTab(() => t("Your passport"));
  mount(app, () => {
    const [passport, taught] = [stored.passport.get(), stored.taught.get()];
    const earned = stampsEarned(catalogue, passport, taught);
    const next = nextStamp(catalogue, passport, taught);
    const pages = games.map((game) => pageOf(game, catalogue, passport, taught)).sort((a, b) => b.beaten - a.beaten);
    const main = h(
      "main.page.solo",
      null,
      h("h1", null, t("Your passport")),
      h("p.muted", null, sentences(tn("{earned} of {n} stamp.", "{earned} of {n} stamps.", all, { earned }), t("Take a game's lesson, and beat each level of bot."))),
      next ? h("div.row", null, h("b", null, t("Try next:")), wayTo(next)) : h("p", null, t("You have beaten them all.")),
      h("ul.plain.passport", null, pages.map((page) => drawPage(page, catalogue))),
    );
    return [masthead(), main];
  });
}

/** @param {NonNullable<ReturnType<typeof nextStamp>>} next */
function wayTo({ game, bot }) {
  if (!bot) return h("a.button.primary", { href: lessonLink(game.id) }, t("Learn {game}", { game: game.title }));
  return h("button.primary", { onclick: asking(() => playNow(game, bot.name)) }, t("Beat level {level} at {game}", { level: bot.number, game: game.title }));
}

/** @param {ReturnType<typeof pageOf>} page @param {Catalogue} catalogue */
function drawPage({ game, learned, beaten, games, wins }, { bots }) {
  return h(
    "li.box",
    { "data-key": game.id },
    h("span.seal.cloth", lookProps(game.look), emblem(game.look)),
    h("h2", null, game.title),
    h("p.small.muted", null, games ? tn("{wins} in {n} game", "{wins} in {n} games", games, { wins: tn("{n} win", "{n} wins", wins) }) : t("No results yet")),
    h("ul.plain.stamps", null, game.lesson && stamp(tc("a stamp: the lesson was taken", "Learned"), learned), bots.map(({ level }, at) => stamp(level, at < beaten))),
  );
}

/** @param {string} name @param {boolean} isEarned */
function stamp(name, isEarned) {
  const state = h("span.unseen", null, ": ", isEarned ? t("stamped") : t("not yet"));
  return h("li", { class: isEarned && "earned" }, isEarned && icon("check"), name, state);
}
