/** The one thing that the lobby opens on: a game that waits, a first game, today's deal, or the next stamp. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Catalogue, Game } from "../../lib/types.js" */
/** @import { Summary } from "../../net/my_tables.js" */
/** @import { YourGames } from "./your_games.js" */
import { lookProps } from "../../lib/look.js";
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language/translate.js";
import * as stored from "../../lib/storage/stored.js";
import { asking, Refusal } from "../../net/api.js";
import { friendsTables, pages } from "../../net/transport.js";
import { dealOn, isUntried, playDeal, today } from "../daily/diary.js";
import { lessonLink } from "../lesson/offers.js";
import { progressIn } from "../lesson/progress.js";
import { nextStamp } from "../passport/stamps.js";
import { playNow } from "../setup/setup.js";
import { suited } from "./filters.js";
import { fan } from "./tile.js";
import { aboutOf, nameOf, stateOf } from "./your_games.js";

/** @typedef {{game?: Game, kind: string, title: string, words: string, play: () => Promise<void>, teaches?: boolean}} Offer */

export function hasPlayed() {
  return [stored.passport, stored.daily].some((entry) => Object.keys(entry.get()).length > 0);
}

export class Lead {
  /** The id of today's game, once it is known. Null if this host has no deal today. @type {string | null | undefined} */
  #dailyGame;
  #catalogue;
  #yourGames;

  /** @param {Catalogue} catalogue @param {YourGames} yourGames */
  constructor(catalogue, yourGames) {
    this.#catalogue = catalogue;
    this.#yourGames = yourGames;
    this.load();
  }

  async load() {
    if (!hasPlayed()) return;
    try {
      this.#dailyGame = (await dealOn(today())).game;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "not_offered") this.#dailyGame = null;
    }
    redraw();
  }

  view() {
    const { waiting, isLoaded } = this.#yourGames;
    const offer = this.#offer();
    // Its place is kept for a game that may be waiting, so that nothing moves under a finger.
    const latest = stored.seats.get().at(0);
    const mayBeWaiting = !isLoaded && latest && !stored.passport.get()[latest.id] && !friendsTables().some(({ id }) => id === latest.id);
    if (!waiting && !mayBeWaiting) return h("section.lead", null, offer && feature(offer));
    const first = waiting ? this.#carryOn(waiting) : h("div.feature.finding", null, t("Finding your game…"));
    return h("section.lead", { class: "mine" }, first, offer && strip(offer));
  }

  /** @param {string | null | undefined} id */
  #game(id) {
    return this.#catalogue.games.find((game) => game.id === id);
  }

  /** @returns {Offer | undefined} */
  #offer() {
    const catalogue = this.#catalogue;
    if (hasPlayed() && this.#dailyGame !== null && isUntried(today())) {
      const game = this.#game(this.#dailyGame);
      const words = t("One try, on the same cards as everyone else.");
      return { game, kind: t("Today's deal"), title: game?.title ?? "…", words, play: () => playDeal(today()) };
    }
    const next = hasPlayed() ? nextStamp(catalogue, stored.passport.get(), stored.taught.get()) : undefined;
    const learned = catalogue.games.find(({ id }) => progressIn(id).learned);
    const game = next?.game ?? learned ?? suited(catalogue.games).first ?? catalogue.games.at(0);
    if (!game) return undefined;
    return {
      game,
      kind: hasPlayed() ? t("Try next") : t("Start here"),
      title: game.title,
      words: next?.bot ? t("Beat level {level} for your next stamp.", { level: next.bot.number }) : game.pitch,
      play: () => playNow(game, next?.bot?.name),
      teaches: game.lesson && !next?.bot && !progressIn(game.id).learned,
    };
  }

  /** @param {Summary} table */
  #carryOn(table) {
    const game = this.#game(table.game);
    const props = { ...clothOf(game), href: pages.table(table.id) };
    return h("a.feature.cloth", props, face(game, stateOf(table), nameOf(table), aboutOf(table), h("span.button.gold", null, t("Carry on"))));
  }
}

/** @param {Offer} offer */
function feature({ game, kind, title, words, play, teaches }) {
  const lesson = game && teaches && h("a.button.gold", { href: lessonLink(game.id) }, t("Learn as you play"));
  const deal = h("button", { class: lesson ? "outlined" : "gold", onclick: asking(play) }, t("Play now"));
  return h("div.feature.cloth", clothOf(game), face(game, kind, title, words, [lesson, deal]));
}

/** @param {Offer} offer */
function strip({ kind, title, play }) {
  const words = h("p.grow", null, h("small.muted", null, kind), h("b", null, title));
  return h("div.also", null, words, h("button.primary", { onclick: asking(play) }, t("Play now")));
}

/** @param {Game | undefined} game @param {string} kind @param {string} title @param {Child} words @param {Child} ways */
function face(game, kind, title, words, ways) {
  const letters = Math.max(...title.split(" ").map((word) => word.length));
  return [h("div.words", null, h("p.kind", null, kind), h("h2", { vars: { letters } }, title), h("p", null, words)), game && fan(game), h("div.row", null, ways)];
}

/** @param {Game | undefined} game */
function clothOf(game) {
  return game ? lookProps(game.look) : { vars: { cloth: "var(--felt-deep)" } };
}
