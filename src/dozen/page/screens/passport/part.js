/** At a table: stamping the passport, and what to play next. */

/** @import { Catalogue, Table } from "../../lib/types.js" */
/** @import { Part } from "../table/part.js" */
import { emblem, lookProps } from "../../lib/look.js";
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/language/translate.js";
import { changeSettings } from "../../lib/settings.js";
import * as stored from "../../lib/storage/stored.js";
import { pages } from "../../net/transport.js";
import { lessonLink } from "../lesson/offers.js";
import { makeTable } from "../setup/setup.js";
import { nextLevel, outcomeAt } from "./outcome.js";
import { LEVEL_BEFORE_A_LESSON, levelStampedAt, pageOf, stampsEarned } from "./stamps.js";

/** @returns {Part} */
export function passportPart() {
  return {
    shown({ table, catalogue }) {
      const outcome = outcomeAt(table, catalogue.bots);
      if (outcome) stored.passport.update((all) => ({ [table.id]: outcome, ...all }));
    },
    resultBody: ({ table, catalogue }) => newStamp(table, catalogue),
  };
}

/** @param {Table} table @param {Catalogue} catalogue */
function newStamp(table, catalogue) {
  const passport = stored.passport.get();
  const level = levelStampedAt(table.id, catalogue, passport);
  const game = catalogue.games.find(({ id }) => id === table.game);
  if (!level || !game) return null;
  const earned = stampsEarned(catalogue, passport, stored.taught.get());
  return h(
    "a.new-stamp",
    { href: `${pages.home}#passport` },
    h("span.seal.cloth", lookProps(game.look), emblem(game.look)),
    h(
      "span",
      null,
      h("b", null, t("New stamp: level {level} at {game}", { level, game: game.title })),
      // Translators: {n} is the number of stamps.
      h("small", null, tn("Your passport has {n}.", "Your passport has {n}.", earned)),
    ),
  );
}

/**
 * What to offer beside a rematch, after a game against bots alone. After a win it comes first.
 * @param {Table} table @param {Catalogue} catalogue
 * @returns {{words: string, go: () => Promise<void> | void, isFirst: boolean} | null}
 */
export function nextStep(table, catalogue) {
  const { bots, games } = catalogue;
  const beaten = bots.find(({ name }) => name === outcomeAt(table, bots)?.beat);
  const isNew = (/** @type {typeof games[number]} */ game) =>
    game.id !== table.game && pageOf(game, catalogue, stored.passport.get(), stored.taught.get()).isNew;
  const fresh = beaten && beaten.number >= LEVEL_BEFORE_A_LESSON && games.find(isNew);
  if (fresh) return { words: t("Learn {game}", { game: fresh.title }), go: () => location.assign(`${pages.home}${lessonLink(fresh.id)}`), isFirst: true };
  const step = nextLevel(table, bots);
  const game = games.find(({ id }) => id === table.game);
  if (!step || !game) return null;
  const { name, number = 0 } = step.bot;
  const go = () => {
    changeSettings({ level: name });
    return makeTable(game, table.seats.map(({ bot }) => (bot ? name : "human")), table.options);
  };
  return { words: t("Try level {level}", { level: number }), go, isFirst: step.isUp };
}
